//! Runs a command's work on all cores, and prints the results in order as they come.

use crate::arguments::{Inputs, Threads};
use crate::input::{self, Block};
use crate::output::Output;
use crate::report::{Report, Shape, Totals};
use lowbit_sudoku::Records;
use std::sync::mpsc::{Receiver, sync_channel};

/// A piece of work that any thread may do.
pub type Piece<'a> = Box<dyn FnOnce() -> Report + Send + 'a>;

/// How the records of a block are shared out.
#[derive(Clone, Copy)]
pub enum Pieces {
    /// Large ones, for the sliced engine.
    Large,
    /// Small ones, where each puzzle takes long: the threads end together, and progress shows.
    Small,
}

/// Reads the inputs and has `work` report on their records.
pub fn for_records(
    inputs: &Inputs,
    threads: &Threads,
    (shape, pieces): (Shape, Pieces),
    output: impl FnOnce(Option<u64>) -> Output,
    work: impl Fn(&Records, &mut Report) + Sync,
) -> Totals {
    const SMALL: usize = 32;
    let (threads, work) = (threads.get(), &work);
    run(threads, output(input::total_bytes(&inputs.files)), |submit| {
        input::read(
            &inputs.files,
            threads,
            &mut |Block { source, mut first, bytes, records, failure, .. }| {
                let total = records.len();
                let count = match pieces {
                    Pieces::Large => threads,
                    Pieces::Small => total.div_ceil(SMALL).max(4 * threads),
                };
                for records in records.split(count) {
                    let mut report = Report::new(shape, &source, first);
                    report.progress = bytes * records.len() / total;
                    first += records.len();
                    submit(Box::new(move || {
                        work(&records, &mut report);
                        report
                    }));
                }
                if let Some(cause) = failure {
                    let mut report = Report::new(shape, &source, first);
                    report.fail_input(&cause);
                    submit(Box::new(|| report));
                }
            },
        );
    })
}

/// Does the pieces that `produce` submits. Only a few are under way at once, which bounds memory.
pub fn run<'a>(
    threads: usize,
    mut output: Output,
    produce: impl FnOnce(&mut dyn FnMut(Piece<'a>)),
) -> Totals {
    let pool = (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build());
    let Some(Ok(pool)) = pool else {
        produce(&mut |piece| output.print(&piece()));
        return output.finish();
    };
    let (queue, queued) = sync_channel::<Receiver<Report>>(4 * threads);
    std::thread::scope(|scope| {
        let printer = scope.spawn(move || {
            queued.iter().flatten().for_each(|report| output.print(&report));
            output.finish()
        });
        pool.in_place_scope_fifo(move |pool| {
            produce(&mut |piece| {
                let (done, result) = sync_channel(1);
                queue.send(result).expect("the printer outlives the queue");
                pool.spawn_fifo(move |_| done.send(piece()).expect("the printer waits for it"));
            });
        });
        printer.join().expect("printing does not panic")
    })
}
