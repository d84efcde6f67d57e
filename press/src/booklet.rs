//! Lays puzzles out on pages, and their solutions at the back. Measures are in points.

use crate::drawing::{Drawing, Mark};
use crate::fonts::Fonts;
use serde::Deserialize;

/// The most puzzles in one booklet.
pub const MOST_PLATES: usize = 1000;
/// 15 mm: any office printer reaches that, and it leaves room for staples.
const MARGIN: f32 = 42.5;
const HEAD: f32 = 40.0;
const FOOT: f32 = 14.0;
const GAP: f32 = 22.0;
const LEADING: f32 = 1.3;
const GREY: &str = "#444444";

/// A puzzle and what is said of it.
#[derive(Deserialize)]
pub struct Plate {
    title: Option<String>,
    difficulty: String,
    rules: Vec<String>,
    prose: Option<String>,
    puzzle: Drawing,
    solution: Drawing,
}

/// The paper, and how it is divided.
#[derive(Clone, Copy)]
pub struct Layout {
    pub(crate) paper: (f32, f32),
    across: usize,
    down: usize,
}

/// What is wrong with a layout that is asked for.
#[derive(Debug)]
pub enum Misfit {
    /// It is neither `a4` nor `letter`.
    Paper,
    /// It is not 1, 2, 4 or 6.
    PerPage,
}

impl Layout {
    /// So many puzzles to a page of that paper.
    pub fn new(paper: &str, per_page: usize) -> Result<Layout, Misfit> {
        let paper = match &*paper.to_lowercase() {
            "a4" => (595.276, 841.89),
            "letter" => (612.0, 792.0),
            _ => return Err(Misfit::Paper),
        };
        match per_page {
            1 | 2 => Ok(Layout { paper, across: 1, down: per_page }),
            4 | 6 => Ok(Layout { paper, across: 2, down: per_page / 2 }),
            _ => Err(Misfit::PerPage),
        }
    }
}

/// All that is printed.
#[derive(Deserialize)]
pub struct Booklet {
    /// It heads each page of puzzles.
    pub title: String,
    /// The heading of the solutions, if they are wanted.
    pub solutions: Option<String>,
    /// The puzzles, which are numbered from 1.
    pub plates: Vec<Plate>,
}

#[derive(Default)]
pub(crate) struct Page<'a> {
    pub texts: Vec<Mark>,
    /// Each with its top left corner and its scale.
    pub drawings: Vec<(&'a Drawing, (f32, f32), f32)>,
}

/// What one place on a page holds.
struct Entry<'a> {
    heading: String,
    aside: &'a str,
    drawing: &'a Drawing,
    caption: String,
}

impl Booklet {
    pub(crate) fn pages(&self, layout: Layout, fonts: &Fonts) -> Vec<Page<'_>> {
        let numbered = || (1..).zip(&self.plates);
        let puzzles = numbered().map(|(number, plate)| Entry {
            heading: format!("{number}.  {}", plate.title.as_deref().unwrap_or_default()),
            aside: &plate.difficulty,
            drawing: &plate.puzzle,
            caption: format!(
                "{}\n{}",
                plate.rules.join(" · "),
                plate.prose.as_deref().unwrap_or_default()
            ),
        });
        let mut pages = section(&self.title, &Vec::from_iter(puzzles), layout, fonts);
        if let Some(heading) = &self.solutions {
            let solutions = numbered().map(|(number, plate)| {
                let (heading, caption) = (format!("{number}."), String::new());
                Entry { heading, aside: "", drawing: &plate.solution, caption }
            });
            // As many as leave the digits legible.
            let (across, down) = match self.plates.iter().map(|it| it.solution.width as u32).max() {
                Some(..1100) => (3, 4),
                Some(..1800) => (2, 3),
                _ => (1, 2),
            };
            let layout = Layout { across, down, ..layout };
            pages.extend(section(heading, &Vec::from_iter(solutions), layout, fonts));
        }
        for (number, page) in (1..).zip(&mut pages) {
            let foot = (layout.paper.0 / 2.0, layout.paper.1 - MARGIN + 6.0);
            page.texts.push(Mark { centred: true, ..text(format!("{number}"), foot, 9.0, GREY) });
        }
        pages
    }
}

fn text(text: String, (x, y): (f32, f32), size: f32, fill: &str) -> Mark {
    Mark { text, x, y, size, fill: Some(fill.into()), opacity: 100, ..Mark::default() }
}

fn section<'a>(title: &str, entries: &[Entry<'a>], layout: Layout, fonts: &Fonts) -> Vec<Page<'a>> {
    let Layout { paper: (width, height), across, down } = layout;
    let (width, height) = (width - 2.0 * MARGIN, height - 2.0 * MARGIN - HEAD - FOOT);
    let gap = if down > 2 { 0.6 * GAP } else { GAP };
    let room = ((width + GAP) / across as f32 - GAP, (height + gap) / down as f32 - gap);
    let size = (18.0 * width / fonts.width(title, 18.0).max(1.0)).floor().clamp(10.0, 18.0);
    let title = fonts.lines(&title.replace('\n', " "), size, width, 1).concat();
    let page = |entries: &[Entry<'a>]| {
        let mut page = Page::default();
        let head = text(title.clone(), (MARGIN + width / 2.0, MARGIN + 16.0), size, "#000000");
        page.texts.push(Mark { centred: true, ..head });
        for (at, entry) in entries.iter().enumerate() {
            let left = MARGIN + (at % across) as f32 * (room.0 + GAP);
            let top = MARGIN + HEAD + (at / across) as f32 * (room.1 + gap);
            entry.place((left, top), room, &mut page, fonts);
        }
        page
    };
    entries.chunks(across * down).map(page).collect()
}

impl<'a> Entry<'a> {
    fn place(&self, (left, top): (f32, f32), room: (f32, f32), page: &mut Page<'a>, fonts: &Fonts) {
        let size = (room.1 / 20.0).clamp(9.0, 13.0);
        let (above, Drawing { width, height, .. }) = (size * 1.4, self.drawing);
        let scale_with = |below: f32| (room.0 / width).min((room.1 - above - below) / height);
        // Long rules get smaller type, and at most two fifths of the place.
        let (mut small, free) = (size - 2.0, room.1 - above - height * scale_with(0.0));
        let (most, measure) = (free.max(0.4 * room.1), room.0.min(room.1 * 1.2));
        let lines = loop {
            let fitting = (most / (small * LEADING)) as usize;
            let lines = fonts.lines(&self.caption, small, measure, fitting);
            if lines.len() < fitting || small <= 6.0 {
                break lines;
            }
            small -= 1.0;
        };
        let scale = scale_with(lines.len() as f32 * small * LEADING);
        let (width, height) = (width * scale, height * scale);
        let widest = lines.iter().map(|line| fonts.width(line, small)).fold(width, f32::max);
        let [x, caption_x] = [width, widest].map(|width| left + (room.0 - width) / 2.0);
        let (aside, y) = (fonts.width(self.aside, size), top + size);
        let heading = fonts.lines(&self.heading.replace('\n', " "), size, width - aside - size, 1);
        page.texts.push(text(heading.concat(), (x + 1.0, y), size, "#000000"));
        page.texts.push(text(self.aside.into(), (x + width - aside - 1.0, y), size, GREY));
        page.drawings.push((self.drawing, (x, top + above), scale));
        for (at, line) in (1..).zip(lines) {
            let y = top + above + height + at as f32 * small * LEADING;
            page.texts.push(text(line, (caption_x + 1.0, y), small, "#000000"));
        }
    }
}
