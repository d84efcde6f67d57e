//! From samples whose mean is the count, to an estimate with its interval.

use crate::error::{Error, ErrorCode};
use serde::Serialize;

/// About how many solutions a puzzle has. The three numbers are equal only if they are the count.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The best guess.
    pub estimate: f64,
    /// With 95% confidence there are at least so many…
    pub low: f64,
    /// …and at most so many.
    pub high: f64,
}

impl Estimate {
    pub(super) fn exactly(count: f64) -> Estimate {
        // From here on a float may be a rounded count.
        let has_gaps = count >= (1u64 << 53) as f64;
        let [low, high] = if has_gaps { [count.next_down(), count.next_up()] } else { [count; 2] };
        Estimate { estimate: count, low, high }
    }

    /// The same, for a puzzle that is known to have so many solutions or more.
    pub(super) fn at_least(self, known: u64) -> Result<Estimate, Error> {
        let [estimate, low] = [self.estimate, self.low].map(|it| it.max(known as f64));
        if self.low == self.high && self.high.is_finite() {
            Ok(self)
        } else if self.high.is_finite() {
            Ok(Estimate { estimate, low, high: self.high.max(known as f64 + 1.0) })
        } else {
            Err(Error::new(ErrorCode::TooLarge, phrase!("estimate-too-large")))
        }
    }
}

/// Independent samples, none negative.
#[derive(Default)]
pub(super) struct Samples {
    pub number: u32,
    /// The sums are in units of the largest sample, since a square may be too large for a float.
    largest: f64,
    sum: f64,
    squares: f64,
}

impl Samples {
    pub fn add(&mut self, sample: f64) {
        self.number += 1;
        if sample > self.largest {
            let shrink = self.largest / sample;
            (self.sum, self.squares) = (self.sum * shrink, self.squares * shrink * shrink);
            self.largest = sample;
        }
        if sample > 0.0 {
            let share = sample / self.largest;
            (self.sum, self.squares) = (self.sum + share, self.squares + share * share);
        }
    }

    /// The half width of Student's 95% interval, as a share of the mean. Infinite without a mean.
    pub fn margin(&self) -> f64 {
        let number = f64::from(self.number);
        if self.largest.is_infinite() {
            // More samples would not bring it back into range.
            return 0.0;
        } else if self.number < 2 || self.largest == 0.0 {
            return f64::INFINITY;
        }
        let variance = (number * self.squares / (self.sum * self.sum) - 1.0) / (number - 1.0);
        (1.96 + 2.7 / (number - 1.0)) * variance.max(0.0).sqrt()
    }

    pub fn estimate(&self) -> Estimate {
        // Student's margin is a little short where sampling stops once it looks small.
        let (mean, margin) =
            (self.sum / f64::from(self.number) * self.largest, 1.1 * self.margin());
        // Large samples are the rare ones, and a run without them has both a low mean and a low
        // spread. So the interval reaches further up than down.
        let (down, up) = (1.0 + margin, 1.0 + margin + 3.0 * margin * margin);
        Estimate {
            estimate: mean.round(),
            low: (mean / down).floor(),
            high: (mean * up).floor() + 1.0,
        }
    }
}
