//! STL, as text or binary.
//!
//! The `stl_io` crate stops after the first solid, drops its name and takes a binary file that
//! begins with "solid" for text, so both forms are read here.

use glam::Vec3;

use super::fault::{At, Fault};
use super::positions::Positions;
use super::shapes::{self, Kind, Shapes};
use super::words::{self, Words};
use super::{Contents, text};
use crate::Mode;
use crate::geometry::threads::tabulate;

const COMMENT_BYTES: usize = 80;
const HEADER_BYTES: usize = COMMENT_BYTES + 4;
const NORMAL_BYTES: usize = 12;
const FACET_BYTES: usize = 50;

pub fn read(bytes: &[u8], name: &str) -> Result<Contents, Fault> {
    let count = bytes.get(COMMENT_BYTES..).and_then(<[u8]>::first_chunk);
    let count = count.map(|&count| u32::from_le_bytes(count) as usize);
    let body = bytes.get(HEADER_BYTES..).unwrap_or_default();
    let (facets, _) = body.as_chunks::<FACET_BYTES>();

    // The first word proves nothing. A count that fits the length does, and so do zero bytes.
    if count != Some(facets.len()) {
        let start = text::decode(&bytes[..bytes.len().min(1024)]);
        let first = words::lines(&start).next().map_or("", |(_, line)| line);
        if first.to_ascii_lowercase().starts_with("solid") && !start.contains('\0') {
            return read_text(&text::decode(bytes), name);
        }
    }
    let length = bytes.len();
    let end = format_args!("byte {length}");
    let count = count.ok_or("the file ends inside its header").at(end)?;
    if count > facets.len() || (count == 0 && !facets.is_empty()) {
        let held = facets.len();
        return Err(format!("the header claims {count} facets, and the file holds {held}")).at(end);
    }
    read_binary(&facets[..count], name)
}

fn read_binary(facets: &[[u8; FACET_BYTES]], name: &str) -> Result<Contents, Fault> {
    let corners = tabulate(3 * facets.len(), |at| {
        let numbers = &facets[at / 3][NORMAL_BYTES..].as_chunks().0[3 * (at % 3)..];
        Vec3::from_array([0, 1, 2].map(|axis| f32::from_le_bytes(numbers[axis])))
    });
    shapes::in_their_order(name, Mode::Triangles, Positions::Single(corners))
}

#[derive(Default)]
struct TextReader {
    positions: Positions,
    shapes: Shapes,
    solid: Option<usize>,
    /// The first vertex of the facet that is open.
    facet: Option<u32>,
    corners: Vec<u32>,
}

fn read_text(text: &str, name: &str) -> Result<Contents, Fault> {
    let mut reader = TextReader::default();
    let mut last = 1;
    for (number, line) in words::lines(text) {
        reader.statement(line, name).at(format_args!("line {number}"))?;
        last = number;
    }
    if reader.solid.is_some() {
        return Err("the file ends before `endsolid`").at(format_args!("line {last}"));
    }
    reader.shapes.into_contents(reader.positions)
}

impl TextReader {
    fn statement(&mut self, line: &str, unnamed: &str) -> Result<(), String> {
        let mut words = Words(line);
        let keyword = words.next().unwrap_or_default();
        let lower = match keyword.bytes().any(|byte| byte.is_ascii_uppercase()) {
            true => &keyword.to_ascii_lowercase(),
            false => keyword,
        };
        match (lower, self.solid, self.facet) {
            ("vertex", _, Some(_)) => self.positions.push(words.position()?)?,
            ("solid", None, _) => {
                let name = Some(words.rest()).filter(|name| !name.is_empty()).unwrap_or(unnamed);
                self.solid = Some(self.shapes.group(shapes::name(name)?));
            }
            ("facet", Some(_), None) => self.facet = Some(self.positions.len() as u32),
            ("endfacet", Some(solid), Some(first)) => {
                self.corners.clear();
                self.corners.extend(first..self.positions.len() as u32);
                self.shapes.add(solid, Kind::Face, &self.corners)?;
                self.facet = None;
            }
            ("endsolid" | "end", Some(_), None) => self.solid = None,
            ("outer" | "endloop", _, Some(_)) | ("color", Some(_), _) => {}
            (_, None, _) => return Err(format!("expected `solid`, found `{keyword}`")),
            (_, _, None) => return Err(format!("expected `facet`, found `{keyword}`")),
            _ => return Err(format!("expected `vertex` or `endfacet`, found `{keyword}`")),
        }
        Ok(())
    }
}
