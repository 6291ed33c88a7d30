//! Reads a whole file, within a limit.

use std::fs;
use std::io::{Error, Read, Result};
use std::path::Path;

use crate::geometry::memory::ask_for_huge_pages;

/// The greatest size in bytes of a model file, or of all the buffers of a glTF file together: 2
/// GiB.
pub const MAX_FILE_SIZE: u64 = 1 << 31;

/// `limit` is what is left of [`MAX_FILE_SIZE`].
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    // A pipe or a device might never end.
    if !metadata.is_file() {
        return Err(Error::other("it is not a regular file"));
    }
    check_size(metadata.len(), limit)?;
    let mut bytes: Vec<u8> = Vec::new();
    bytes.try_reserve_exact(metadata.len() as usize)?;
    ask_for_huge_pages(bytes.spare_capacity_mut());
    fs::File::open(path)?.read_to_end(&mut bytes).map(|_| bytes)
}

pub fn check_size(size: u64, limit: u64) -> Result<()> {
    match size {
        0 => Err(Error::other("it is empty")),
        size if size <= limit => Ok(()),
        size if size <= MAX_FILE_SIZE => {
            Err(Error::other(format!("its {size} bytes take the model past {MAX_FILE_SIZE}")))
        }
        size => Err(Error::other(format!("it has {size} bytes, and the limit is {MAX_FILE_SIZE}"))),
    }
}
