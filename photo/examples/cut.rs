//! Cuts pictures into the tiles that the network is trained on, with the code that ships.
//!
//! Each line of standard input is a file, the grid's size and its corners' eight coordinates, with
//! tabs between the three. Standard output gets 32×32 bytes a cell.

use lowbit_sudoku_photo::{Point, decode, tiles};
use std::error::Error;
use std::io::{Write, stdin, stdout};

fn main() -> Result<(), Box<dyn Error>> {
    for line in stdin().lines() {
        let line = line?;
        let [file, size, corners] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("not three fields: {line}").into());
        };
        let numbers = corners.split(' ').map(str::parse).collect::<Result<Vec<f32>, _>>()?;
        let corners = [0, 2, 4, 6].map(|at| Point::new(numbers[at], numbers[at + 1]));
        let picture = decode(&std::fs::read(file)?).map_err(|why| format!("{file}: {why:?}"))?;
        stdout().write_all(&tiles(&picture, &corners, size.parse()?))?;
    }
    Ok(())
}
