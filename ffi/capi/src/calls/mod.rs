//! The old calls whose arguments need more conversion than fits in a row of the table.

pub(crate) mod arrays;
pub(crate) mod buffers;
pub(crate) mod draws;
pub(crate) mod lighting;
mod lists;
pub(crate) mod maps;
pub(crate) mod modes;
pub(crate) mod packed;
pub(crate) mod pixels;
pub(crate) mod quadric;
pub(crate) mod queries;
pub(crate) mod shaders;
pub(crate) mod texels;
pub(crate) mod textures;
mod transform;
mod vertices;
