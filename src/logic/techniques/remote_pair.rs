//! Remote Pair: along a row of cells that have the same two candidates, each seeing the next, the
//! two digits take turns. Two cells an odd number of links apart hold both between them.

use super::prelude::*;

pub const NAME: Name = name!("Remote Pair", "technique-remote-pair");

const LONGEST: usize = 8;

pub fn find(board: &Board, seeker: &mut Seeker) -> Flow {
    let mut finds = Simplest::new(seeker.breadth);
    for start in board.cells_with(|count| count == 2) {
        let alike =
            board.open.into_iter().filter(|&it| it != start && board.of(it) == board.of(start));
        extend(board, &mut vec![start], alike.collect(), Cells::EMPTY, &mut finds);
    }
    finds.offer(seeker, &|path, proof| {
        let pair = board.of(path[0]);
        let digits = Vec::from_iter(pair.iter());
        for (index, &cell) in path.iter().enumerate() {
            let [off, on] =
                [0, 1].map(|turn| Candidate { cell, digit: digits[(index + turn) % 2] });
            proof.mark_one(off, Role::Off);
            proof.mark_one(on, Role::On);
            proof.rely_on(Choice::Cell(cell));
            if let Some(&next) = path.get(index + 1) {
                proof.link(on, Candidate { cell: next, ..on }, false);
            }
        }
        proof.look(phrase!("look-at-pair", digits = proof.digits(pair)));
        let (cells, digits) = (proof.cells(path.iter().copied()), proof.digits(pair));
        proof.so(phrase!("step-remote-pair", cells, digits))
    })
}

fn extend(
    board: &Board,
    path: &mut Vec<Cell>,
    alike: Cells,
    mut victims: Cells,
    finds: &mut Simplest<Vec<Cell>>,
) {
    let (geometry, last) = (board.geometry, path[path.len() - 1]);
    for &opposite in path.iter().rev().skip(3).step_by(2) {
        victims = victims | geometry.peers(last) & geometry.peers(opposite);
    }
    let lost = board.among(victims - path.iter().copied().collect(), board.of(last));
    finds.push(
        (path.len().saturating_sub(4) as u8 / 2, path.len() as u64),
        NAME,
        lost,
        path.clone(),
    );
    for next in (alike & geometry.peers(last)).into_iter() {
        if path.len() < LONGEST {
            path.push(next);
            extend(board, path, alike - Cells::only(next), victims, finds);
            path.pop();
        }
    }
}
