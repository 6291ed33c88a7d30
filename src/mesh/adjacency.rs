//! A short list of numbers for each vertex, all in one block of memory.

use std::ops::Range;

#[derive(Debug)]
pub(super) struct Adjacency {
    /// Where each vertex's list starts, and then where the last ends.
    starts: Vec<u32>,
    /// Each list is sorted, and has no number twice.
    numbers: Vec<u32>,
}

impl Adjacency {
    /// `pairs` gives each vertex with a number for its list. It runs twice: to count and to fill.
    pub fn new(vertices: usize, pairs: impl Fn(&mut dyn FnMut(usize, u32))) -> Self {
        let mut starts: Vec<u32> = vec![0; vertices + 1];
        pairs(&mut |vertex, _| starts[vertex] += 1);
        let mut total: u32 = 0;
        for end in &mut starts {
            total += *end;
            *end = total;
        }
        let mut numbers: Vec<u32> = vec![0; total as usize];
        pairs(&mut |vertex, number| {
            starts[vertex] -= 1;
            numbers[starts[vertex] as usize] = number;
        });
        let mut kept: usize = 0;
        for vertex in 0..vertices {
            let list = starts[vertex] as usize..starts[vertex + 1] as usize;
            numbers[list.clone()].sort_unstable();
            starts[vertex] = kept as u32;
            for at in list {
                if kept == starts[vertex] as usize || numbers[kept - 1] != numbers[at] {
                    numbers[kept] = numbers[at];
                    kept += 1;
                }
            }
        }
        starts[vertices] = kept as u32;
        numbers.truncate(kept);
        numbers.shrink_to_fit();
        Self { starts, numbers }
    }

    /// The length of all the lists together.
    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    #[inline]
    pub fn of(&self, vertex: usize) -> &[u32] {
        &self.numbers[self.places(vertex)]
    }

    /// Where a number in a vertex's list lies among those of all the lists.
    #[inline]
    pub fn place(&self, vertex: usize, number: u32) -> Option<usize> {
        Some(self.places(vertex).start + self.of(vertex).binary_search(&number).ok()?)
    }

    /// Each vertex with each number in its list, in the order of their places.
    pub fn pairs(&self) -> impl Iterator<Item = [u32; 2]> {
        let list = |vertex: usize| self.of(vertex).iter().map(move |&it| [vertex as u32, it]);
        (0..self.starts.len() - 1).flat_map(list)
    }

    #[inline]
    fn places(&self, vertex: usize) -> Range<usize> {
        self.starts[vertex] as usize..self.starts[vertex + 1] as usize
    }
}
