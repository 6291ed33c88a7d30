//! Text as editors and exporters save it.

use std::borrow::Cow;

use glam::DVec3;

use super::shapes::finite;

/// Decodes UTF-16 of either byte order, UTF-8 or, failing those, Latin-1. Every line ends in `\n`.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        Cow::Owned(String::from_utf16_lossy(&units))
    };
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] | rest @ [1..=255, 0, 1..=255, 0, ..] => {
            utf16(rest, u16::from_le_bytes)
        }
        [0xFE, 0xFF, rest @ ..] | rest @ [0, 1..=255, 0, 1..=255, ..] => {
            utf16(rest, u16::from_be_bytes)
        }
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => str::from_utf8(rest)
            .map_or_else(|_| rest.iter().copied().map(char::from).collect(), Cow::Borrowed),
    };
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

/// The lines that hold something, trimmed, with their numbers from 1.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    // Files that were joined have byte-order marks inside, and DOS ends one with Ctrl-Z.
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{1A}');
    let trimmed = text.lines().map(move |line| line.trim_matches(is_blank));
    (1..).zip(trimmed).filter(|(_, line)| !line.is_empty())
}

/// Splits a trimmed line into its first word and the rest.
pub fn statement(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()))
}

/// Reads the first three words as coordinates.
pub fn position(words: &str) -> Result<DVec3, String> {
    let mut words = words.split_whitespace();
    let mut coordinate = || {
        let word = words.next().ok_or("a vertex needs three coordinates")?;
        let number = word.parse().ok().filter(|number: &f64| number.is_finite());
        number.ok_or_else(|| format!("`{word}` is not a finite number such as -1.5"))
    };
    Ok(finite(DVec3::new(coordinate()?, coordinate()?, coordinate()?))?)
}
