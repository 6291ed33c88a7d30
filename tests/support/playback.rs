//! Plays a [`Scene`] on glpick, and on the driver.

use glpick::glam::{DVec2, DVec4};
use glpick::glow::{self, HasContext};
use glpick::{
    ClipDepth, Culling, Geometry, GlPoint, Hits, Mesh, Pass, Region, Result, Selector, View,
    Viewport, Winding,
};

use super::mesa::{CLIP_PLANE0, Legacy, Mesa, Record, pick_matrix};
use super::scene::{Call, MODES, Scene};

impl Scene {
    /// The scene's camera, in glpick's terms.
    pub fn view(&self) -> Result<View> {
        let [left, bottom, width, height] = self.viewport;
        let viewport = Viewport::new(left as _, bottom as _, width as _, height as _);
        View::new(self.projection, self.camera, viewport)?
            .with_clip_depth(self.clip_depth)
            .with_depth_range(self.depth_range[0], self.depth_range[1])
    }

    /// glpick's answer.
    pub fn select(&self, selector: &mut Selector) -> Result<Hits> {
        let centre = GlPoint::new(self.centre.x, self.centre.y);
        let region = Region::sized(centre, self.size.x, self.size.y);
        let mut pass = selector.begin(&self.view()?, region)?;
        self.play(&mut pass)?;
        pass.finish()
    }

    /// Makes the scene's calls on any picker's pass.
    pub fn play(&self, pass: &mut Pass) -> Result<()> {
        for call in &self.calls {
            match call {
                Call::InitNames => pass.init_names(),
                Call::PushName(name) => pass.push_name(*name)?,
                Call::LoadName(name) => pass.load_name(*name)?,
                Call::PopName => pass.pop_name()?,
                Call::Cull(culling, winding) => {
                    pass.set_culling(*culling);
                    pass.set_front_face(*winding);
                }
                Call::Clip(planes) => pass.set_clip_planes(planes)?,
                Call::Draw(shape) => {
                    let reversed: Vec<_> = shape.vertices.iter().rev().copied().collect();
                    let indices: Vec<_> = (0..reversed.len() as u32).rev().collect();
                    let geometry = match shape.indexed {
                        true => Geometry::indexed(shape.mode, &reversed, &indices)?,
                        false => Geometry::new(shape.mode, &shape.vertices)?,
                    };
                    match shape.retained {
                        true => pass.draw(&Mesh::new(geometry), shape.model),
                        false => pass.draw(geometry, shape.model),
                    }
                }
            }
        }
        Ok(())
    }

    /// The driver's answer, with each side of the pick moved out by `slack` pixels.
    pub fn select_on(&self, mesa: &mut Mesa, slack: f64) -> Vec<Record> {
        let size = self.size + DVec2::splat(2.0 * slack);
        let projection = pick_matrix(self.centre, size, self.viewport) * self.projection;
        let [left, bottom, width, height] = self.viewport;
        let depth_mode = match self.clip_depth {
            ClipDepth::ZeroToOne => glow::ZERO_TO_ONE,
            _ => glow::NEGATIVE_ONE_TO_ONE,
        };
        let defaults =
            [Call::Cull(Culling::None, Winding::CounterClockwise), Call::Clip(Vec::new())];
        // SAFETY: `select` makes the context current.
        mesa.select(projection, self.camera, |gl, legacy| unsafe {
            gl.viewport(left, bottom, width, height);
            gl.depth_range_f64(self.depth_range[0], self.depth_range[1]);
            (legacy.clip_control)(glow::LOWER_LEFT, depth_mode);
            for call in defaults.iter().chain(&self.calls) {
                call.make(gl, legacy);
            }
        })
    }
}

impl Call {
    /// # Safety
    /// The context must be current.
    unsafe fn make(&self, gl: &glow::Context, legacy: &Legacy) {
        // SAFETY: the caller keeps the context current; each pointer is to as much as GL reads.
        unsafe {
            let switch = |capability, on| match on {
                true => gl.enable(capability),
                false => gl.disable(capability),
            };
            match self {
                Call::InitNames => (legacy.init_names)(),
                Call::PushName(name) => (legacy.push_name)(*name),
                Call::LoadName(name) => (legacy.load_name)(*name),
                Call::PopName => (legacy.pop_name)(),
                Call::Cull(culling, winding) => {
                    switch(glow::CULL_FACE, *culling != Culling::None);
                    gl.cull_face(match culling {
                        Culling::Front => glow::FRONT,
                        Culling::All => glow::FRONT_AND_BACK,
                        _ => glow::BACK,
                    });
                    gl.front_face(match winding {
                        Winding::Clockwise => glow::CW,
                        Winding::CounterClockwise => glow::CCW,
                    });
                }
                Call::Clip(planes) => {
                    for (index, plane) in (CLIP_PLANE0..).take(6).enumerate() {
                        let equation = planes.get(index).unwrap_or(&DVec4::W);
                        (legacy.clip_plane)(plane, equation.as_ref().as_ptr());
                        switch(plane, index < planes.len());
                    }
                }
                Call::Draw(shape) => legacy.placed(&shape.model, || {
                    let mode = MODES.iter().position(|mode| *mode == shape.mode).unwrap();
                    (legacy.begin)(mode as u32);
                    for vertex in &shape.vertices {
                        (legacy.vertex)(vertex.as_ptr());
                    }
                    (legacy.end)();
                }),
            }
        }
    }
}
