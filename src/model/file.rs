//! Reads a whole file, within a limit.

use std::fs;
use std::io::{Error, Result};
use std::path::Path;

/// The most bytes in a model file, or in all the buffers of a glTF file: 2 GiB.
pub const MAX_FILE_SIZE: u64 = 1 << 31;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    // A pipe or a device might never end.
    if !metadata.is_file() {
        return Err(Error::other("it is not a regular file"));
    }
    match metadata.len() {
        0 => Err(Error::other("it is empty")),
        1..=MAX_FILE_SIZE => fs::read(path),
        size => Err(Error::other(format!("it has {size} bytes, and the limit is {MAX_FILE_SIZE}"))),
    }
}
