//! The stack of boxes that a walk has entered and is yet to go into.

use std::mem::MaybeUninit;

use super::WIDTH;
use super::build::MAX_DEPTH;

const CAPACITY: usize = WIDTH * (MAX_DEPTH + 1);

/// The memory of a [`Stack`]. It is not cleared, which would take a tenth of a short walk.
pub(super) struct Room<T>([MaybeUninit<T>; CAPACITY]);

/// It borrows its memory, so that its length can stay in a register, as an `ArrayVec`'s cannot.
pub(super) struct Stack<'a, T> {
    room: &'a mut Room<T>,
    len: usize,
}

impl<T: Copy> Room<T> {
    #[inline(always)]
    pub fn new() -> Self {
        Self([const { MaybeUninit::uninit() }; CAPACITY])
    }

    #[inline(always)]
    pub fn stack(&mut self) -> Stack<'_, T> {
        Stack { room: self, len: 0 }
    }
}

impl<T: Copy> Stack<'_, T> {
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn push(&mut self, value: T) {
        self.room.0[self.len].write(value);
        self.len += 1;
    }

    /// Pushes the first `count` values. Copying them all is quicker than a loop of unknown length.
    #[inline(always)]
    pub fn extend(&mut self, values: [T; WIDTH], count: usize) {
        for (place, value) in self.room.0[self.len..][..WIDTH].iter_mut().zip(values) {
            place.write(value);
        }
        self.len += count.min(WIDTH);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        // SAFETY: every value below the old length has been written.
        Some(unsafe { self.room.0[self.len % CAPACITY].assume_init() })
    }

    /// Inserts a value among those from `floor` up, which fall towards the top, and gives back the
    /// least of them all instead of keeping it. No branch depends on the values, since none could
    /// be predicted.
    #[inline(always)]
    pub fn exchange_for_least(&mut self, floor: usize, mut value: T) -> T
    where
        T: Ord,
    {
        for at in floor..self.len {
            // SAFETY: every value below the length has been written.
            let old = unsafe { self.room.0[at % CAPACITY].assume_init_mut() };
            (*old, value) = (value.max(*old), value.min(*old));
        }
        value
    }
}
