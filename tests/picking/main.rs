//! The pickers, through the public API: one binary, with a module for each subject.
//!
//! Mesa is lowered to GL 3.3 and ES 3.0, the least that glpick asks for. The contexts are debug
//! contexts, and any message, of any severity, fails the test.

#[path = "../support/mod.rs"]
pub mod support;

mod against_mesa;
mod bad_input;
mod drivers;
mod elements;
mod endurance;
mod engine_choice;
mod extremes;
mod gpu_engine;
mod hit_rules;
mod host_bad_input;
mod host_exact;
mod host_state_restored;
mod host_visible;
mod id_picker;
mod layout;
mod legacy;
mod limits;
mod manual;
#[cfg(feature = "models")]
mod models;
mod rays;
mod record_rules;
mod regions;
#[cfg(target_os = "linux")]
mod scarce_memory;
mod shaders;
mod small_stack;
mod untrusted_drivers;
mod vertex_formats;
mod views;
