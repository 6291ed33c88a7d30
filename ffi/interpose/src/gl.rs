//! OpenGL's names, one for each name in libglpick's table.

use glpick_capi::interposed::{needs, writes};
use glpick_capi::table::Class;
use glpick_capi::types::*;

/// What it means that a call goes to the driver from a context that has no glpick context. Such a
/// context may share buffer objects with one that has, and must bind one before it can write to it.
macro_rules! unseen {
    (glBindBuffer) => {
        writes::expose_all()
    };
    (glBindVertexArray) => {
        writes::expose_all()
    };
    ($other:ident) => {};
}

macro_rules! export {
    // The system's GLU and GLUT draw through the other rows.
    ($class:ident Glu $($row:tt)*) => {};
    ($class:ident Glut $($row:tt)*) => {};
    ($class:ident Ours $($row:tt)*) => {};
    ($class:ident $reach:ident [$name:ident $($alias:ident)*] $parameters:tt $(-> $result:ty)?) => {
        export!(@names $class $name [$name $($alias)*] ($parameters $(-> $result)?));
    };
    (@names $class:ident $row:ident [$($name:ident)*] $signature:tt) => {
        $(export!(@one $class $row $name $signature);)*
    };
    (@one $class:ident $row:ident $name:ident (($($parameter:ident: $type:ty),*) $(-> $result:ty)?)) => {
        #[unsafe(no_mangle)]
        unsafe extern "system" fn $name($($parameter: $type),*) $(-> $result)? {
            unsafe extern "system" {
                #[link_name = concat!("glpick_", stringify!($row))]
                fn through_glpick($($parameter: $type),*) $(-> $result)?;
            }
            // SAFETY: both functions have this signature, and the caller keeps OpenGL's contract.
            unsafe {
                if needs(Class::$class) {
                    through_glpick($($parameter),*)
                } else {
                    unseen!($row);
                    real!($name: unsafe extern "system" fn($($type),*) $(-> $result)?)($($parameter),*)
                }
            }
        }
    };
}

glpick_capi::for_each_entry_point!(export);
