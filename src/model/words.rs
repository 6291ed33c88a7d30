//! Lines, words and numbers, read quickly enough for files of hundreds of megabytes.

use glam::DVec3;

/// The lines that hold something, trimmed, with their numbers from 1. They may end in LF, CR or
/// both.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    // Files that were joined have byte-order marks inside, and DOS ends one with Ctrl-Z.
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{1A}');
    let (mut rest, mut number) = (text, 0);
    std::iter::from_fn(move || {
        while !rest.is_empty() {
            let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
            let (line, after) = rest.split_at(end);
            rest = &after[if after.starts_with("\r\n") { 2 } else { after.len().min(1) }..];
            number += 1;
            let line = match line.trim_ascii().as_bytes() {
                [b'!'..=b'~', .., b'!'..=b'~'] => line.trim_ascii(),
                _ => line.trim_matches(is_blank),
            };
            if !line.is_empty() {
                return Some((number, line));
            }
        }
        None
    })
}

/// What is left of a line. Any white space parts its words.
#[derive(Clone, Copy)]
pub struct Words<'a>(pub &'a str);

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let rest = self.0.trim_ascii_start();
        let end = rest.bytes().position(|byte| !byte.is_ascii_graphic()).unwrap_or(rest.len());
        let word;
        (word, self.0) = match rest.as_bytes().get(end) {
            None | Some(b' ' | b'\t') => rest.split_at(end),
            Some(_) => split_slowly(rest),
        };
        (!word.is_empty()).then_some(word)
    }
}

#[cold]
fn split_slowly(rest: &str) -> (&str, &str) {
    let rest = rest.trim_start();
    rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()))
}

impl<'a> Words<'a> {
    pub fn rest(self) -> &'a str {
        self.0.trim()
    }

    /// Reads three words as coordinates. A `#` starts a comment.
    #[inline]
    pub fn position(&mut self) -> Result<DVec3, String> {
        let mut coordinate = || {
            let word = self.next().filter(|word| !word.starts_with('#'));
            let word = word.ok_or("a vertex needs three coordinates")?;
            real(word).or_else(|failure| word.split_once('#').map_or(Err(failure), |it| real(it.0)))
        };
        Ok(DVec3::new(coordinate()?, coordinate()?, coordinate()?))
    }
}

/// A number with a point, or a NaN or an infinity as any C library prints it.
#[inline]
pub fn real(word: &str) -> Result<f64, String> {
    word.parse().or_else(|_| {
        let lower = word.trim_start_matches(['+', '-']).to_ascii_lowercase();
        let is_lost = ["nan(", "1.#ind", "1.#inf", "1.#qnan", "1.#snan"]
            .iter()
            .any(|it| lower.starts_with(it));
        is_lost.then_some(f64::NAN).ok_or_else(|| format!("`{word}` is not a number such as -1.5"))
    })
}

/// The whole number that a word starts with, if that is below 2⁴⁰, and the rest of the word.
#[inline]
pub fn integer(word: &str) -> Option<(i64, &str)> {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    let (mut value, mut length) = (0i64, 0);
    for digit in digits.bytes().take_while(u8::is_ascii_digit) {
        (value, length) = (value * 10 + i64::from(digit - b'0'), length + 1);
        if value >= 1 << 40 {
            return None;
        }
    }
    (length > 0).then(|| (if word.starts_with('-') { -value } else { value }, &digits[length..]))
}
