//! Elements in regions and spheres, snapping, closest points and edits.

mod cases;
mod plane;
mod seeded;
mod trees;
mod world;
