//! A list of numbers that takes no memory for as long as it counts up by one.

use std::ops::Range;

#[derive(Clone, Debug)]
pub enum Numbers {
    Counting(Range<u32>),
    Listed(Vec<u32>),
}

impl Default for Numbers {
    fn default() -> Self {
        Self::Counting(0..0)
    }
}

impl Numbers {
    #[inline]
    pub fn push(&mut self, number: u32) {
        match self {
            Self::Counting(range) if range.start == range.end => *range = number..number + 1,
            Self::Counting(range) if range.end == number => range.end += 1,
            Self::Counting(range) => *self = Self::Listed(range.chain([number]).collect()),
            Self::Listed(numbers) => numbers.push(number),
        }
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Counting(range) => range.len(),
            Self::Listed(numbers) => numbers.len(),
        }
    }

    #[inline]
    pub fn get(&self, at: u32) -> Option<u32> {
        match self {
            Self::Counting(range) => range.start.checked_add(at).filter(|&it| it < range.end),
            Self::Listed(numbers) => numbers.get(at as usize).copied(),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = u32> {
        (0..self.len() as u32).filter_map(|at| self.get(at))
    }
}
