//! Work on all cores, with its results in order.

use std::num::NonZeroUsize;
use std::sync::mpsc::{Receiver, sync_channel};

/// A piece of work that any thread may do.
pub type Piece<'a, T> = Box<dyn FnOnce() -> T + Send + 'a>;

/// How many threads to start: one for each core, unless a number is asked for. Many more than
/// there are cores would spend their time in looking for work.
pub fn useful_threads(asked: Option<usize>) -> usize {
    let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    match asked {
        Some(1) => 1,
        Some(asked) => asked.min(2 * cores()),
        None => cores(),
    }
}

/// Does the pieces that `produce` submits, and gives their results to `consume` in that order, as
/// they come. Only a few are under way at once, which bounds memory.
pub fn in_order<'a, T: Send + 'a>(
    threads: usize,
    produce: impl FnOnce(&mut dyn FnMut(Piece<'a, T>)),
    mut consume: impl FnMut(T) + Send,
) {
    let pool = (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build());
    let Some(Ok(pool)) = pool else { return produce(&mut |piece| consume(piece())) };
    let (queue, queued) = sync_channel::<Receiver<T>>(4 * threads);
    std::thread::scope(|scope| {
        scope.spawn(move || queued.iter().flatten().for_each(consume));
        pool.in_place_scope_fifo(move |pool| {
            produce(&mut |piece| {
                let (done, result) = sync_channel(1);
                queue.send(result).expect("the consumer outlives the queue");
                pool.spawn_fifo(move |_| done.send(piece()).expect("the consumer waits for it"));
            });
        });
    });
}
