//! The old calls whose arguments need more conversion than fits in a row of the table.

pub(crate) mod arrays;
mod client_stack;
pub(crate) mod draws;
pub(crate) mod lighting;
pub(crate) mod lists;
pub(crate) mod maps;
pub(crate) mod modes;
pub(crate) mod names;
pub(crate) mod packed;
pub(crate) mod quadric;
pub(crate) mod shaders;
mod transform;
mod vertices;
