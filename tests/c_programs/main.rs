//! C and C++ programs, compiled against the library as `make install` leaves it.

mod against_driver;
mod headers;
pub mod installed;
mod package;
mod rules;
