//! The rows, a topic to a file, and the names that they may use.

pub(super) mod arrays;
pub(super) mod attributes;
pub(super) mod evaluators;
pub(super) mod fragments;
pub(super) mod lighting;
pub(super) mod lists;
pub(super) mod pixels;
pub(super) mod queries;
pub(super) mod selection;
pub(super) mod shader_inputs;
pub(super) mod textures;
pub(super) mod toolkits;
pub(super) mod transform;
pub(super) mod vertices;

use glpick::glow;
use glpick::legacy::{
    AlphaFunc, AttribMask, Face, ListMode, MaterialParameter, PolygonMode, Scalar, ShadeModel,
    project, unproject,
};
use glpick::{Mode, Winding};

use crate::boundary::arguments::{self, known, matrix, read, scaled, write};
use crate::boundary::types::*;
use crate::calls::arrays::Attribute;
use crate::calls::draws::{instanced, ranged};
use crate::calls::lighting::Given::{Many, One};
use crate::calls::maps::{axis, map_length};
use crate::calls::names::Object;
use crate::calls::packed::halves;
use crate::calls::quadric::map_point;
use crate::driver::Profile;
use crate::driver::kept::values;
use crate::handover::settling::COLOR_MATERIAL;
use crate::images::buffers::is_old_buffer;
use crate::images::pixels::ACCUM_BUFFER_BIT;
use crate::images::pixels::{bitmap_image, image};
use crate::images::texels::{is_modern_image, is_modern_part};
use crate::images::texture_parameters::is_modern_parameter;
use crate::images::textures::{Upload, is_modern_place, one_d};
use crate::queries::plane_number;
use crate::queries::stored::*;
use crate::table::DrawCall::*;
