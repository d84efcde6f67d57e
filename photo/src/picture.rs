//! A picture at a working size, with smaller copies to sample from without aliasing.

use crate::geometry::Point;
use crate::refusal::{Refusal, check_dimensions};

/// A longer picture is shrunk by a whole factor.
const LONGEST: usize = 2400;

/// Brightness from 0 to 255, then how blue and how red, each around 0.
pub type Colour = [f32; 3];

pub fn colour_of([red, green, blue]: [f32; 3]) -> Colour {
    let brightness = 0.299 * red + 0.587 * green + 0.114 * blue;
    [brightness, 0.564 * (blue - brightness), 0.713 * (red - brightness)]
}

/// One copy of the picture.
pub struct Level {
    pub width: usize,
    pub height: usize,
    /// Its pixels to one of the original.
    pub scale: f32,
    pub grey: Vec<f32>,
    rgb: Vec<[u8; 3]>,
}

impl Level {
    fn new(width: usize, height: usize, scale: f32, rgb: Vec<[u8; 3]>) -> Level {
        let grey =
            rgb.iter().map(|&[r, g, b]| colour_of([r.into(), g.into(), b.into()])[0]).collect();
        Level { width, height, scale, grey, rgb }
    }

    fn halved(&self) -> Level {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut rgb = Vec::with_capacity(width * height);
        for rows in self.rgb.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            rgb.extend(upper.chunks_exact(2).zip(lower.chunks_exact(2)).map(|(a, b)| {
                let mean = |c: usize| {
                    let sum = |pair: &[[u8; 3]]| u16::from(pair[0][c]) + u16::from(pair[1][c]);
                    ((sum(a) + sum(b) + 2) / 4) as u8
                };
                [mean(0), mean(1), mean(2)]
            }));
        }
        Level::new(width, height, self.scale / 2.0, rgb)
    }

    /// The four pixels around a point of the original, with their shares. Edges repeat.
    #[inline]
    fn around(&self, point: Point) -> [(usize, f32); 4] {
        let axis = |place: f32, length: usize| {
            let place = (place * self.scale - 0.5).clamp(0.0, (length - 1) as f32);
            let low = place as u32;
            (low as usize, (low as usize + 1).min(length - 1), place - low as f32)
        };
        let ((left, right, x), (top, bottom, y)) =
            (axis(point.x, self.width), axis(point.y, self.height));
        let (top, bottom) = (top * self.width, bottom * self.width);
        [
            (top + left, (1.0 - x) * (1.0 - y)),
            (top + right, x * (1.0 - y)),
            (bottom + left, (1.0 - x) * y),
            (bottom + right, x * y),
        ]
    }

    /// Adds the brightness at `start`, and at each further `step`, to `sums`.
    pub fn add_greys(&self, start: Point, step: Point, sums: &mut [f32]) {
        let (first, stride) = (start * self.scale - Point::new(0.5, 0.5), step * self.scale);
        let is_inside = |Point { x, y }| {
            x >= 0.0 && y >= 0.0 && x < (self.width - 2) as f32 && y < (self.height - 2) as f32
        };
        if !is_inside(first) || !is_inside(first + stride * sums.len() as f32) {
            for (at, sum) in sums.iter_mut().enumerate() {
                let around = self.around(start + step * at as f32);
                *sum += around.iter().map(|&(at, share)| self.grey[at] * share).sum::<f32>();
            }
            return;
        }
        // Most of the search is spent here, so places are whole numbers of 4096ths.
        let fixed = |point: Point| [point.x, point.y].map(|part| (part * 4096.0) as i32);
        let ([mut x, mut y], [right, down]) = (fixed(first), fixed(stride));
        for sum in sums {
            let at = (y >> 12) as usize * self.width + (x >> 12) as usize;
            let block = &self.grey[at..at + self.width + 2];
            let (across, below) = ((x & 4095) as f32 / 4096.0, (y & 4095) as f32 / 4096.0);
            let in_row = |at: usize| block[at] + (block[at + 1] - block[at]) * across;
            let (upper, lower) = (in_row(0), in_row(self.width));
            *sum += upper + (lower - upper) * below;
            (x, y) = (x + right, y + down);
        }
    }

    #[inline]
    pub fn rgb_at(&self, point: Point) -> [f32; 3] {
        let mut sum = [0.0; 3];
        for (at, share) in self.around(point) {
            for (sum, part) in sum.iter_mut().zip(self.rgb[at]) {
                *sum += f32::from(part) * share;
            }
        }
        sum
    }
}

/// Pixels to read a puzzle from.
pub struct Picture {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) levels: Vec<Level>,
}

