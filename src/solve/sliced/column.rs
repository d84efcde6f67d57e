//! One lane's node, while the planes are words.

use super::planes::{BAND_CELLS, Planes, QUADS, SPLIT_WORD, WORD_ROWS, has_quads, pinned};
use crate::grid::PlainGrid;
use crate::solve::branch::Split;
use crate::solve::node::{
    ALL_DIGITS, FIELD_BITS, Node, cell_at, each_place, word_of, write_solution,
};
use crate::solve::simd::{Quad, Vector};
use std::marker::PhantomData;

/// A copy of a lane's words.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Words([[u32; 4]; QUADS]);

impl Words {
    const ZERO: Words = Words([[0; 4]; QUADS]);

    pub fn node(&self) -> Node {
        Node::from_words(|place, stack| self.get(place, stack))
    }

    #[inline(always)]
    fn get(&self, place: usize, stack: usize) -> u32 {
        self.0.as_flattened()[cell_at(place, stack, 0)]
    }
}

pub struct Column<'a, Q, V> {
    /// From the lane's first word on.
    words: &'a mut [u32],
    vectors: PhantomData<(Q, V)>,
}

impl<'a, Q: Quad, V: Vector> Column<'a, Q, V> {
    /// `lane` is the lane's bit in a plane.
    #[inline(always)]
    pub fn new(planes: &'a mut Planes<V>, lane: usize) -> Self {
        let (block, high, low) = (lane / 128 % (V::WORDS / 4), lane / 32 % 4, lane % 32);
        let first = if has_quads::<V>() {
            (high * WORD_ROWS + low) * V::WORDS + 4 * block
        } else {
            4 * (8 * high + low % 8) + low / 8
        };
        let words = pinned(&mut V::words_mut(planes.as_flattened_mut())[first..]);
        Column { words: &mut words[..=Self::offset(SPLIT_WORD)], vectors: PhantomData }
    }

    #[inline(always)]
    const fn offset(word: usize) -> usize {
        let in_quad = if has_quads::<V>() { word % 4 } else { 0 };
        (word - in_quad) * WORD_ROWS * V::WORDS + in_quad
    }

    #[inline(always)]
    pub fn read(&self) -> Words {
        let mut words = Words::ZERO;
        for (at, quad) in words.0.iter_mut().enumerate() {
            *quad = if has_quads::<V>() {
                Q::new(*self.words[Self::offset(4 * at)..].first_chunk().expect("four")).to_words()
            } else {
                let word = |in_quad| self.words[Self::offset(4 * at + in_quad)];
                [word(0), word(1), word(2), word(3)]
            };
        }
        words
    }

    #[inline(always)]
    pub fn write(&mut self, words: &Words) {
        if !has_quads::<V>() {
            return self.write_each(|place, stack| words.get(place, stack));
        }
        for (at, &quad) in words.0.iter().enumerate() {
            *self.words[Self::offset(4 * at)..].first_chunk_mut().expect("four") =
                Q::new(quad).to_words();
        }
    }

    #[inline(always)]
    fn write_each(&mut self, word: impl Fn(usize, usize) -> u32) {
        each_place(
            #[inline(always)]
            |place| {
                for stack in 0..3 {
                    self.words[Self::offset(cell_at(place, stack, 0))] = word(place, stack);
                }
            },
        );
    }

    /// Keeps the lowest digit of the chosen cell, and takes it out of `others`, a copy.
    #[inline(always)]
    pub fn guess(&mut self, others: &mut Words) {
        let split = Split(self.words[Self::offset(SPLIT_WORD)] as u8);
        let at = cell_at(split.place(), split.stack(), 0);
        let word = &mut self.words[Self::offset(at)];
        (*word, others.0.as_flattened_mut()[at]) = split.halves(*word);
    }

    #[inline(always)]
    pub fn write_givens(&mut self, givens: &PlainGrid) {
        let givens = pinned(givens);
        if !has_quads::<V>() {
            return self.write_each(|place, stack| word_of(givens, place, stack));
        }
        let field = |band: usize, at: usize| {
            let digit = u32::from(givens[BAND_CELLS * band + at]);
            let digits = if digit == 0 { ALL_DIGITS } else { 1u32.wrapping_shl(digit) >> 1 };
            digits << (FIELD_BITS * band as u32)
        };
        let mut words = Words::ZERO;
        // Two runs of 16 that overlap become whole vectors.
        for first in [0, BAND_CELLS - 16] {
            for at in first..first + 16 {
                words.0.as_flattened_mut()[at] = field(0, at) | field(1, at) | field(2, at);
            }
        }
        self.write(&words);
    }

    #[inline(always)]
    pub fn read_solution(&self, grid: &mut PlainGrid) {
        if !has_quads::<V>() {
            let word = |place, stack| self.words[Self::offset(cell_at(place, stack, 0))];
            return write_solution(word, pinned(grid));
        }
        let words = self.read();
        for band in 0..3 {
            let (shift, mut digits) = (FIELD_BITS * band as u32, [0; 32]);
            for (digit, word) in digits.iter_mut().zip(words.0.as_flattened()) {
                // Vectors cannot count zeros, but a float's exponent is the place of its bit.
                let bit = (word & ALL_DIGITS << shift) as i32 as f32;
                *digit = (bit.to_bits() >> 23).wrapping_sub(126 + shift) as u8;
            }
            grid[BAND_CELLS * band..][..BAND_CELLS].copy_from_slice(&digits[..BAND_CELLS]);
        }
    }
}
