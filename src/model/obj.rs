//! Wavefront OBJ.
//!
//! The `tobj` crate skips points, takes a chain of segments for a polygon and reports no line
//! numbers, so the few statements that carry geometry are read here.

use std::collections::HashMap;
use std::sync::Arc;

use super::fault::{At, Fault};
use super::positions::Positions;
use super::shapes::{self, Kind, Shapes};
use super::words::{self, Words};
use super::{Contents, text};

#[derive(Default)]
struct Reader {
    positions: Positions,
    shapes: Shapes,
    /// A group can be left and taken up again.
    groups: HashMap<Arc<str>, usize>,
    object: Arc<str>,
    group: usize,
    /// The vertices that the shapes need, and the line that needs most: they may come later.
    needed: (usize, usize),
    /// Those of the current shape.
    corners: Vec<u32>,
}

pub fn read(bytes: &[u8], name: &str) -> Result<Contents, Fault> {
    let text = text::decode(bytes);
    let mut reader = Reader::default();
    reader.groups.insert("".into(), reader.shapes.group(name));

    if let Some(zero) = memchr::memchr(0, text.as_bytes()) {
        let line = words::lines(&text[..=zero]).last().map_or(1, |(number, _)| number);
        return Err("it holds a zero byte, so it is not OBJ text").at(format_args!("line {line}"));
    }

    let mut lines = words::lines(&text);
    let mut joined = String::new();
    while let Some((number, mut line)) = lines.next() {
        if line.ends_with('\\') && !line.starts_with('#') {
            line.clone_into(&mut joined);
            while joined.ends_with('\\') {
                joined.pop();
                joined.extend([" ", lines.next().map_or("", |(_, line)| line)]);
            }
            line = &joined;
        }
        reader.statement(line, number).at(format_args!("line {number}"))?;
    }

    let Reader { positions, shapes, needed: (needed, line), .. } = reader;
    let count = positions.len();
    if needed > count {
        return Err(format!("vertex {needed} is out of range: there are {count} vertices"))
            .at(format_args!("line {line}"));
    }
    shapes.or_point_cloud(name, positions)
}

impl Reader {
    fn statement(&mut self, line: &str, number: usize) -> Result<(), String> {
        let mut words = Words(line);
        let Some(keyword) = words.next() else { return Ok(()) };
        match keyword {
            "v" | "V" => self.positions.push(words.position()?)?,
            "f" | "F" | "fo" => self.shape(Kind::Face, words, number)?,
            "l" | "L" => self.shape(Kind::Line, words, number)?,
            "p" | "P" => self.shape(Kind::Point, words, number)?,
            "vn" | "vt" => {}
            "o" | "O" => {
                self.object = shapes::name(words.rest())?;
                self.enter("")?;
            }
            "g" | "G" => self.enter(words.rest())?,
            "curv" | "surf" => return Err("free-form geometry is not read: export a mesh".into()),
            // To skip a damaged vertex would shift every index after it.
            _ if !keyword.starts_with('#') && !is_keyword(keyword) => {
                return Err(format!("`{keyword}` is not an OBJ statement"));
            }
            _ => {}
        }
        Ok(())
    }

    fn enter(&mut self, group: &str) -> Result<(), String> {
        let name = match (&*self.object, group) {
            ("", name) | (name, "") => shapes::name(name),
            (object, group) if object == group => shapes::name(object),
            (object, group) => shapes::name(&format!("{object}/{group}")),
        };
        let start = |name: &Arc<str>| self.shapes.group(name.clone());
        self.group = *self.groups.entry(name?).or_insert_with_key(start);
        Ok(())
    }

    #[inline]
    fn shape(&mut self, kind: Kind, mut words: Words<'_>, line: usize) -> Result<(), String> {
        self.corners.clear();
        while let Some(number) = words.plain_whole() {
            self.add_corner(number.into(), line)?;
        }
        for word in words.take_while(|word| !word.starts_with('#')) {
            // A corner is `v`, `v/vt` or `v/vt/vn`.
            let (number, rest) = words::integer(word)
                .filter(|(_, rest)| matches!(rest.as_bytes(), [] | [b'/' | b'#', ..]))
                .ok_or_else(|| format!("`{word}` is not a vertex number"))?;
            self.add_corner(number, line)?;
            if rest.bytes().any(|byte| byte == b'#') {
                break;
            }
        }
        self.shapes.add(self.group, kind, &self.corners)
    }

    /// Adds the vertex with this number, which counts up from 1 or back from -1.
    #[inline(always)]
    fn add_corner(&mut self, number: i64, line: usize) -> Result<(), String> {
        let count = self.positions.len() as i64;
        let corner =
            u32::try_from(if number < 0 { count + number } else { number - 1 }).map_err(|_| {
                format!("vertex {number} is out of range: {count} come before it, numbered from 1")
            })?;
        if corner as usize >= self.needed.0 {
            self.needed = (corner as usize + 1, line);
        }
        self.corners.push(corner);
        Ok(())
    }
}

/// Whether a word has the form of a statement's name. Exporters add names of their own.
fn is_keyword(word: &str) -> bool {
    let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_name = !letters.is_empty() && letters.chars().all(|c| c.is_alphabetic() || c == '_');
    is_name && !matches!(letters, "v" | "f")
}
