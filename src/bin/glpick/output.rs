//! Printing: as text or as JSON, with nothing in it that could steer a terminal.

use std::io::{self, ErrorKind, Write};

use serde_json::Value;

use crate::Result;

/// The choice between text and JSON.
#[derive(clap::Args, Clone, Copy)]
pub struct Format {
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl Format {
    /// Prints an answer. Only the chosen form is made, since either can be long.
    pub fn print(
        self,
        json: impl FnOnce() -> Result<Value>,
        lines: impl FnOnce() -> Result<Vec<String>>,
    ) -> Result<()> {
        if !self.json {
            return print_lines(&lines()?);
        }
        // These characters can occur only within strings, where JSON has this escape for them.
        write(&(escaped(&json()?.to_string(), |code| format!("\\u{code:04x}")) + "\n"))
    }
}

/// Prints text, with each line made [`harmless`].
pub fn print_lines(lines: &[String]) -> Result<()> {
    write(&lines.iter().map(|line| harmless(line) + "\n").collect::<String>())
}

/// A reader that has gone away is no error.
fn write(text: &str) -> Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("cannot print the answer: {error}").into())
        }
        _ => Ok(()),
    }
}

/// One line, with control characters and changes of writing direction spelled out.
pub fn harmless(text: &str) -> String {
    escaped(text, |code| format!("\\u{{{code:x}}}"))
}

fn escaped(text: &str, spell: fn(u32) -> String) -> String {
    let steers = |letter: char| {
        letter.is_control()
            || matches!(u32::from(letter), 0x61c | 0x200e | 0x200f | 0x2028..=0x202e | 0x2066..=0x2069)
    };
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars() {
        if steers(letter) { plain.push_str(&spell(letter.into())) } else { plain.push(letter) }
    }
    plain
}

/// Lines whose cells stand in columns. The first row is the heading.
pub fn table(heading: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Vec<String> {
    let heading: Vec<String> = heading.iter().map(ToString::to_string).collect();
    let rows: Vec<Vec<String>> = [heading].into_iter().chain(rows).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: Vec<usize> = (0..rows[0].len()).filter_map(width).collect();
    let line = |row: &Vec<String>| {
        let pad = |(cell, width): (&String, &usize)| {
            cell.clone() + &" ".repeat(width + 2 - cell.chars().count())
        };
        row.iter().zip(&widths).map(pad).collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

/// A [`table`] of hits, or a line that says that there are none.
pub fn hit_table(heading: &[&str], rows: Vec<Vec<String>>) -> Vec<String> {
    if rows.is_empty() { vec!["no hits".to_owned()] } else { table(heading, rows) }
}
