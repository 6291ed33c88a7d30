//! Draws a host's geometry into an ID image.

use glam::{DVec4, Vec4};
use glow::HasContext;

use super::HostDraw;
use super::draw::{Elements, refuse};
use crate::geometry::draw_state::DrawState;
use crate::gl::{Guard, State};
use crate::{Culling, Mode, Result, Winding};

impl HostDraw<'_> {
    /// Readies a checked draw for [`Self::rasterize`], with instance `i` to write `first_id + i`.
    /// The state's volume is in the host's clip space, and its depth range gives closeness.
    pub(crate) fn prepare(&self, gl: &Guard<'_>, state: &DrawState, first_id: u32) -> Result<()> {
        self.bind(gl)?;
        set_culling(gl, state);
        let uniform = |name: &str| self.program.program.uniform(gl, name);
        let near = state.volume.to_clip.row(2).as_vec4();
        let closeness = [state.depth_range.start as f32, state.depth_range.end as f32];
        // SAFETY: the guard proves a current context, and the program is in use.
        unsafe {
            gl.uniform_2_f32(uniform("glpick_near_plane").as_ref(), near.z, near.w);
            gl.uniform_1_u32(uniform("glpick_first_id").as_ref(), first_id);
            gl.uniform_2_f32_slice(uniform("glpick_closeness").as_ref(), &closeness);
            gl.uniform_3_u32_slice(uniform("glpick_face_rule").as_ref(), &self.face_rule());
        }
        Ok(())
    }

    /// Issues a prepared draw. `tile` is a scale and a shift of x and y, to follow the pick matrix.
    pub(crate) fn rasterize(
        &self,
        gl: &Guard<'_>,
        state: &DrawState,
        tile: [f32; 4],
    ) -> Result<()> {
        let (pick, tile) = (state.volume.to_clip, Vec4::from(tile).as_dvec4());
        let window = DVec4::new(
            pick.x_axis.x * tile.x,
            pick.y_axis.y * tile.y,
            pick.w_axis.x * tile.x + tile.z,
            pick.w_axis.y * tile.y + tile.w,
        );
        if let Some(log) = self.program.program.validation_error(gl) {
            return refuse(format!("the driver finds its program invalid: {log}"));
        }
        let (mode, base) = (self.gl_mode()?, self.base as i32);
        let (count, instances) = (self.count as i32, self.instances as i32);
        let uniform = self.program.program.uniform(gl, "glpick_window");
        // SAFETY: the guard proves a current context. Indices and attributes come from buffers, so
        // the offset is no pointer.
        unsafe {
            gl.uniform_4_f32_slice(uniform.as_ref(), &window.as_vec4().to_array());
            match self.elements.map(|Elements { kind, offset }| (kind.gl_type(), offset as i32)) {
                None => gl.draw_arrays_instanced(mode, base, count, instances),
                Some((kind, offset)) if base == 0 => {
                    gl.draw_elements_instanced(mode, count, kind, offset, instances);
                }
                Some((kind, offset)) => gl.draw_elements_instanced_base_vertex(
                    mode, count, kind, offset, instances, base,
                ),
            }
        }
        Ok(())
    }

    /// See `glpick_face_rule` in the shader. The remainder is for the segment that closes a loop.
    fn face_rule(&self) -> [u32; 3] {
        if self.elements.is_some() {
            return [0; 3];
        }
        let corners = self.mode.corners() as u32;
        let step = if matches!(self.mode, Mode::Lines | Mode::Triangles) { corners } else { 1 };
        let first_last = self.base as u32 + corners - 1;
        [self.count.wrapping_sub(first_last), self.count, step]
    }
}

fn set_culling(gl: &Guard<'_>, state: &DrawState) {
    // Making up for an upper-left origin mirrors the picture, and so turns the winding.
    let clockwise = (state.front_face == Winding::Clockwise) != gl.flips_y();
    gl.set(State::FrontFace(if clockwise { glow::CW } else { glow::CCW }));
    gl.set(State::CullFace(match state.culling {
        Culling::None => return,
        Culling::Back => glow::BACK,
        Culling::Front => glow::FRONT,
        Culling::All => glow::FRONT_AND_BACK,
    }));
    gl.set(State::Enabled(glow::CULL_FACE, true));
}
