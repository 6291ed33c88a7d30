//! An ordinary modern program: 100,000 instanced trees in one draw call, with its own shaders.
//!
//! `renderer.rs` describes that draw call to glpick once, and both pickers take it: the ID picker
//! for hover and for what is visible, and selection for what is hidden too.

mod forest;
mod launch;
mod outline;
mod renderer;
#[path = "../support/mod.rs"]
pub mod support;

use std::process::ExitCode;

use glpick::demo::{App, Result};
use glpick::{Engine, Error, Gl, Hits, IdPicker, Region, Selector, View, Viewport, WindowPoint};
use winit::keyboard::{Key, NamedKey};

use outline::{Outline, Pen};
use renderer::Renderer;

const WINDOW_SIZE: [u32; 2] = [800, 500];

/// How far an arrow key turns the island, in degrees.
const TURN: f64 = 10.0;

/// What a drag selects.
#[derive(Clone, Copy)]
struct Mode {
    lasso: bool,
    through: bool,
    enclosed: bool,
}

struct Demo {
    renderer: Renderer,
    pen: Pen,
    id_picker: IdPicker,
    selector: Selector,
    heading: f64,
    view: View,
    mode: Mode,
    cursor: Option<WindowPoint>,
    hovered: Option<u32>,
    /// The last drag, kept until the view changes so that the keys can select with it again.
    outline: Option<Outline>,
    dragging: bool,
}

impl Demo {
    fn new(gl: &Gl, mode: Mode) -> Result<Self> {
        let [width, height] = WINDOW_SIZE;
        Ok(Self {
            renderer: Renderer::new(gl)?,
            pen: Pen::new(gl)?,
            id_picker: IdPicker::new(gl),
            selector: Selector::new(Some(gl), Engine::Auto)?,
            heading: 0.0,
            view: forest::view(0.0, Viewport::sized(width, height))?,
            mode,
            cursor: None,
            hovered: None,
            outline: None,
            dragging: false,
        })
    }

    /// Only the first of these picks in a view draws the trees. The rest read the image it left.
    fn tree_at(&mut self, cursor: WindowPoint) -> Result<Option<u32>> {
        let draw = |pass: &mut glpick::Pass<'_>| self.renderer.draw_names(&self.view, pass);
        let hits = self.id_picker.cached(&self.view, Region::at(cursor), draw)?;
        Ok(hits.nearest().and_then(|hit| hit.name()))
    }

    /// Visible or through is only a matter of who begins the pass.
    fn trees_in(&mut self, region: Region) -> glpick::Result<Hits> {
        let mut pass = if self.mode.through {
            self.selector.begin(&self.view, region)?
        } else {
            self.id_picker.begin(&self.view, region)?
        };
        self.renderer.draw_names(&self.view, &mut pass)?;
        pass.finish()
    }

    fn select(&mut self) -> Result<()> {
        let Some(outline) = self.outline.as_ref().filter(|_| !self.dragging) else { return Ok(()) };
        let (region, rule) = match outline.as_click() {
            Some(cursor) => (Region::at(cursor), "click"),
            None if self.mode.enclosed => (outline.region().enclosed(), "enclosed"),
            None => (outline.region(), "touching"),
        };
        match self.trees_in(region) {
            Ok(hits) => {
                self.renderer.select(hits.iter().filter_map(|hit| hit.name()));
                let reach = if self.mode.through { "through" } else { "visible" };
                println!("selected {} ({reach}, {rule})", hits.len());
            }
            // A drag along a straight line holds no area.
            Err(why @ (Error::EmptyRegion { .. } | Error::DegenerateLasso)) => {
                self.renderer.select([]);
                println!("nothing selected: {why}");
            }
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }

    fn look(&mut self, heading: f64, viewport: Viewport) -> Result<()> {
        let view = forest::view(heading, viewport)?;
        if view != self.view {
            (self.heading, self.view, self.outline) = (heading, view, None);
        }
        Ok(())
    }

    fn update_hover(&mut self) -> Result<()> {
        let cursor = self.cursor.filter(|_| !self.dragging);
        let hovered = cursor.map(|cursor| self.tree_at(cursor)).transpose()?.flatten();
        if std::mem::replace(&mut self.hovered, hovered) != hovered {
            match hovered {
                Some(number) => println!("over tree {number}"),
                None => println!("over nothing"),
            }
        }
        Ok(())
    }
}

impl App for Demo {
    fn resize(&mut self, width: u32, height: u32) -> Result<()> {
        self.look(self.heading, Viewport::sized(width, height))
    }

    fn click(&mut self, cursor: WindowPoint) -> Result<()> {
        self.outline = Some(Outline::new(cursor, self.mode.lasso));
        self.dragging = true;
        Ok(())
    }

    fn hover(&mut self, cursor: Option<WindowPoint>) -> Result<()> {
        self.cursor = cursor;
        if let (true, Some(outline), Some(cursor)) = (self.dragging, &mut self.outline, cursor) {
            outline.extend(cursor);
        }
        Ok(())
    }

    fn release(&mut self) -> Result<()> {
        self.dragging = false;
        self.select()
    }

    fn key(&mut self, key: Key<&str>) -> Result<()> {
        let viewport = self.view.viewport();
        match key {
            Key::Named(NamedKey::ArrowLeft) => return self.look(self.heading - TURN, viewport),
            Key::Named(NamedKey::ArrowRight) => return self.look(self.heading + TURN, viewport),
            Key::Character("l" | "L") => self.mode.lasso ^= true,
            Key::Character("v" | "V") => self.mode.through ^= true,
            Key::Character("e" | "E") => self.mode.enclosed ^= true,
            _ => return Ok(()),
        }
        let Mode { lasso, through, enclosed } = self.mode;
        println!(
            "mode: {}, {}, {}",
            if lasso { "lasso" } else { "box" },
            if through { "through" } else { "visible" },
            if enclosed { "enclosed" } else { "touching" },
        );
        if matches!(key, Key::Character("l" | "L")) { Ok(()) } else { self.select() }
    }

    fn draw(&mut self) -> Result<()> {
        self.update_hover()?;
        let frame = self.pen.frame(self.view.viewport());
        self.renderer.draw(&self.view, self.hovered);
        if let Some(outline) = &self.outline {
            self.pen.draw(&frame, outline);
        }
        Ok(())
    }
}

fn main() -> ExitCode {
    support::exit_code(launch::run())
}
