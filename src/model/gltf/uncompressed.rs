//! Stands in for `compressed.rs` where that feature is off. A file that needs a decoder is refused,
//! and one that has its data uncompressed too is read from that.

use std::convert::Infallible;

use super::accessors::Accessor;
use super::buffers::Document;
use super::json::Json;

pub const EXTENSIONS: &[&str] = &[];

pub fn meshopt_of(_: Json<'_>) -> Option<Json<'_>> {
    None
}

pub fn decode_meshopt(_: &Document<'_>, _: Json<'_>, _: &[u8]) -> Result<Vec<u8>, String> {
    Err("meshopt needs the Cargo feature `compressed`".into())
}

/// There is no such value.
pub struct Draco<'a>(&'a Infallible);

impl Draco<'_> {
    pub fn of(_: &Document<'_>, _: Json<'_>) -> Result<Option<Self>, String> {
        Ok(None)
    }

    pub fn indices(&self) -> Vec<u32> {
        match *self.0 {}
    }

    pub fn values<const N: usize>(
        &self,
        _: &str,
        _: &Accessor<'_>,
    ) -> Result<Option<Vec<[f32; N]>>, String> {
        match *self.0 {}
    }
}
