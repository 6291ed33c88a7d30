//! The names that rows may use.

pub(super) use picking::glow;
pub(super) use picking::legacy::{
    AttribMask, Face, ListMode, MaterialParameter, PolygonMode, Scalar, ShadeModel, project,
    unproject,
};
pub(super) use picking::{Mode, Winding};

pub(super) use crate::arguments::{self, known, matrix, read, scaled, write};
pub(super) use crate::arrays::Attribute;
pub(super) use crate::draws::{instanced, ranged};
pub(super) use crate::kept::values;
pub(super) use crate::lighting::Given::{Many, One};
pub(super) use crate::maps::{axis, map_length};
pub(super) use crate::packed::halves;
pub(super) use crate::pixels::{bitmap_image, image};
pub(super) use crate::quadric::map_point;
pub(super) use crate::queries::plane_number;
pub(super) use crate::texels::{is_modern_image, is_modern_part};
pub(super) use crate::textures::{Upload, is_modern_parameter};
pub(super) use crate::types::*;
