//! The convolutional network that reads one cell. `train/train.py` defines it and writes its weights.

use crate::cut::{SIDE, Tile};
use crate::symbols::CLASSES;
use std::sync::LazyLock;

/// The layers in order, each as below, little-endian.
///
/// ```text
/// | scale: f32 × outputs | bias: f32 × outputs | i8 × rows × columns × inputs × outputs |
/// ```
const WEIGHTS: &[u8] = include_bytes!("../weights.bin");

static NETWORK: LazyLock<Network> = LazyLock::new(Network::load);

/// What the network makes of a cell.
#[derive(Clone)]
pub struct Guess {
    /// The probability of each class.
    pub classes: [f32; CLASSES],
    /// The log odds that its digit is handwritten.
    pub handwritten: f32,
    /// The log odds that it lies in a cage.
    pub caged: f32,
    /// Of its digit, in cells.
    pub height: f32,
}

pub fn guess(tile: &Tile) -> Guess {
    let network = &*NETWORK;
    let maps =
        Maps { side: SIDE, values: tile.iter().map(|&ink| f32::from(ink) / 255.0).collect() };
    let maps = network.edges.apply(&maps, 2, 2).rectified();
    let maps = network.strokes.apply(&maps, 1, 1).pooled(&network.strokes.scale).rectified();
    let maps = network.parts.apply(&maps, 1, 1).pooled(&network.parts.scale).rectified();
    let maps = network.shapes.apply(&maps, 1, 1).rectified();
    let maps = network.whole.apply(&maps, 1, 0).rectified();
    let output = network.output.apply(&maps, 1, 0).values;

    let top = output[..CLASSES].iter().copied().fold(f32::MIN, f32::max);
    let shares: [f32; CLASSES] = std::array::from_fn(|class| (output[class] - top).exp());
    let total: f32 = shares.iter().sum();
    Guess {
        classes: shares.map(|share| share / total),
        handwritten: output[CLASSES],
        caged: output[CLASSES + 1],
        height: output[CLASSES + 2] / 4.0 + 0.5,
    }
}

struct Network {
    edges: Layer<16>,
    strokes: Layer<32>,
    parts: Layer<48>,
    shapes: Layer<64>,
    whole: Layer<96>,
    output: Layer<{ CLASSES + 3 }>,
}

impl Network {
    fn load() -> Network {
        let bytes = &mut &*WEIGHTS;
        let network = Network {
            edges: Layer::read(bytes, 5, 1),
            strokes: Layer::read(bytes, 3, 16),
            parts: Layer::read(bytes, 3, 32),
            shapes: Layer::read(bytes, 3, 48),
            whole: Layer::read(bytes, 4, 64),
            output: Layer::read(bytes, 1, 96),
        };
        assert!(bytes.is_empty(), "the weights are of another network");
        network
    }
}

/// A square of places, row by row, each with its channels.
struct Maps {
    side: usize,
    values: Vec<f32>,
}

impl Maps {
    fn rectified(mut self) -> Maps {
        self.values.iter_mut().for_each(|value| *value = if *value > 0.0 { *value } else { 0.0 });
        self
    }

    /// Training pools before it scales, so a negative scale makes the least value the greatest.
    fn pooled(self, scales: &[f32]) -> Maps {
        let (side, channels) = (self.side / 2, scales.len());
        let mut values = Vec::with_capacity(side * side * channels);
        for place in 0..side * side {
            let first = 2 * (place / side * self.side + place % side);
            values.extend(scales.iter().enumerate().map(|(channel, &scale)| {
                let at = |step: usize| self.values[(first + step) * channels + channel];
                let keep = |a: f32, b: f32| if (a > b) == (scale > 0.0) { a } else { b };
                keep(keep(at(0), at(1)), keep(at(self.side), at(self.side + 1)))
            }));
        }
        Maps { side, values }
    }
}

struct Layer<const OUTPUTS: usize> {
    kernel: usize,
    inputs: usize,
    scale: [f32; OUTPUTS],
    bias: [f32; OUTPUTS],
    weights: Vec<[f32; OUTPUTS]>,
}

impl<const OUTPUTS: usize> Layer<OUTPUTS> {
    fn read(bytes: &mut &[u8], kernel: usize, inputs: usize) -> Self {
        let mut take = |count: usize| bytes.split_off(..count).expect("the weights are whole");
        let [scale, bias]: [[f32; OUTPUTS]; 2] = [(); 2].map(|()| {
            let numbers = take(4 * OUTPUTS).as_chunks().0;
            std::array::from_fn(|at| f32::from_le_bytes(numbers[at]))
        });
        let scaled = |row: &[u8]| std::array::from_fn(|at| f32::from(row[at] as i8) * scale[at]);
        let weights =
            take(kernel * kernel * inputs * OUTPUTS).chunks(OUTPUTS).map(scaled).collect();
        Layer { kernel, inputs, scale, bias, weights }
    }

    fn apply(&self, maps: &Maps, stride: usize, padding: usize) -> Maps {
        // Most values are 0 after a rectifier, so each place's others are listed once.
        let mut live = Vec::with_capacity(maps.values.len());
        let mut starts = vec![0];
        for place in maps.values.chunks_exact(self.inputs) {
            live.extend(place.iter().copied().enumerate().filter(|&(_, value)| value != 0.0));
            starts.push(live.len());
        }
        let side = (maps.side + 2 * padding - self.kernel) / stride + 1;
        let taps = |out: usize| {
            let place = move |tap: usize| (tap, (out * stride + tap).wrapping_sub(padding));
            (0..self.kernel).map(place).filter(|&(_, place)| place < maps.side)
        };
        let mut values = Vec::with_capacity(side * side * OUTPUTS);
        for out in 0..side * side {
            let mut sums = self.bias;
            for (tap_row, row) in taps(out / side) {
                for (tap_column, column) in taps(out % side) {
                    let weights =
                        &self.weights[(tap_row * self.kernel + tap_column) * self.inputs..];
                    let place = row * maps.side + column;
                    for &(input, value) in &live[starts[place]..starts[place + 1]] {
                        for (sum, weight) in sums.iter_mut().zip(&weights[input]) {
                            *sum += value * weight;
                        }
                    }
                }
            }
            values.extend(sums);
        }
        Maps { side, values }
    }
}
