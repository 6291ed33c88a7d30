//! A PLY file's header: its elements, and which of their properties tell of geometry.

use crate::model::fault::{At, Fault};
use crate::model::words::Words;

const END: &str = "end_header";

#[derive(Clone, Copy, PartialEq)]
pub enum Encoding {
    Text,
    LittleEndian,
    BigEndian,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scalar {
    /// Of this many bytes.
    Signed(usize),
    Unsigned(usize),
    Single,
    Double,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// A vertex's x, y or z, or an edge's first or second vertex.
    Field(usize),
    /// The indices of a face or a strip.
    Corners,
    Ignored,
}

pub struct Property {
    /// For a list, the type of its length.
    pub length: Option<Scalar>,
    pub scalar: Scalar,
    pub role: Role,
}

pub struct Element<'a> {
    pub name: &'a str,
    pub count: usize,
    pub properties: Vec<Property>,
}

pub struct Header<'a> {
    pub encoding: Encoding,
    pub elements: Vec<Element<'a>>,
}

impl Element<'_> {
    pub fn has(&self, role: Role) -> bool {
        self.properties.iter().any(|property| property.role == role)
    }
}

impl<'a> Header<'a> {
    /// Takes the lines up to `end_header`.
    pub fn read(lines: &mut impl Iterator<Item = (usize, &'a str)>) -> Result<Self, Fault> {
        if !lines.next().is_some_and(|(_, line)| line.eq_ignore_ascii_case("ply")) {
            return Err("it does not begin with `ply`").at("header");
        }
        let (mut encoding, mut elements) = (None, Vec::<Element<'a>>::new());
        let mut has_vertices = false;
        for (number, line) in lines {
            let place = format_args!("line {number}");
            let misplaced = || format!("`{line}` does not belong in a PLY header");
            let repeated = || Err(format!("`{line}` repeats a name")).at(place);
            match Words(line).take(6).collect::<Vec<_>>()[..] {
                [END] => {
                    let encoding = encoding.ok_or("it has no `format` line").at("header")?;
                    return Ok(Self { encoding, elements });
                }
                ["format", "ascii", ..] => encoding = Some(Encoding::Text),
                ["format", "binary_little_endian", ..] => encoding = Some(Encoding::LittleEndian),
                ["format", "binary_big_endian", ..] => encoding = Some(Encoding::BigEndian),
                ["element", "vertex", _] if has_vertices => return repeated(),
                ["element", name, count] => {
                    let count = count.parse().map_err(|_| misplaced()).at(place)?;
                    has_vertices |= name == "vertex";
                    elements.push(Element { name, count, properties: Vec::new() });
                }
                ["property", ref words @ ..] => {
                    let element = elements.last_mut().ok_or_else(misplaced).at(place)?;
                    let property =
                        Property::of(element.name, words).ok_or_else(misplaced).at(place)?;
                    if property.role != Role::Ignored && element.has(property.role) {
                        return repeated();
                    }
                    element.properties.push(property);
                }
                ["format" | "element", ..] => return Err(misplaced()).at(place),
                // A comment, which some exporters do not mark as one.
                _ => {}
            }
        }
        Err("the file ends before `end_header`").at("header")
    }
}

impl Property {
    fn of(element: &str, words: &[&str]) -> Option<Self> {
        let (length, scalar, name) = match *words {
            ["list", length, scalar, name] => {
                (Some(Scalar::of(length)?), Scalar::of(scalar)?, name)
            }
            [scalar, name, ..] => (None, Scalar::of(scalar)?, name),
            _ => return None,
        };
        let role = match (element, name, length) {
            ("vertex", "x", None) | ("edge", "vertex1", None) => Role::Field(0),
            ("vertex", "y", None) | ("edge", "vertex2", None) => Role::Field(1),
            ("vertex", "z", None) => Role::Field(2),
            ("face" | "tristrips", "vertex_index" | "vertex_indices", Some(_)) => Role::Corners,
            _ => Role::Ignored,
        };
        Some(Self { length, scalar, role })
    }
}

impl Scalar {
    fn of(word: &str) -> Option<Self> {
        Some(match word {
            "char" | "int8" => Self::Signed(1),
            "uchar" | "uint8" => Self::Unsigned(1),
            "short" | "int16" => Self::Signed(2),
            "ushort" | "uint16" => Self::Unsigned(2),
            "int" | "int32" => Self::Signed(4),
            "uint" | "uint32" => Self::Unsigned(4),
            "int64" => Self::Signed(8),
            "uint64" => Self::Unsigned(8),
            "float" | "float32" => Self::Single,
            "double" | "float64" => Self::Double,
            _ => return None,
        })
    }
}

/// The header and the body of a binary file. The body's first byte may look like a line end.
pub fn split_binary(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (mut length, mut is_binary, mut has_line_feeds) = (0, false, false);
    for line in bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r') {
        length += line.len();
        let words = line.trim_ascii();
        is_binary |= words.strip_prefix(b"format").is_some_and(|rest| rest.contains(&b'_'));
        if words == END.as_bytes() {
            let goes_on =
                line.ends_with(b"\r") && has_line_feeds && bytes.get(length) == Some(&b'\n');
            return is_binary.then(|| bytes.split_at(length + usize::from(goes_on)));
        }
        has_line_feeds |= line.ends_with(b"\n");
    }
    None
}
