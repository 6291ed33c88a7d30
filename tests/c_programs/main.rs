//! C and C++ programs, compiled against the library as `make install` leaves it.

pub mod installed;
mod rules;
