//! PLY, as text or binary of either byte order.

use std::collections::HashSet;

use glam::DVec3;
use ply_rs_bw::parser::{Parser, Reader};
use ply_rs_bw::ply::{
    ElementDef, Encoding, Header, Property, PropertyAccess, PropertyAccessResult,
};

use super::fault::{At, Fault};
use super::shapes::{Kind, Shapes, finite, in_range};
use super::{Part, text};

const END_OF_HEADER: &str = "end_header";

/// What a vertex, a face or an edge says about geometry.
#[derive(Default)]
struct Row {
    coordinates: [Option<f64>; 3],
    corners: Option<Vec<u32>>,
    ends: [Option<f64>; 2],
}

impl PropertyAccess for Row {
    fn new() -> Self {
        Self::default()
    }

    fn set_property(&mut self, name: &str, property: Property) -> PropertyAccessResult {
        let number = match property {
            Property::Double(number) => Some(number),
            Property::Int(number) => Some(number.into()),
            Property::UInt(number) => Some(number.into()),
            _ => property.to_f32_lossy().map(f64::from),
        };
        match name {
            "x" => self.coordinates[0] = number,
            "y" => self.coordinates[1] = number,
            "z" => self.coordinates[2] = number,
            "vertex1" => self.ends[0] = number,
            "vertex2" => self.ends[1] = number,
            "vertex_index" | "vertex_indices" => self.corners = property.to_u32_list(),
            _ => return PropertyAccessResult::Ignored,
        }
        PropertyAccessResult::Set
    }
}

pub fn read(bytes: &[u8], name: &str) -> Result<Vec<Part>, Fault> {
    let parser = Parser::<Row>::new();
    let binary = split_binary(bytes);
    let text = text::decode(binary.map_or(bytes, |(header, _)| header));
    let mut lines = text::lines(&text);
    let header = read_header(&parser, &mut lines)?;

    let mut body = binary.map_or(&[][..], |(_, body)| body);
    let mut next_row = |element: &ElementDef| {
        let row = match header.encoding {
            Encoding::Ascii => {
                let (number, line) = lines.next()?;
                let row = parser.read_ascii_element(line, element);
                return Some(row.map_err(|cause| format!("line {number}: {cause}")));
            }
            Encoding::BinaryBigEndian => parser.read_big_endian_element(&mut body, element),
            Encoding::BinaryLittleEndian => parser.read_little_endian_element(&mut body, element),
        };
        (row.is_ok() || !body.is_empty()).then(|| row.map_err(|cause| cause.to_string()))
    };

    let vertices = header.elements.get("vertex").map_or(0, |element| element.count);
    let mut positions = Vec::new();
    let mut shapes = Shapes::default();
    let group = shapes.group(name);
    // Rows with no properties take no room, so nothing else would bound their count.
    for element in header.elements.values().filter(|element| !element.properties.is_empty()) {
        let ElementDef { name, count, .. } = element;
        for number in 0..*count {
            let place = format_args!("{name} {number}");
            let ended = || Err(format!("the file ends here, and the header claims {count}"));
            let row = next_row(element).unwrap_or_else(ended).at(place)?;
            let (kind, corners) = match name.as_str() {
                "vertex" => {
                    positions.push(row.position().at(place)?);
                    continue;
                }
                "face" => (Kind::Face, row.corners),
                "edge" => (Kind::Line, row.edge()),
                "tristrips" => return Err("strips are not read: export faces").at(place),
                _ => continue,
            };
            let corners = corners.ok_or("its vertex indices are missing or negative").at(place)?;
            for &corner in &corners {
                in_range(corner, vertices).at(place)?;
            }
            shapes.add(group, kind, &corners).at(place)?;
        }
    }
    if let Some((number, _)) = lines.next() {
        return Err("there are more rows than the header claims").at(format_args!("line {number}"));
    }
    if positions.len() != vertices {
        return Err("the vertices have no properties").at("header");
    }
    shapes.or_point_cloud(name, vertices).into_parts(&positions)
}

impl Row {
    fn position(&self) -> Result<DVec3, &'static str> {
        match self.coordinates {
            [Some(x), Some(y), Some(z)] => finite(DVec3::new(x, y, z)),
            _ => Err("a vertex needs the properties x, y and z"),
        }
    }

    fn edge(&self) -> Option<Vec<u32>> {
        let index = |end: f64| Some(end as u32).filter(|&index| f64::from(index) == end);
        self.ends.iter().map(|&end| index(end?)).collect()
    }
}

/// The header and the body of a binary file. The body's first byte may look like a line end.
fn split_binary(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (mut length, mut is_binary) = (0, false);
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        length += line.len();
        let line = line.trim_ascii();
        is_binary |= line.strip_prefix(b"format").is_some_and(|rest| rest.contains(&b'_'));
        if line == END_OF_HEADER.as_bytes() {
            return is_binary.then(|| bytes.split_at(length));
        }
    }
    None
}

fn read_header<'a>(
    parser: &Parser<Row>,
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<Header, Fault> {
    let mut header = String::new();
    let (mut elements, mut properties) = (HashSet::new(), HashSet::new());
    for (number, line) in lines {
        // The parser is stricter about comments than exporters are.
        if line.starts_with("comment") || line.starts_with("obj_info") {
            continue;
        }
        let place = format_args!("line {number}");
        let misplaced = |_| format!("`{line}` does not belong in a PLY header");
        parser.read_header_line(line).map_err(misplaced).at(place)?;
        // The parser would keep one of two namesakes, and so misread all that follows it.
        let is_new = match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["element", name, ..] => {
                properties = HashSet::new();
                elements.insert(name)
            }
            ["property", .., name] => properties.insert(name),
            _ => true,
        };
        if !is_new {
            return Err(format!("`{line}` repeats a name")).at(place);
        }
        header.extend([line, "\n"]);
        if line == END_OF_HEADER {
            return parser.read_header(&mut Reader::new(header.as_bytes())).at("header");
        }
    }
    Err("the file ends before `end_header`").at("header")
}
