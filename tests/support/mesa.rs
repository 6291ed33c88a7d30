//! The driver's own `GL_SELECT`, on a compatibility context: the oracle of the tests and the peer
//! of the benchmarks. Nothing here uses glpick's arithmetic.

use std::borrow::Borrow;
use std::ffi::{CString, c_void};

use glpick::glam::{DMat4, DVec2};
use glpick::glow::{self, HasContext};
use glpick::{Headless, Hits};

/// `GL_VERTEX_ARRAY`.
pub const VERTEX_ARRAY: u32 = 0x8074;
/// `GL_NORMAL_ARRAY`.
pub const NORMAL_ARRAY: u32 = 0x8075;
/// `GL_COMPILE`.
pub const COMPILE: u32 = 0x1300;
/// `GL_CLIP_PLANE0`.
pub const CLIP_PLANE0: u32 = 0x3000;

const MODELVIEW: u32 = 0x1700;
const PROJECTION: u32 = 0x1701;
const RENDER: u32 = 0x1C00;
const SELECT: u32 = 0x1C02;

macro_rules! entry_points {
    ($($field:ident = $symbol:ident($($argument:ty),*) $(-> $result:ty)?;)*) => {
        /// The OpenGL 1.x calls that glow lacks.
        pub struct Legacy {
            $(
                #[doc = concat!("`", stringify!($symbol), "`.")]
                pub $field: unsafe extern "system" fn($($argument),*) $(-> $result)?,
            )*
        }

        impl Legacy {
            fn load(context: &Headless) -> Self {
                Self {$($field: {
                    let symbol = CString::new(stringify!($symbol)).unwrap();
                    let address = context.proc_address(&symbol);
                    assert!(!address.is_null(), "the driver has no {symbol:?}");
                    type Function = unsafe extern "system" fn($($argument),*) $(-> $result)?;
                    // SAFETY: this is the signature that the specification gives the symbol.
                    unsafe { std::mem::transmute::<*const c_void, Function>(address) }
                },)*}
            }
        }
    };
}

entry_points! {
    select_buffer = glSelectBuffer(i32, *mut u32);
    render_mode = glRenderMode(u32) -> i32;
    init_names = glInitNames();
    push_name = glPushName(u32);
    load_name = glLoadName(u32);
    pop_name = glPopName();
    matrix_mode = glMatrixMode(u32);
    load_matrix = glLoadMatrixd(*const f64);
    mult_matrix = glMultMatrixd(*const f64);
    push_matrix = glPushMatrix();
    pop_matrix = glPopMatrix();
    clip_plane = glClipPlane(u32, *const f64);
    clip_control = glClipControl(u32, u32);
    begin = glBegin(u32);
    vertex = glVertex3fv(*const f32);
    end = glEnd();
    enable_client_state = glEnableClientState(u32);
    vertex_pointer = glVertexPointer(i32, u32, i32, *const c_void);
    normal_pointer = glNormalPointer(u32, i32, *const c_void);
    draw_elements = glDrawElements(u32, i32, u32, *const c_void);
    gen_lists = glGenLists(i32) -> u32;
    new_list = glNewList(u32, u32);
    end_list = glEndList();
    call_list = glCallList(u32);
    feedback_buffer = glFeedbackBuffer(i32, u32, *mut f32);
    pass_through = glPassThrough(f32);
    push_attrib = glPushAttrib(u32);
    pop_attrib = glPopAttrib();
    color4d = glColor4dv(*const f64);
    tex_coord4d = glTexCoord4dv(*const f64);
    raster_pos4d = glRasterPos4dv(*const f64);
    window_pos3d = glWindowPos3dv(*const f64);
    bitmap = glBitmap(i32, i32, f32, f32, f32, f32, *const u8);
    draw_pixels = glDrawPixels(i32, i32, u32, u32, *const u8);
    copy_pixels = glCopyPixels(i32, i32, i32, i32, u32);
    map1 = glMap1d(u32, f64, f64, i32, i32, *const f64);
    map2 = glMap2d(u32, f64, f64, i32, i32, f64, f64, i32, i32, *const f64);
    map_grid1 = glMapGrid1d(i32, f64, f64);
    map_grid2 = glMapGrid2d(i32, f64, f64, i32, f64, f64);
    eval_mesh1 = glEvalMesh1(u32, i32, i32);
    eval_mesh2 = glEvalMesh2(u32, i32, i32, i32, i32);
    eval_coord2 = glEvalCoord2d(f64, f64);
    eval_point2 = glEvalPoint2(i32, i32);
}

/// One hit record, from either side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The name stack, bottom first.
    pub names: Vec<u32>,
    /// The least and the greatest depth, as words.
    pub depths: [u32; 2],
}

