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

    /// Takes the next word if it is a whole number of up to nine digits, with no sign. This and
    /// [`Self::plain_real`] read the usual word in one pass, and leave any other as it is.
    #[inline(always)]
    pub fn plain_whole(&mut self) -> Option<u32> {
        let rest = self.0.trim_ascii_start();
        let (value, length) = digits(rest.as_bytes(), 0);
        ((1..=9).contains(&length) && self.ends_word(rest, length)).then_some(value as u32)
    }

    /// Takes the next word if it is like `-12.5`, with up to 15 digits. Those and their power of ten are
    /// exact in `f64`, so one division rounds rightly.
    #[inline(always)]
    pub fn plain_real(&mut self) -> Option<f64> {
        const POWERS: [f64; 16] =
            [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];
        let rest = self.0.trim_ascii_start();
        let (bytes, sign) = (rest.as_bytes(), usize::from(rest.starts_with('-')));
        let (whole, before) = digits(&bytes[sign..], 0);
        let point = usize::from(bytes.get(sign + before) == Some(&b'.'));
        let (all, after) = digits(&bytes[sign + before + point..], whole);
        let is_plain = (1..=15).contains(&(before + after));
        (is_plain && self.ends_word(rest, sign + before + point + after))
            .then(|| all as f64 / POWERS[after] * [1.0, -1.0][sign])
    }

    /// Moves past the first `length` bytes of `rest`, if a word ends there.
    #[inline(always)]
    fn ends_word(&mut self, rest: &'a str, length: usize) -> bool {
        let ends = matches!(rest.as_bytes().get(length), None | Some(b' ' | b'\t'));
        if ends {
            self.0 = &rest[length..];
        }
        ends
    }

    /// Reads three words as coordinates. A `#` starts a comment.
    #[inline]
    pub fn position(&mut self) -> Result<DVec3, String> {
        let mut coordinate = || {
            if let Some(number) = self.plain_real() {
                return Ok(number);
            }
            let word = self.next().filter(|word| !word.starts_with('#'));
            let word = word.ok_or("a vertex needs three coordinates")?;
            real(word).or_else(|failure| word.split_once('#').map_or(Err(failure), |it| real(it.0)))
        };
        Ok(DVec3::new(coordinate()?, coordinate()?, coordinate()?))
    }
}

/// Appends the leading digits of `bytes` to `value`, wrapping on overflow. Returns the result and
/// the number of digits.
#[inline(always)]
fn digits(bytes: &[u8], mut value: u64) -> (u64, usize) {
    let mut length = 0;
    while let Some(digit @ ..10) = bytes.get(length).map(|byte| byte.wrapping_sub(b'0')) {
        (value, length) = (value.wrapping_mul(10).wrapping_add(digit.into()), length + 1);
    }
    (value, length)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_number_is_the_standard_librarys_and_any_other_word_is_left() {
        let mut random = fastrand::Rng::with_seed(1);
        for round in 0..200_000 {
            let letter = |_| char::from(b"-.0123456789012345678901234567890e/"[random.usize(..35)]);
            let word: String = (0..=round % 19).map(letter).collect();
            let line = format!(" {word}\t7");
            let [mut real, mut whole] = [Words(&line); 2];
            match real.plain_real() {
                Some(number) => {
                    assert_eq!(
                        (Ok(number.to_bits()), real.0),
                        (word.parse().map(f64::to_bits), "\t7")
                    );
                }
                None => assert_eq!(real.0, line),
            }
            match whole.plain_whole() {
                Some(number) => assert_eq!((Ok(number), whole.0), (word.parse(), "\t7")),
                None => assert_eq!(whole.0, line),
            }
        }
        assert_eq!(
            (Words("-12.5").plain_real(), Words("12 3").plain_whole()),
            (Some(-12.5), Some(12))
        );
    }
}
