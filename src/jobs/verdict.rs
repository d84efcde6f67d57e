//! One puzzle's verdict, as a task.

use super::meter::{Meter, More, Stop, Task};
use crate::error::Error;
use crate::solve::{Answer, Search, Status};

pub(crate) struct SolveTask(pub Search);

impl Task for SolveTask {
    type Output = Answer;

    fn run(&mut self, meter: &mut Meter, more: More) -> Result<Option<Answer>, Error> {
        let mut answer = None;
        let stop = meter.run(more, &mut |budget| {
            answer.insert(self.0.verdict(budget)).status != Status::Unknown
        });
        Ok(answer.filter(|_| stop != Stop::Paused))
    }
}
