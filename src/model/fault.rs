//! What is wrong with a file, and where.

use std::any::Any;
use std::fmt::Display;
use std::path::Path;

use crate::Error;
use crate::error::panic_message;

/// The place of a fault that no one part of the file is to blame for.
pub const WHOLE_FILE: &str = "";

/// Causes quote the file, where a word can be megabytes long.
const MAX_CHARACTERS: usize = 240;

pub struct Fault {
    place: String,
    cause: String,
}

/// Gives a failure its place, which is formatted only if there is one.
pub trait At<T> {
    fn at(self, place: impl Display) -> Result<T, Fault>;
}

impl<T, E: Display> At<T> for Result<T, E> {
    #[inline(always)]
    fn at(self, place: impl Display) -> Result<T, Fault> {
        self.map_err(|cause| Fault { place: place.to_string(), cause: cause.to_string() })
    }
}

impl Fault {
    pub fn from_panic(panic: &(dyn Any + Send)) -> Self {
        let message = panic_message(panic).unwrap_or("no reason");
        Self { place: WHOLE_FILE.into(), cause: format!("the reader gave up: {message}") }
    }

    pub fn in_file(self, path: &Path) -> Error {
        let place = (self.place != WHOLE_FILE).then(|| one_line(&self.place));
        Error::Model { path: path.into(), place, cause: one_line(&self.cause) }
    }
}

/// Makes text that quotes a file short, and spells out whatever a terminal would not just show.
pub fn one_line(text: &str) -> String {
    let words = text.split_whitespace().flat_map(|word| " ".chars().chain(word.chars())).skip(1);
    let mut line = String::new();
    for (count, character) in words.enumerate() {
        match character {
            _ if count == MAX_CHARACTERS => return line + "…",
            ' '..='~' => line.push(character),
            _ => line.extend(character.escape_debug()),
        }
    }
    line
}
