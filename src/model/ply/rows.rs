//! The numbers of a PLY file's body, from text or from bytes.

use super::header::Scalar;
use crate::model::words::{self, Words};

pub trait Rows {
    /// Moves on to the next row. Returns false at the end of the file.
    fn begin(&mut self) -> bool;
    fn number(&mut self, scalar: Scalar) -> Result<f64, String>;
    fn skip(&mut self, scalar: Scalar) -> Result<(), String>;
    /// Fails if the row has more in it.
    fn end(&mut self) -> Result<(), String>;
    /// The line of the current row, if rows have lines.
    fn line(&self) -> Option<usize>;
}

/// A row to each line.
pub struct Text<'a, L> {
    pub lines: L,
    pub line: usize,
    pub words: Words<'a>,
}

impl<'a, L> Text<'a, L> {
    #[inline]
    fn word(&mut self) -> Result<&'a str, &'static str> {
        self.words.next().ok_or("it has fewer numbers than the header gives it")
    }
}

impl<'a, L: Iterator<Item = (usize, &'a str)>> Rows for Text<'a, L> {
    #[inline]
    fn begin(&mut self) -> bool {
        self.lines
            .next()
            .map(|(line, text)| (self.line, self.words) = (line, Words(text)))
            .is_some()
    }

    #[inline(always)]
    fn number(&mut self, scalar: Scalar) -> Result<f64, String> {
        let plain = match scalar {
            Scalar::Single => self.words.plain_real().map(|number| f64::from(number as f32)),
            Scalar::Double => self.words.plain_real(),
            _ => self.words.plain_whole().map(f64::from),
        };
        plain.map_or_else(|| parse(self.word()?, scalar), Ok)
    }

    #[inline]
    fn skip(&mut self, _: Scalar) -> Result<(), String> {
        Ok(self.word().map(drop)?)
    }

    #[inline]
    fn end(&mut self) -> Result<(), String> {
        self.words
            .next()
            .map_or(Ok(()), |_| Err("it has more numbers than the header gives it".into()))
    }

    fn line(&self) -> Option<usize> {
        Some(self.line)
    }
}

fn parse(word: &str, scalar: Scalar) -> Result<f64, String> {
    match scalar {
        Scalar::Single => match word.parse::<f32>() {
            Ok(single) if single.is_finite() => Ok(single.into()),
            _ => words::real(word),
        },
        Scalar::Double => words::real(word),
        _ => match words::integer(word) {
            Some((integer, "")) => Ok(integer as f64),
            _ => words::real(word),
        },
    }
}

pub struct Binary<'a, const IS_BIG_ENDIAN: bool>(pub &'a [u8]);

impl<const IS_BIG_ENDIAN: bool> Binary<'_, IS_BIG_ENDIAN> {
    /// The next bytes, least significant first.
    #[inline(always)]
    fn take<const N: usize>(&mut self) -> Result<[u8; N], &'static str> {
        let (&(mut bytes), rest) = self.0.split_first_chunk().ok_or("the file ends within it")?;
        self.0 = rest;
        if IS_BIG_ENDIAN {
            bytes.reverse();
        }
        Ok(bytes)
    }
}

impl<const IS_BIG_ENDIAN: bool> Rows for Binary<'_, IS_BIG_ENDIAN> {
    #[inline]
    fn begin(&mut self) -> bool {
        !self.0.is_empty()
    }

    #[inline(always)]
    fn number(&mut self, scalar: Scalar) -> Result<f64, String> {
        Ok(match scalar {
            Scalar::Single => f32::from_le_bytes(self.take()?).into(),
            Scalar::Double => f64::from_le_bytes(self.take()?),
            Scalar::Signed(1) => i8::from_le_bytes(self.take()?).into(),
            Scalar::Signed(2) => i16::from_le_bytes(self.take()?).into(),
            Scalar::Signed(4) => i32::from_le_bytes(self.take()?).into(),
            Scalar::Signed(_) => i64::from_le_bytes(self.take()?) as f64,
            Scalar::Unsigned(1) => u8::from_le_bytes(self.take()?).into(),
            Scalar::Unsigned(2) => u16::from_le_bytes(self.take()?).into(),
            Scalar::Unsigned(4) => u32::from_le_bytes(self.take()?).into(),
            Scalar::Unsigned(_) => u64::from_le_bytes(self.take()?) as f64,
        })
    }

    #[inline(always)]
    fn skip(&mut self, scalar: Scalar) -> Result<(), String> {
        self.number(scalar).map(drop)
    }

    #[inline]
    fn end(&mut self) -> Result<(), String> {
        Ok(())
    }

    fn line(&self) -> Option<usize> {
        None
    }
}
