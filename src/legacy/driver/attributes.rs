//! The part of `glPushAttrib` that a core or ES driver holds, and has no stack for.

use glow::HasContext;

use super::Driver;
use crate::Gl;
use crate::legacy::state::{AttribMask, Capability, Saved, State, TEXTURE_UNITS};

/// Puts one group of the driver's state back as it was found.
type Restore = Box<dyn Fn(&glow::Context) + Send + Sync>;

/// Reads one group. The context must be current, both now and when the result is called.
type Save = unsafe fn(&glow::Context) -> Restore;

const PIXEL_MODE: AttribMask = AttribMask(0x20);

const GROUPS: [(AttribMask, Save); 9] = [
    (AttribMask::COLOR_BUFFER, colour_buffer),
    (AttribMask::COLOR_BUFFER, draw_buffer),
    (PIXEL_MODE, read_buffer),
    (AttribMask::DEPTH_BUFFER, depth_buffer),
    (AttribMask::STENCIL_BUFFER, stencil_buffer),
    (AttribMask::LINE, line),
    (AttribMask::POLYGON, polygon),
    (AttribMask::SCISSOR, scissor),
    (AttribMask::TEXTURE, texture),
];

/// The state that one `glPushAttrib` found in the driver.
#[derive(Default)]
pub(crate) struct DriverAttributes(Vec<Restore>);

impl Driver {
    /// The driver's part of `glPushAttrib`. It corrects `saved` where the driver may know better,
    /// and returns the state that only the driver holds.
    pub fn save(&self, saved: &mut Saved, state: &State) -> DriverAttributes {
        if let Some(viewport) = &mut saved.viewport {
            viewport.rect = self.viewport(state);
        }
        let Some(gl) = self.driven().and(self.current()) else {
            return DriverAttributes::default();
        };
        for capability in Capability::saved_by(saved.mask) {
            saved.enables.set(capability, self.is_enabled(capability, state) == Some(true));
        }
        let groups = GROUPS.iter().filter(|(group, _)| saved.mask.meets(*group));
        let logic_op = saved.mask.meets(AttribMask::COLOR_BUFFER).then(|| logic_op(gl)).flatten();
        // SAFETY: the context is current.
        DriverAttributes(
            groups.map(|(_, save)| unsafe { save(gl.glow()) }).chain(logic_op).collect(),
        )
    }

    /// The driver's part of `glPopAttrib`, after the groups in `mask` have been restored in `state`.
    pub fn restore(&self, attributes: &DriverAttributes, mask: AttribMask, state: &State) {
        self.send(|gl| attributes.0.iter().for_each(|restore| restore(gl)));
        if mask.meets(AttribMask::POLYGON) {
            self.send_cull_face(state);
            self.send_front_face(state);
            self.send_polygon_mode(state);
        }
        if mask.meets(AttribMask::VIEWPORT) {
            self.send_viewport(state);
            self.send_depth_range(state);
        }
    }
}

impl std::fmt::Debug for DriverAttributes {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("DriverAttributes").finish_non_exhaustive()
    }
}

unsafe fn numbers<const N: usize>(gl: &glow::Context, queries: [u32; N]) -> [u32; N] {
    // SAFETY: each query is of one number.
    queries.map(|query| unsafe { gl.get_parameter_i32(query) } as u32)
}

unsafe fn colour_buffer(gl: &glow::Context) -> Restore {
    let (mut clear, mut constant) = ([0.0; 4], [0.0; 4]);
    // SAFETY: each slice is as long as its query's answer, and the setters take no pointers.
    unsafe {
        gl.get_parameter_f32_slice(glow::COLOR_CLEAR_VALUE, &mut clear);
        gl.get_parameter_f32_slice(glow::BLEND_COLOR, &mut constant);
        let [red, green, blue, alpha] = gl.get_parameter_bool_array(glow::COLOR_WRITEMASK);
        let rgb = numbers(gl, [glow::BLEND_SRC_RGB, glow::BLEND_DST_RGB, glow::BLEND_EQUATION_RGB]);
        let a =
            numbers(gl, [glow::BLEND_SRC_ALPHA, glow::BLEND_DST_ALPHA, glow::BLEND_EQUATION_ALPHA]);
        Box::new(move |gl| {
            gl.clear_color(clear[0], clear[1], clear[2], clear[3]);
            gl.blend_color(constant[0], constant[1], constant[2], constant[3]);
            gl.color_mask(red, green, blue, alpha);
            gl.blend_func_separate(rgb[0], rgb[1], a[0], a[1]);
            gl.blend_equation_separate(rgb[2], a[2]);
        })
    }
}

unsafe fn draw_buffer(gl: &glow::Context) -> Restore {
    // SAFETY: the caller's promise, and setters whose one list is as long as is said.
    unsafe {
        chosen_buffer(gl, [glow::DRAW_FRAMEBUFFER_BINDING, glow::DRAW_BUFFER0], |gl, buffer| {
            if gl.version().is_embedded {
                gl.draw_buffers(&[buffer])
            } else {
                gl.draw_buffer(buffer)
            }
        })
    }
}

unsafe fn read_buffer(gl: &glow::Context) -> Restore {
    let queries = [glow::READ_FRAMEBUFFER_BINDING, glow::READ_BUFFER];
    // SAFETY: the caller's promise, and a setter that takes no pointers.
    unsafe { chosen_buffer(gl, queries, |gl, buffer| gl.read_buffer(buffer)) }
}

