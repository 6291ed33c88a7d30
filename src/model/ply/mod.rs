//! PLY, as text or binary of either byte order.
//!
//! The crates for it refuse the names, numbers and line ends of common exporters, and make a map of
//! values for each row, so it is read here.

mod header;
mod rows;

use glam::DVec3;

use self::header::{Element, Encoding, Header, Role, split_binary};
use self::rows::{Binary, Rows, Text};
use super::fault::{At, Fault};
use super::positions::Positions;
use super::shapes::{Kind, Shapes, check_indices};
use super::words::{self, Words};
use super::{Contents, text};

/// What ends one strip of a `tristrips` element and starts the next. A file writes it as −1.
const RESTART: u32 = u32::MAX;
const BAD_INDICES: &str = "its vertex indices are missing or negative";

pub fn read(bytes: &[u8], name: &str) -> Result<Contents, Fault> {
    let binary = split_binary(bytes);
    let text = text::decode(binary.map_or(bytes, |(header, _)| header));
    let mut lines = words::lines(&text);
    let Header { encoding, elements } = Header::read(&mut lines)?;

    let vertices = elements.iter().find(|it| it.name == "vertex").map_or(0, |it| it.count);
    let mut reader = Reader { vertices, ..Reader::default() };
    reader.group = reader.shapes.group(name);
    let body = binary.map_or(&[][..], |(_, body)| body);
    match encoding {
        Encoding::LittleEndian => reader.read(&elements, &mut Binary::<false>(body))?,
        Encoding::BigEndian => reader.read(&elements, &mut Binary::<true>(body))?,
        Encoding::Text => {
            reader.read(&elements, &mut Text { lines: &mut lines, line: 0, words: Words("") })?;
        }
    }
    if let Some((number, _)) = lines.next() {
        return Err("there are more rows than the header claims").at(format_args!("line {number}"));
    }
    if reader.positions.len() != vertices {
        return Err("the vertices have no properties").at("header");
    }
    reader.shapes.or_point_cloud(name, reader.positions)
}

#[derive(Default)]
struct Reader {
    /// How many the header claims.
    vertices: usize,
    positions: Positions,
    shapes: Shapes,
    group: usize,
    /// What the current row tells.
    fields: [f64; 3],
    corners: Vec<u32>,
}

type Use = fn(&mut Reader) -> Result<(), String>;

impl Reader {
    fn read(&mut self, elements: &[Element<'_>], rows: &mut impl Rows) -> Result<(), Fault> {
        // Rows with no properties take no room, so nothing else would bound their count.
        for element in elements.iter().filter(|element| !element.properties.is_empty()) {
            let (Element { name, count, .. }, use_row) = (element, use_of(element));
            for number in 0..*count {
                let place = format_args!("{name} {number}");
                if !rows.begin() {
                    return Err(format!("the file ends here, and the header claims {count}"))
                        .at(place);
                }
                let in_line = |line: Option<usize>, cause: String| match line {
                    Some(line) => format!("line {line}: {cause}"),
                    None => cause,
                };
                self.read_row(element, rows)
                    .map_err(|cause| in_line(rows.line(), cause))
                    .at(place)?;
                use_row(self).at(place)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn read_row(&mut self, element: &Element<'_>, rows: &mut impl Rows) -> Result<(), String> {
        self.corners.clear();
        for property in &element.properties {
            let length = match property.length {
                Some(scalar) => whole(rows.number(scalar)?).ok_or("a list's length is no count")?,
                None => 1,
            };
            for _ in 0..length {
                match property.role {
                    Role::Field(at) => self.fields[at] = rows.number(property.scalar)?,
                    Role::Corners => {
                        let index = rows.number(property.scalar)?;
                        self.corners
                            .push(whole(index).unwrap_or(RESTART - u32::from(index != -1.0)));
                    }
                    Role::Ignored => rows.skip(property.scalar)?,
                }
            }
        }
        rows.end()
    }

    #[inline(always)]
    fn add(&mut self, kind: Kind) -> Result<(), String> {
        check(&self.corners, self.vertices)?;
        self.shapes.add(self.group, kind, &self.corners)
    }

    /// A strip joins its runs with triangles that repeat a vertex, which are no faces.
    fn add_strips(&mut self) -> Result<(), String> {
        for strip in self.corners.split(|&corner| corner == RESTART) {
            check(strip, self.vertices)?;
            for (n, three) in strip.windows(3).enumerate() {
                let face @ [a, b, c] = [three[n % 2], three[1 - n % 2], three[2]];
                if a != b && b != c && c != a {
                    self.shapes.add(self.group, Kind::Face, &face)?;
                }
            }
        }
        Ok(())
    }
}

/// What is done with each row of an element.
fn use_of(element: &Element<'_>) -> Use {
    let has_fields = |count: usize| (0..count).all(|at| element.has(Role::Field(at)));
    match element.name {
        "vertex" if has_fields(3) => |it| Ok(it.positions.push(DVec3::from(it.fields))?),
        "vertex" => |_| Err("a vertex needs the properties x, y and z".into()),
        "face" if element.has(Role::Corners) => |it| it.add(Kind::Face),
        "tristrips" if element.has(Role::Corners) => Reader::add_strips,
        "edge" if has_fields(2) => |it| {
            it.corners.extend(it.fields[..2].iter().map(|&end| whole(end).unwrap_or(RESTART)));
            it.add(Kind::Line)
        },
        "face" | "tristrips" | "edge" => |_| Err(BAD_INDICES.into()),
        _ => |_| Ok(()),
    }
}

#[inline]
fn whole(number: f64) -> Option<u32> {
    Some(number as u32).filter(|&whole| f64::from(whole) == number)
}

/// An index that was negative, or no whole number, has been read as one of the two greatest.
#[inline(always)]
fn check(corners: &[u32], vertices: usize) -> Result<(), String> {
    let is_unread = |&corner: &u32| corner >= RESTART - 1;
    check_indices(corners, vertices.min(RESTART as usize - 1))
        .map_err(|cause| if corners.iter().any(is_unread) { BAD_INDICES.into() } else { cause })
}
