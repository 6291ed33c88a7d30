//! Wavefront OBJ.
//!
//! The `tobj` crate skips points, takes a chain of segments for a polygon and reports no line
//! numbers, so the few statements that carry geometry are read here.

use std::collections::HashMap;
use std::sync::Arc;

use glam::DVec3;

use super::fault::{At, Fault};
use super::shapes::{self, Kind, Shapes};
use super::{Part, text};

#[derive(Default)]
struct Reader {
    positions: Vec<DVec3>,
    shapes: Shapes,
    /// A group can be left and taken up again.
    groups: HashMap<Arc<str>, usize>,
    object: Arc<str>,
    group: usize,
    /// The vertices that the shapes need, and the line that needs most: they may come later.
    needed: (usize, usize),
}

pub fn read(bytes: &[u8], name: &str) -> Result<Vec<Part>, Fault> {
    let text = text::decode(bytes);
    let mut reader = Reader::default();
    reader.groups.insert("".into(), reader.shapes.group(name));

    let mut lines = text::lines(&text);
    let mut joined = String::new();
    while let Some((number, line)) = lines.next() {
        joined.clear();
        joined.push_str(line);
        while !joined.starts_with('#') && joined.ends_with('\\') {
            joined.pop();
            joined.extend([" ", lines.next().map_or("", |(_, line)| line)]);
        }
        reader.statement(&joined, number).at(format_args!("line {number}"))?;
    }

    let Reader { positions, shapes, needed: (needed, line), .. } = reader;
    let count = positions.len();
    if needed > count {
        return Err(format!("vertex {needed} is out of range: there are {count} vertices"))
            .at(format_args!("line {line}"));
    }
    shapes.or_point_cloud(name, count).into_parts(&positions)
}

impl Reader {
    fn statement(&mut self, line: &str, number: usize) -> Result<(), String> {
        if line.contains('\0') {
            return Err("it holds a zero byte, so it is not OBJ text".into());
        }
        let (keyword, rest) = text::statement(line);
        let numbers = rest.split('#').next().unwrap_or(rest);
        match keyword {
            "v" | "V" => self.positions.push(text::position(numbers)?),
            "f" | "F" | "fo" => self.shape(Kind::Face, numbers, number)?,
            "l" | "L" => self.shape(Kind::Line, numbers, number)?,
            "p" | "P" => self.shape(Kind::Point, numbers, number)?,
            "o" | "O" => {
                self.object = shapes::name(rest)?;
                self.enter("")?;
            }
            "g" | "G" => self.enter(rest)?,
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

    fn shape(&mut self, kind: Kind, words: &str, line: usize) -> Result<(), String> {
        let corners = words.split_whitespace().map(|word| self.corner(word));
        let corners = corners.collect::<Result<Vec<_>, _>>()?;
        let needed = corners.iter().max().map_or(0, |&index| index as usize + 1);
        if needed > self.needed.0 {
            self.needed = (needed, line);
        }
        self.shapes.add(self.group, kind, &corners)
    }

    /// Reads `v`, `v/vt` or `v/vt/vn`, where `v` counts up from 1 or back from -1.
    fn corner(&self, word: &str) -> Result<u32, String> {
        let vertex = word.split('/').next().unwrap_or(word);
        let number: i64 = vertex.parse().map_err(|_| format!("`{word}` is not a vertex number"))?;
        let count = self.positions.len() as i64;
        u32::try_from(if number < 0 { count + number } else { number - 1 }).map_err(|_| {
            format!("vertex {number} is out of range: {count} come before it, numbered from 1")
        })
    }
}

/// Whether a word has the form of a statement's name. Exporters add names of their own.
fn is_keyword(word: &str) -> bool {
    let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_name = !letters.is_empty() && letters.chars().all(|c| c.is_alphabetic() || c == '_');
    is_name && !matches!(letters, "v" | "f")
}
