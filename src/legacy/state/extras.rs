//! The vertex attributes that only the picture reads, and few programs give.
//!
//! They travel apart from [`Attributes`](crate::legacy::vertex::Attributes), which selection copies.

use glam::Vec4;

/// How many there are: the coordinates of three more texture units, and the two below.
pub(crate) const EXTRAS: usize = 5;
pub(crate) const SECONDARY_COLOUR: usize = 3;
pub(crate) const FOG_COORD: usize = 4;

pub(crate) type Extras = [Vec4; EXTRAS];

/// Those that an array or a display list sets. The others keep their current values.
pub(crate) type GivenExtras = [Option<Vec4>; EXTRAS];

pub(crate) const INITIAL_EXTRAS: Extras = [Vec4::W; EXTRAS];
