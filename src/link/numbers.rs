//! A run of numbers whose length the reader knows, in the shortest of a few codes.
//!
//! ```text
//! steps?  least   golomb?  width or order   each number less the least
//! 1 bit   golomb  1 bit    golomb           in that code
//! ```
//! With `steps`, the numbers are the differences between neighbours, as 0, -1, 1, -2, 2, …
//! Equal numbers take no room at all: their width is 0.

use super::bits::{Reader, Writer};

const LEAST_ORDER: u32 = 2;
const ORDERS: u32 = 6;
const WIDEST: u32 = 33;

pub(super) fn write(numbers: &[u32], out: &mut Writer) {
    if numbers.is_empty() {
        return;
    }
    let plain: Vec<u64> = numbers.iter().map(|&number| number.into()).collect();
    let before = std::iter::once(0).chain(numbers.iter().copied());
    let steps: Vec<u64> = before.zip(numbers).map(|(from, &to)| step(from, to)).collect();
    let orders = || std::iter::once(None).chain((0..ORDERS).map(Some));
    let codes = [(false, &plain), (true, &steps)]
        .into_iter()
        .flat_map(|(are_steps, run)| orders().map(move |order| coded(run, are_steps, order)));
    out.append(codes.min_by_key(Writer::len).unwrap_or_default());
}

/// In the Golomb code of that `order`, or else at a fixed width.
fn coded(run: &[u64], are_steps: bool, order: Option<u32>) -> Writer {
    let least = run.iter().copied().min().unwrap_or(0);
    let width = run.iter().map(|number| u64::BITS - (number - least).leading_zeros()).max();
    let parameter = order.or(width).unwrap_or(0);
    let mut out = Writer::default();
    out.fixed(are_steps.into(), 1);
    out.golomb(least, LEAST_ORDER);
    out.fixed(order.is_some().into(), 1);
    out.golomb(parameter.into(), 0);
    let put = if order.is_some() { Writer::golomb } else { Writer::fixed };
    run.iter().for_each(|number| put(&mut out, number - least, parameter));
    out
}

pub(super) fn read(length: usize, bits: &mut Reader) -> Option<Vec<u32>> {
    if length == 0 {
        return Some(Vec::new());
    }
    let are_steps = bits.fixed(1)? == 1;
    let least = bits.golomb(LEAST_ORDER)?;
    let take = if bits.fixed(1)? == 1 { Reader::golomb } else { Reader::fixed };
    let parameter = u32::try_from(bits.golomb(0)?).ok().filter(|&width| width <= WIDEST)?;
    let mut last = 0;
    let mut next = || {
        let number = least + take(bits, parameter)?;
        last = if are_steps { stepped(last, number)? } else { number.try_into().ok()? };
        Some(last)
    };
    (0..length).map(|_| next()).collect()
}

fn step(from: u32, to: u32) -> u64 {
    2 * u64::from(from.abs_diff(to)) - u64::from(to < from)
}

fn stepped(from: u32, step: u64) -> Option<u32> {
    let distance = step.div_ceil(2).try_into().ok()?;
    if step.is_multiple_of(2) { from.checked_add(distance) } else { from.checked_sub(distance) }
}
