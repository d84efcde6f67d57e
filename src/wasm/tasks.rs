//! What JavaScript can ask about one puzzle, by name: how each input is read and each result sent.

use super::answer::pack;
use super::lists::PartTask;
use super::values::{Thrown, input_bytes, json, text};
use crate::count::tally::Share;
use crate::error::Error;
use crate::jobs::counting::TotalTask;
use crate::jobs::meter::{Meter, More, Task};
#[cfg(feature = "full")]
use crate::jobs::qualified::Qualified;
use crate::jobs::reading::{needs_full, read_one};
use crate::jobs::searches::{CountTask, SolutionsTask, TraceTask};
use crate::jobs::verdict::SolveTask;
use crate::link;
use crate::pace::{Pace, Paced};
use crate::solve::{Budget, Search, Trace};
use crate::text::Style;
use serde::Serialize;
use wasm_bindgen::prelude::*;

pub(super) type AnyTask = Box<dyn Task<Output = JsValue>>;

/// `number` is a limit or a seed.
pub(super) fn start(
    name: &str,
    input: &JsValue,
    budget: Budget,
    number: u64,
) -> Result<AnyTask, Error> {
    let puzzle = || read_one(&input_bytes(input));
    let search = || Search::new(&puzzle()?);
    Ok(match name {
        "solve" => Box::new(Sent(SolveTask(search()?), pack)),
        "count" if cfg!(lean) => in_json(CountTask::new(search()?, number)),
        _ if !cfg!(lean) && name.starts_with("count") => {
            let (puzzle, share) = (puzzle()?, share_in(name).unwrap_or(Share::WHOLE));
            let task = TotalTask::new(puzzle.clone(), share, number, budget);
            #[cfg(feature = "full")]
            let task = Qualified::new(task, &puzzle);
            in_json(task)
        }
        "estimate" if !cfg!(lean) => paced(puzzle()?, budget, async move |puzzle, pace| {
            let about = crate::count::estimate::paced(puzzle, number, pace).await?;
            #[cfg(feature = "full")]
            let about = Qualified::new(about, puzzle);
            Ok(about)
        }),
        "solutions" => in_json(SolutionsTask::new(search()?)),
        "trace" if !cfg!(lean) => in_json(TraceTask(Trace::new(&puzzle()?)?)),
        "part" if !cfg!(lean) => Box::new(PartTask::new(input.clone().unchecked_into(), budget)?),
        "diagnose" => paced(puzzle()?, budget, crate::diagnose::paced),
        #[cfg(feature = "full")]
        "redundant" => paced(puzzle()?, budget, crate::diagnose::redundant::paced),
        "survey" => at_once(&crate::draw::survey(&puzzle()?)?),
        #[cfg(feature = "full")]
        "hint" => paced(puzzle()?, budget, crate::logic::paced::hint),
        #[cfg(feature = "full")]
        "explain" => paced(puzzle()?, budget, crate::logic::paced::explain),
        #[cfg(feature = "full")]
        "explainFamiliar" => paced(puzzle()?, budget, crate::logic::paced::explain_familiar),
        #[cfg(feature = "full")]
        "techniques" => at_once(&crate::logic::techniques()),
        // The ids of the techniques, if any are named, follow as in `steps:x-wing,swordfish`.
        #[cfg(feature = "full")]
        _ if name.starts_with("steps") => {
            let ids = name.split_once(':').map(|(_, ids)| ids.to_owned());
            paced(puzzle()?, budget, async move |puzzle, pace| {
                let ids = ids.as_ref().map(|ids| Vec::from_iter(ids.split_terminator(',')));
                crate::logic::paced::steps(puzzle, ids.as_deref(), pace).await
            })
        }
        #[cfg(feature = "full")]
        "rate" => paced(puzzle()?, budget, crate::logic::paced::rate),
        #[cfg(feature = "full")]
        "rules" => at_once(&crate::rules::editing::list()),
        #[cfg(feature = "full")]
        "clue" => at_once(&clue(input)?),
        #[cfg(feature = "full")]
        "generate" => {
            let recipe = super::recipe::read(&input.as_string().unwrap_or_default(), number)?;
            paced(recipe, budget, crate::generate::paced)
        }
        #[cfg(feature = "full")]
        "canonical" => at_once(&crate::canonical::canonical(&puzzle()?)?),
        #[cfg(feature = "full")]
        "fill" | "halve" => {
            let (plan, block) =
                super::publish::plan_and_block(&input.as_string().unwrap_or_default());
            match name {
                "fill" => at_once(&crate::table::fill(&plan, &block)),
                _ => at_once(&block.halves(&plan)),
            }
        }
        #[cfg(feature = "full")]
        "svg" => {
            let scene = super::publish::scene(&input.as_string().unwrap_or_default())?;
            paced(scene, budget, super::publish::drawn)
        }
        #[cfg(feature = "full")]
        "plate" => paced(puzzle()?, budget, crate::jobs::pictures::plate),
        "readLink" => at_once(&link::address::open(&input.as_string().unwrap_or_default())?),
        #[cfg(feature = "full")]
        "writeLink" => {
            let [page, mode, puzzle] = three_parts(input);
            at_once(&link::address::write(&page, &read_one(puzzle.as_bytes())?, &mode)?)
        }
        _ => return Err(needs_full()),
    })
}

