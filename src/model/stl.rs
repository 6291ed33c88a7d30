//! STL, as text or binary.
//!
//! The `stl_io` crate stops after the first solid, drops its name and takes a binary file that
//! begins with "solid" for text, so both forms are read here.

use glam::{DVec3, Vec3};

use super::fault::{At, Fault};
use super::shapes::{self, Kind, Shapes, finite};
use super::{Part, text};

const COMMENT_BYTES: usize = 80;
const HEADER_BYTES: usize = COMMENT_BYTES + 4;
const NORMAL_BYTES: usize = 12;
const FACET_BYTES: usize = 50;

pub fn read(bytes: &[u8], name: &str) -> Result<Vec<Part>, Fault> {
    let count = bytes.get(COMMENT_BYTES..).and_then(<[u8]>::first_chunk);
    let count = count.map(|&count| u32::from_le_bytes(count) as usize);
    let body = bytes.get(HEADER_BYTES..).unwrap_or_default();
    let (facets, _) = body.as_chunks::<FACET_BYTES>();

    // The first word proves nothing. A count that fits the length does, and so do zero bytes.
    if count != Some(facets.len()) {
        let start = text::decode(&bytes[..bytes.len().min(1024)]);
        let first = text::lines(&start).next().map_or("", |(_, line)| line);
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

fn read_binary(facets: &[[u8; FACET_BYTES]], name: &str) -> Result<Vec<Part>, Fault> {
    let mut shapes = Shapes::default();
    let solid = shapes.group(name);
    let mut positions = Vec::with_capacity(3 * facets.len());
    for (number, facet) in facets.iter().enumerate() {
        let place = format_args!("facet {number}");
        let first = positions.len() as u32;
        for corner in facet[NORMAL_BYTES..].as_chunks().0.as_chunks::<3>().0 {
            let position = Vec3::from_array(corner.map(f32::from_le_bytes));
            positions.push(finite(position.as_dvec3()).at(place)?);
        }
        shapes.add(solid, Kind::Face, &[first, first + 1, first + 2]).at(place)?;
    }
    shapes.into_parts(&positions)
}

#[derive(Default)]
struct TextReader {
    positions: Vec<DVec3>,
    shapes: Shapes,
    solid: Option<usize>,
    facet: Option<Vec<u32>>,
}

fn read_text(text: &str, name: &str) -> Result<Vec<Part>, Fault> {
    let mut reader = TextReader::default();
    let mut last = 1;
    for (number, line) in text::lines(text) {
        reader.statement(line, name).at(format_args!("line {number}"))?;
        last = number;
    }
    if reader.solid.is_some() {
        return Err("the file ends before `endsolid`").at(format_args!("line {last}"));
    }
    reader.shapes.into_parts(&reader.positions)
}

impl TextReader {
    fn statement(&mut self, line: &str, unnamed: &str) -> Result<(), String> {
        let (keyword, rest) = text::statement(line);
        match (keyword.to_ascii_lowercase().as_str(), self.solid, &mut self.facet) {
            ("solid", None, _) => {
                let name = shapes::name(if rest.is_empty() { unnamed } else { rest })?;
                self.solid = Some(self.shapes.group(name));
            }
            ("facet", Some(_), None) => self.facet = Some(Vec::new()),
            ("vertex", _, Some(corners)) => {
                corners.push(self.positions.len() as u32);
                self.positions.push(text::position(rest)?);
            }
            ("endfacet", Some(solid), Some(corners)) => {
                self.shapes.add(solid, Kind::Face, corners)?;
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
