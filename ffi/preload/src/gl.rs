//! OpenGL's names, one for each name in libglpick's table.

use glpick::guest::{is_vertex, listens};
use glpick::types::*;

macro_rules! export {
    // The system's GLU and GLUT draw through the other rows.
    (toolkits $($row:tt)*) => {};
    ($topic:ident [$name:ident $($alias:ident)*] $parameters:tt $(-> $result:ty)?) => {
        export!(@names $name [$name $($alias)*] ($parameters $(-> $result)?));
    };
    (@names $row:ident [$($name:ident)*] $signature:tt) => {
        $(export!(@one $row $name $signature);)*
    };
    (@one $row:ident $name:ident (($($parameter:ident: $type:ty),*) $(-> $result:ty)?)) => {
        #[unsafe(no_mangle)]
        unsafe extern "system" fn $name($($parameter: $type),*) $(-> $result)? {
            unsafe extern "system" {
                #[link_name = concat!("glpick_", stringify!($row))]
                fn layered($($parameter: $type),*) $(-> $result)?;
            }
            // SAFETY: both functions have this signature, and the caller keeps OpenGL's contract.
            unsafe {
                if listens(const { is_vertex(stringify!($row)) }) {
                    layered($($parameter),*)
                } else {
                    real!($name: unsafe extern "system" fn($($type),*) $(-> $result)?)($($parameter),*)
                }
            }
        }
    };
}

glpick::for_each_entry_point!(export);
