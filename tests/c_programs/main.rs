//! C and C++ programs, compiled against the library as `make install` leaves it.
//!
//! The driver's fixed-function pipeline is their oracle, so some fail on Mesa 25.0. That version
//! gives a listed vertex the colour that follows it in the list, not the caller's, and crashes in
//! selection when generic attribute 0 is enabled beside the old vertex array.

mod abuse;
mod against_driver;
#[path = "../demos/example.rs"]
pub mod example;
mod habits;
mod headers;
pub mod installed;
mod legal;
mod linked;
mod manual;
mod package;
mod pictures;
mod pixels;
mod ports;
mod preload;
#[path = "../support/random.rs"]
pub mod random;
mod rare;
mod recording;
mod released;
mod robot_arm;
mod rules;
mod shading;
mod silence;
#[path = "../support/xvfb.rs"]
pub mod xvfb;