/// The task `count 1/4` is the second of four shares.
fn share_in(name: &str) -> Option<Share> {
    let (number, of) = name.strip_prefix("count ")?.split_once('/')?;
    Some(Share { number: number.parse().ok()?, of: of.parse().ok()? })
}

/// Writes a puzzle in the style of that name.
#[wasm_bindgen]
pub fn format(input: &JsValue, style: &str) -> Result<JsValue, Thrown> {
    let puzzle = || read_one(&input_bytes(input));
    // Even the names of the styles stand in the table of formats, which brings every reader along.
    if cfg!(feature = "full") {
        let style: Style = style.parse()?;
        Ok(text(crate::text::format(&puzzle()?, style)?.as_bytes()))
    } else if style == "json" {
        Ok(text(&json(&puzzle()?)))
    } else {
        Err(needs_full().into())
    }
}

/// A task, and how its result is put into text.
struct Sent<T: Task>(T, fn(&T::Output) -> Vec<u8>);

impl<T: Task> Task for Sent<T> {
    type Output = JsValue;

    fn run(&mut self, meter: &mut Meter, more: More) -> Result<Option<JsValue>, Error> {
        Ok(self.0.run(meter, more)?.map(|output| text(&self.1(&output))))
    }
}

fn in_json(task: impl Task<Output: Serialize> + 'static) -> AnyTask {
    Box::new(Sent(task, json))
}

/// A result that took no search.
struct Ready(JsValue);

impl Task for Ready {
    type Output = JsValue;

    fn run(&mut self, _: &mut Meter, _: More) -> Result<Option<JsValue>, Error> {
        Ok(Some(std::mem::take(&mut self.0)))
    }
}

fn at_once(result: &impl Serialize) -> AnyTask {
    Box::new(Ready(text(&json(result))))
}

fn paced<Input: 'static, Output: Serialize>(
    input: Input,
    budget: Budget,
    work: impl AsyncFnOnce(&Input, &Pace) -> Result<Output, Error> + 'static,
) -> AnyTask {
    Box::new(Paced::new(budget, async move |pace| Ok(text(&json(&work(&input, pace).await?)))))
}

/// An input of two short lines, and then a puzzle.
#[cfg(feature = "full")]
fn three_parts(input: &JsValue) -> [String; 3] {
    let text = input.as_string().unwrap_or_default();
    let mut parts = text.splitn(3, '\n');
    [(); 3].map(|()| parts.next().unwrap_or_default().into())
}

/// Reads a variant's key and the text typed, the groups of cells chosen as JSON, and the puzzle.
#[cfg(feature = "full")]
fn clue(input: &JsValue) -> Result<crate::rules::Clue, Error> {
    let [said, groups, puzzle] = three_parts(input);
    let (key, typed) = said.split_once(' ').unwrap_or((&said, ""));
    let variant = crate::rules::Variant::with_key(key).ok_or_else(needs_full)?;
    let groups: Vec<Vec<usize>> = serde_json::from_str(&groups).unwrap_or_default();
    let groups = groups.into_iter().map(|it| crate::rules::Clue::on(it).cells).collect();
    crate::rules::editing::clue(variant, groups, typed, &read_one(puzzle.as_bytes())?.board())
}