impl Picture {
    /// From rows of pixels with 1 to 4 bytes each: grey, grey and alpha, RGB, or RGBA. What is
    /// transparent lies on white.
    pub fn new(width: usize, height: usize, bytes: &[u8]) -> Result<Picture, Refusal> {
        check_dimensions(width, height)?;
        let on_white = |[red, green, blue, alpha]: [u8; 4]| {
            let part = |it: u8| 255 - (u32::from(255 - it) * u32::from(alpha) / 255) as u8;
            if alpha == 255 { [red, green, blue] } else { [part(red), part(green), part(blue)] }
        };
        let first = match (bytes.len() / (width * height), bytes.len() % (width * height)) {
            (1, 0) => shrunk(width, height, bytes, |[grey]| [grey; 3]),
            (2, 0) => shrunk(width, height, bytes, |[it, alpha]| on_white([it, it, it, alpha])),
            (3, 0) => shrunk(width, height, bytes, |rgb| rgb),
            (4, 0) => shrunk(width, height, bytes, on_white),
            _ => return Err(Refusal::Damaged),
        };
        let first = first.ok_or(Refusal::NoGrid)?;
        let next = |level: &Level| (level.width.min(level.height) >= 64).then(|| level.halved());
        Ok(Picture { width, height, levels: std::iter::successors(Some(first), next).collect() })
    }

    /// As seen under an EXIF orientation, from 1 to 8.
    pub(crate) fn oriented(mut self, orientation: u32) -> Picture {
        if !(2..=8).contains(&orientation) {
            return self;
        }
        let swapped = orientation >= 5;
        let (from_right, from_bottom) =
            (matches!(orientation, 2 | 3 | 7 | 8), matches!(orientation, 3 | 4 | 6 | 7));
        for level in &mut self.levels {
            let (wide, high) = (level.width, level.height);
            let (width, height) = if swapped { (high, wide) } else { (wide, high) };
            let mut rgb = Vec::with_capacity(width * height);
            for row in 0..height {
                rgb.extend((0..width).map(|column| {
                    let (x, y) = if swapped { (row, column) } else { (column, row) };
                    let x = if from_right { wide - 1 - x } else { x };
                    level.rgb[if from_bottom { high - 1 - y } else { y } * wide + x]
                }));
            }
            *level = Level::new(width, height, level.scale, rgb);
        }
        if swapped {
            (self.width, self.height) = (self.height, self.width);
        }
        self
    }

    /// The smallest copy in which `length` is at least `pixels` long, or else the largest.
    pub(crate) fn level(&self, length: f32, pixels: f32) -> &Level {
        self.levels.iter().rfind(|level| length * level.scale >= pixels).unwrap_or(&self.levels[0])
    }

    pub(crate) fn contains(&self, point: Point, margin: f32) -> bool {
        (-margin..self.width as f32 + margin).contains(&point.x)
            && (-margin..self.height as f32 + margin).contains(&point.y)
    }
}

/// Nothing is left of a mere sliver.
fn shrunk<const BYTES: usize>(
    full_width: usize,
    full_height: usize,
    bytes: &[u8],
    rgb_of: impl Fn([u8; BYTES]) -> [u8; 3],
) -> Option<Level> {
    // A long screenshot keeps its width.
    let length = full_width.max(full_height).min(2 * full_width.min(full_height));
    let factor = length.div_ceil(LONGEST).max((full_width * full_height / LONGEST.pow(2)).isqrt());
    let (width, height) = (full_width / factor, full_height / factor);
    if width.min(height) < 16 {
        return None;
    }
    let pixels = bytes.as_chunks().0;
    if factor == 1 {
        return Some(Level::new(width, height, 1.0, pixels.iter().map(|&it| rgb_of(it)).collect()));
    }
    let mut rgb = Vec::with_capacity(width * height);
    let mut sums = vec![[0; 3]; width];
    let share = 1.0 / (factor * factor) as f32;
    for rows in pixels.chunks_exact(full_width * factor) {
        sums.fill([0; 3]);
        for row in rows.chunks_exact(full_width) {
            for (sum, pixels) in sums.iter_mut().zip(row.chunks_exact(factor)) {
                for &pixel in pixels {
                    let [red, green, blue] = rgb_of(pixel).map(u32::from);
                    *sum = [sum[0] + red, sum[1] + green, sum[2] + blue];
                }
            }
        }
        rgb.extend(sums.iter().map(|sum| sum.map(|part| (part as f32 * share + 0.5) as u8)));
    }
    Some(Level::new(width, height, 1.0 / factor as f32, rgb))
}