/// The choice belongs to a framebuffer, so it is put back only if the same one is bound.
unsafe fn chosen_buffer(
    gl: &glow::Context,
    queries: [u32; 2],
    choose: fn(&glow::Context, u32),
) -> Restore {
    // SAFETY: queries of one number.
    unsafe {
        let [framebuffer, buffer] = numbers(gl, queries);
        Box::new(move |gl| {
            let now = numbers(gl, queries);
            if now[0] == framebuffer && now[1] != buffer {
                choose(gl, buffer);
            }
        })
    }
}

unsafe fn depth_buffer(gl: &glow::Context) -> Restore {
    // SAFETY: queries of one number, and setters that take no pointers.
    unsafe {
        let [function, writes] = numbers(gl, [glow::DEPTH_FUNC, glow::DEPTH_WRITEMASK]);
        let clear = gl.get_parameter_f32(glow::DEPTH_CLEAR_VALUE);
        Box::new(move |gl| {
            gl.depth_func(function);
            gl.depth_mask(writes != 0);
            gl.clear_depth(clear.into());
        })
    }
}

unsafe fn stencil_buffer(gl: &glow::Context) -> Restore {
    const FRONT: [u32; 7] = [
        glow::STENCIL_FUNC,
        glow::STENCIL_REF,
        glow::STENCIL_VALUE_MASK,
        glow::STENCIL_FAIL,
        glow::STENCIL_PASS_DEPTH_FAIL,
        glow::STENCIL_PASS_DEPTH_PASS,
        glow::STENCIL_WRITEMASK,
    ];
    const BACK: [u32; 7] = [
        glow::STENCIL_BACK_FUNC,
        glow::STENCIL_BACK_REF,
        glow::STENCIL_BACK_VALUE_MASK,
        glow::STENCIL_BACK_FAIL,
        glow::STENCIL_BACK_PASS_DEPTH_FAIL,
        glow::STENCIL_BACK_PASS_DEPTH_PASS,
        glow::STENCIL_BACK_WRITEMASK,
    ];
    // SAFETY: queries of one number, and setters that take no pointers.
    unsafe {
        let faces = [(glow::FRONT, numbers(gl, FRONT)), (glow::BACK, numbers(gl, BACK))];
        let clear = gl.get_parameter_i32(glow::STENCIL_CLEAR_VALUE);
        Box::new(move |gl| {
            for (face, [function, reference, reads, fail, hidden, pass, writes]) in faces {
                gl.stencil_func_separate(face, function, reference as i32, reads);
                gl.stencil_op_separate(face, fail, hidden, pass);
                gl.stencil_mask_separate(face, writes);
            }
            gl.clear_stencil(clear);
        })
    }
}

unsafe fn line(gl: &glow::Context) -> Restore {
    // SAFETY: a query of one number, and a setter that takes no pointers.
    unsafe {
        let width = gl.get_parameter_f32(glow::LINE_WIDTH);
        Box::new(move |gl| gl.line_width(width))
    }
}

unsafe fn polygon(gl: &glow::Context) -> Restore {
    // SAFETY: queries of one number, and a setter that takes no pointers.
    unsafe {
        let factor = gl.get_parameter_f32(glow::POLYGON_OFFSET_FACTOR);
        let units = gl.get_parameter_f32(glow::POLYGON_OFFSET_UNITS);
        Box::new(move |gl| gl.polygon_offset(factor, units))
    }
}

unsafe fn scissor(gl: &glow::Context) -> Restore {
    let mut rect = [0; 4];
    // SAFETY: the query writes four numbers, and the setter takes no pointers.
    unsafe {
        gl.get_parameter_i32_slice(glow::SCISSOR_BOX, &mut rect);
        Box::new(move |gl| gl.scissor(rect[0], rect[1], rect[2], rect[3]))
    }
}

/// The active unit, and the textures of that unit and of those that we draw with.
unsafe fn texture(gl: &glow::Context) -> Restore {
    const TARGETS: [[u32; 2]; 4] = [
        [glow::TEXTURE_2D, glow::TEXTURE_BINDING_2D],
        [glow::TEXTURE_3D, glow::TEXTURE_BINDING_3D],
        [glow::TEXTURE_CUBE_MAP, glow::TEXTURE_BINDING_CUBE_MAP],
        [glow::TEXTURE_1D, glow::TEXTURE_BINDING_1D],
    ];
    let targets = &TARGETS[..if gl.version().is_embedded { 3 } else { 4 }];
    // SAFETY: queries of one number, and setters that take no pointers.
    unsafe {
        let [active] = numbers(gl, [glow::ACTIVE_TEXTURE]);
        let save_unit = |unit: u32| {
            gl.active_texture(unit);
            let bound = |&[target, query]: &[u32; 2]| (target, gl.get_parameter_texture(query));
            (unit, targets.iter().map(bound).collect::<Vec<_>>())
        };
        // The active unit comes last, and so is left active.
        let others = (glow::TEXTURE0..).take(TEXTURE_UNITS).filter(|&unit| unit != active);
        let units: Vec<_> = others.chain([active]).map(save_unit).collect();
        Box::new(move |gl| {
            for (unit, bound) in &units {
                gl.active_texture(*unit);
                for &(target, texture) in bound {
                    gl.bind_texture(target, texture.filter(|&name| gl.is_texture(name)));
                }
            }
        })
    }
}

/// The logic operation of a core context, for which glow has no call.
fn logic_op(gl: &Gl) -> Option<Restore> {
    let set = gl.logic_op?;
    // SAFETY: a query of one number, and a setter that takes no pointers.
    unsafe {
        let [operation] = numbers(gl.glow(), [glow::LOGIC_OP_MODE]);
        Some(Box::new(move |_| set(operation)))
    }
}
