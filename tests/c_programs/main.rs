//! C and C++ programs, compiled against the library as `make install` leaves it.

mod against_driver;
#[path = "../demos/example.rs"]
pub mod example;
mod headers;
pub mod installed;
mod package;
mod pictures;
mod ports;
mod preload;
mod robot_arm;
mod rules;
#[path = "../support/xvfb.rs"]
pub mod xvfb;
