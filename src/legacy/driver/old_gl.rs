//! The OpenGL 1.x functions of a compatibility driver, which glow does not load.

use std::ffi::{CStr, c_void};

use glam::DVec4;

use crate::legacy::RenderMode;
use crate::legacy::parameters::RENDER_MODE;
use crate::legacy::shapes::Corner;
use crate::legacy::vertex::Given;
use crate::{MAX_CLIP_PLANES, Mode};

macro_rules! old_gl {
    ($($field:ident = $name:literal($($type:ty),*) $(-> $result:ty)?;)*) => {
        /// They act on the current context, which must be the one that they were loaded for.
        #[derive(Debug)]
        pub(crate) struct OldGl {
            $($field: unsafe extern "system" fn($($type),*) $(-> $result)?,)*
            /// How many clip planes both the driver and glpick have.
            pub(super) clip_planes: usize,
        }

        impl OldGl {
            /// # Safety
            /// `loader` must give each function's address or null, and its context must be current.
            pub unsafe fn load(loader: impl Fn(&CStr) -> *const c_void) -> Option<Self> {
                // SAFETY: each type is that of the function named, and null becomes `None`.
                let mut calls = unsafe {
                    Self {
                        $($field: std::mem::transmute::<
                            *const c_void,
                            Option<unsafe extern "system" fn($($type),*) $(-> $result)?>,
                        >(loader($name))?,)*
                        clip_planes: 0,
                    }
                };
                let [planes] = calls.integers(glow::MAX_CLIP_DISTANCES);
                calls.clip_planes = MAX_CLIP_PLANES.min(planes as usize);
                Some(calls)
            }
        }
    };
}

old_gl! {
    get_floats = c"glGetFloatv"(u32, *mut f32);
    get_integers = c"glGetIntegerv"(u32, *mut i32);
    get_clip_plane = c"glGetClipPlane"(u32, *mut f64);
    is_enabled = c"glIsEnabled"(u32) -> u8;
    render_mode = c"glRenderMode"(u32) -> i32;
    begin = c"glBegin"(u32);
    end = c"glEnd"();
    vertex = c"glVertex3f"(f32, f32, f32);
    color = c"glColor4f"(f32, f32, f32, f32);
    normal = c"glNormal3f"(f32, f32, f32);
    tex_coord = c"glTexCoord4f"(f32, f32, f32, f32);
    edge_flag = c"glEdgeFlag"(u8);
}

/// Room for the longest answer of a query that the legacy layer makes: a matrix.
const LONGEST_ANSWER: usize = 16;

impl OldGl {
    pub(super) fn floats<const N: usize>(&self, query: u32) -> [f32; N] {
        let mut answer = [0.0; LONGEST_ANSWER];
        // SAFETY: the answer fits.
        unsafe { (self.get_floats)(query, answer.as_mut_ptr()) };
        std::array::from_fn(|at| answer[at])
    }

    pub(super) fn integers<const N: usize>(&self, query: u32) -> [i32; N] {
        let mut answer = [0; LONGEST_ANSWER];
        // SAFETY: the answer fits.
        unsafe { (self.get_integers)(query, answer.as_mut_ptr()) };
        std::array::from_fn(|at| answer[at])
    }

    pub(super) fn clip_plane(&self, plane: u32) -> DVec4 {
        let mut equation = [0.0; 4];
        // SAFETY: the query writes four numbers.
        unsafe { (self.get_clip_plane)(plane, equation.as_mut_ptr()) };
        equation.into()
    }

    pub(super) fn is_enabled(&self, capability: u32) -> bool {
        // SAFETY: a call with no pointers.
        unsafe { (self.is_enabled)(capability) != 0 }
    }

    /// Sets the driver's current attributes.
    pub fn give(&self, Given { colour, normal, tex_coord, edge_flag }: Given) {
        // SAFETY: calls with no pointers.
        unsafe {
            colour.inspect(|it| (self.color)(it.x, it.y, it.z, it.w));
            normal.inspect(|it| (self.normal)(it.x, it.y, it.z));
            tex_coord.inspect(|it| (self.tex_coord)(it.x, it.y, it.z, it.w));
            edge_flag.inspect(|&it| (self.edge_flag)(it.into()));
        }
    }

    /// Draws one primitive of a shape with the driver.
    pub fn primitive(&self, mode: Mode, corners: &[Corner]) {
        // SAFETY: calls with no pointers.
        unsafe {
            (self.begin)(mode.to_gl());
            for corner in corners {
                self.give(corner.given());
                let position = corner.position.as_vec3();
                (self.vertex)(position.x, position.y, position.z);
            }
            (self.end)();
        }
    }

    /// Makes a call with the driver in selection mode, where it changes state and draws nothing.
    /// The driver must have a select buffer.
    pub fn without_drawing(&self, call: impl FnOnce()) {
        let is_rendering = self.integers(RENDER_MODE) == [RenderMode::Render.to_gl() as i32];
        // SAFETY: calls with no pointers.
        let switch =
            |mode: RenderMode| is_rendering.then(|| unsafe { (self.render_mode)(mode.to_gl()) });
        switch(RenderMode::Select);
        call();
        switch(RenderMode::Render);
    }
}
