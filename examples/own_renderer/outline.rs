//! The box or lasso that a drag leaves on the screen.

use glpick::demo::Result;
use glpick::glam::{DMat4, DVec2, Vec4, dcamera};
use glpick::{Gl, Region, Viewport, WindowPoint};

use crate::support::renderer::{Frame, Renderer, Shape, Style};

/// A press that stays within this many pixels is a click.
const CLICK_SLACK: f64 = 3.0;

/// The path of one drag.
pub struct Outline {
    is_lasso: bool,
    path: Vec<WindowPoint>,
}

impl Outline {
    pub fn new(start: WindowPoint, is_lasso: bool) -> Self {
        Self { is_lasso, path: vec![start] }
    }

    pub fn extend(&mut self, cursor: WindowPoint) {
        if !self.is_lasso {
            self.path.truncate(1);
        }
        self.path.push(cursor);
    }

    /// The middle of the pixel where the button went down, if it has hardly moved since.
    pub fn as_click(&self) -> Option<WindowPoint> {
        let start = self.path[0];
        let is_still = self.path.iter().all(|point| point.0.distance(start.0) <= CLICK_SLACK);
        is_still.then_some(WindowPoint(start.0.floor() + 0.5))
    }

    pub fn region(&self) -> Region {
        match self.path[..] {
            [start, end] if !self.is_lasso => Region::between(start, end),
            _ => Region::lasso(self.path.iter().copied()),
        }
    }

    fn corners(&self) -> Vec<DVec2> {
        match self.path[..] {
            [WindowPoint(a), WindowPoint(b)] if !self.is_lasso => {
                vec![a, a.with_x(b.x), b, b.with_x(a.x)]
            }
            _ => self.path.iter().map(|point| point.0).collect(),
        }
    }
}

/// Draws outlines, in window coordinates.
pub struct Pen {
    renderer: Renderer,
    segment: Shape,
}

impl Pen {
    pub fn new(gl: &Gl) -> Result<Self> {
        let renderer = Renderer::new(gl)?;
        let segment = renderer.upload(Style::Overlay, &[[0.0; 3], [1.0, 1.0, 0.0]], &[0, 1])?;
        Ok(Self { renderer, segment })
    }

    /// Clears the window.
    pub fn frame(&self, viewport: Viewport) -> Frame<'_> {
        let [width, height] = [viewport.width, viewport.height].map(f64::from);
        let window = dcamera::rh::proj::opengl::orthographic(0.0, width, height, 0.0, -1.0, 1.0);
        self.renderer.frame(window, DMat4::IDENTITY)
    }

    pub fn draw(&self, frame: &Frame<'_>, outline: &Outline) {
        let corners = outline.corners();
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            // Through the middles of pixels, a line is sharp.
            let model = DMat4::from_translation((from + 0.5).extend(0.0))
                * DMat4::from_scale((to - from).extend(1.0));
            frame.draw(self.segment, model, Vec4::ONE);
        }
    }
}
