//! The one table of entry points.
//!
//! Each row yields an exported function, a place among the driver's functions, a line of
//! `glpick.h`, a macro in `compat.h` and an entry in `docs/calls.md`. After changing a row, run
//! `make headers`.

#[macro_use]
mod row;
mod topics;

pub(crate) use row::DrawCall;
pub use row::{Class, Reach, Row, Topic};

/// The calls whose names start with `glpick`, which are exported under those names.
pub const OWN_CALLS: Topic = crate::api::TOPIC;

macro_rules! topics {
    ($($topic:ident),*) => {
        /// The calls of OpenGL, GLU and GLUT, which are exported with `glpick_` in front.
        pub const TOPICS: &[Topic] = &[$(topics::$topic::TOPIC),*];

        /// Invokes `then!(Class Reach [name aliases…] (parameter: Type, …) -> Result)` for each row
        /// of [`TOPICS`], so that another library can export the calls under names of its own.
        #[macro_export]
        macro_rules! for_each_entry_point {
            ($then:ident) => { $($crate::$topic!($then);)* };
        }

        /// The functions that calls are passed on to.
        pub(crate) struct Driver {
            $(pub $topic: topics::$topic::Functions,)*
        }

        impl Driver {
            #[inline(never)]
            pub fn load(source: &crate::driver::Source) -> Box<Self> {
                Box::new(Self { $($topic: topics::$topic::Functions::load(source),)* })
            }
        }
    };
}

topics!(
    selection,
    transform,
    vertices,
    attributes,
    shader_inputs,
    arrays,
    lists,
    evaluators,
    queries,
    lighting,
    textures,
    pixels,
    fragments,
    toolkits
);