impl Record {
    /// glpick's hits, in the same form as the driver's.
    pub fn all(hits: &Hits) -> Vec<Self> {
        hits.iter()
            .map(|hit| Self {
                names: hit.names.to_vec(),
                depths: [hit.min_depth.word(), hit.max_depth.word()],
            })
            .collect()
    }
}

/// What `gluPickMatrix` multiplies by.
pub fn pick_matrix(centre: DVec2, size: DVec2, viewport: [i32; 4]) -> DMat4 {
    let [left, bottom, width, height] = viewport.map(f64::from);
    let extent = DVec2::new(width, height);
    let shift = (extent - 2.0 * (centre - DVec2::new(left, bottom))) / size;
    DMat4::from_translation(shift.extend(0.0)) * DMat4::from_scale((extent / size).extend(1.0))
}

/// A compatibility context that is ready to select.
pub struct Mesa {
    context: Box<dyn Borrow<Headless>>,
    legacy: Legacy,
    words: Vec<u32>,
}

impl Mesa {
    /// Takes over `context`, which must have the compatibility profile.
    pub fn new(context: impl Borrow<Headless> + 'static) -> Self {
        context.borrow().make_current().unwrap();
        // Selection draws nothing, but GL still refuses every draw without a complete framebuffer.
        bind_one_pixel(context.borrow());
        let legacy = Legacy::load(context.borrow());
        Self { legacy, context: Box::new(context), words: vec![0; 1 << 16] }
    }

    /// Makes the context current and runs `calls` on it. A GL error is a failure.
    pub fn run<T>(&self, calls: impl FnOnce(&glow::Context, &Legacy) -> T) -> T {
        let context: &Headless = (*self.context).borrow();
        context.make_current().unwrap();
        let gl = context.gl().glow();
        let result = calls(gl, &self.legacy);
        // SAFETY: the context is current.
        assert_eq!(unsafe { gl.get_error() }, glow::NO_ERROR);
        result
    }

    /// Runs `draw` in selection mode, with an empty name stack and `camera` as the model-view
    /// matrix. `projection` includes the pick matrix.
    pub fn select(
        &mut self,
        projection: DMat4,
        camera: DMat4,
        draw: impl FnOnce(&glow::Context, &Legacy),
    ) -> Vec<Record> {
        let (capacity, buffer) = (self.words.len() as i32, self.words.as_mut_ptr());
        // SAFETY: the context is current, and GL is done with the buffer once selection ends.
        let count = self.run(|gl, legacy| unsafe {
            (legacy.select_buffer)(capacity, buffer);
            (legacy.render_mode)(SELECT);
            (legacy.init_names)();
            legacy.look(projection, camera);
            draw(gl, legacy);
            (legacy.render_mode)(RENDER)
        });
        assert!(count >= 0, "the driver's select buffer overflowed");

        let mut rest = &self.words[..];
        let read_record = |_| {
            let (record, after) = rest.split_at(3 + rest[0] as usize);
            rest = after;
            Record { names: record[3..].to_vec(), depths: [record[1], record[2]] }
        };
        (0..count).map(read_record).collect()
    }
}

impl Legacy {
    /// Loads both matrices, and leaves the model-view matrix current.
    ///
    /// # Safety
    /// The context must be current.
    pub unsafe fn look(&self, projection: DMat4, camera: DMat4) {
        // SAFETY: the caller keeps the context current, and a `DMat4` is 16 doubles.
        unsafe {
            (self.matrix_mode)(PROJECTION);
            (self.load_matrix)(projection.as_ref().as_ptr());
            (self.matrix_mode)(MODELVIEW);
            (self.load_matrix)(camera.as_ref().as_ptr());
        }
    }

    /// Runs `draw` with `model` multiplied onto the model-view matrix.
    ///
    /// # Safety
    /// The context must be current.
    pub unsafe fn placed(&self, model: &DMat4, draw: impl FnOnce()) {
        // SAFETY: the caller keeps the context current, and a `DMat4` is 16 doubles.
        unsafe {
            (self.push_matrix)();
            (self.mult_matrix)(model.as_ref().as_ptr());
            draw();
            (self.pop_matrix)();
        }
    }
}

/// Gives the current context somewhere to draw, since a headless one has no framebuffer.
pub fn bind_one_pixel(context: &Headless) {
    let gl = context.gl().glow();
    // SAFETY: the context is current, and frees these objects when it goes.
    unsafe {
        let colour = gl.create_renderbuffer().ok();
        gl.bind_renderbuffer(glow::RENDERBUFFER, colour);
        gl.renderbuffer_storage(glow::RENDERBUFFER, glow::RGBA8, 1, 1);
        gl.bind_framebuffer(glow::FRAMEBUFFER, gl.create_framebuffer().ok());
        let (target, attachment) = (glow::FRAMEBUFFER, glow::COLOR_ATTACHMENT0);
        gl.framebuffer_renderbuffer(target, attachment, glow::RENDERBUFFER, colour);
    }
}
