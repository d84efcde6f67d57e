//! HTML and XML, turned into the plain lines that a person would see: a table becomes
//! tab-separated rows. Clipboard HTML is seldom well formed, so this builds no tree.

use crate::error::Error;
use crate::text::code::value::is_solution_key;
use crate::text::fault::{MAX_BYTES, Place, named};
use crate::text::format::{Block, Context, ElementReader, Entry, Reading, Step, Tag};
use crate::text::found::Found;
use crate::text::line::Line;
use crate::text::rule_words;
use crate::text::scan::Scanner;
use crate::text::token::find;
use html5gum::{DefaultEmitter, State, Token, Tokenizer};
use std::mem::take;

const INLINE: [&str; 9] = ["span", "b", "i", "u", "em", "strong", "font", "a", "code"];

pub fn open(line: &Line, context: Context) -> Option<Reading> {
    match line.text.trim_ascii() {
        text @ [b'<', b'a'..=b'z' | b'A'..=b'Z' | b'!' | b'?', ..]
            if !text.starts_with(b"<http") => {}
        text @ [b'0'..=b'9' | b'.', ..] if text.contains(&b'<') && find(text, b"<br").is_some() => {
        }
        _ => return None,
    }
    Some(match context.inside(line.place()) {
        Err(error) => Err(error).into(),
        Ok(context) => {
            let page = Page { number: line.number, ..Page::default() };
            Reading::Block(Box::new(Markup { scanner: Scanner::new(context), context, page }))
        }
    })
}

struct Markup {
    scanner: Scanner,
    context: Context,
    page: Page,
}

#[derive(Default)]
struct Page {
    /// What has come and is not yet whole tokens, and the line on which that begins.
    source: String,
    number: usize,
    /// How long the source must be before it is tried again. Doubling it keeps the time linear.
    next_try: usize,
    /// The text of the line or cell so far, and whether a tag has stood in this line of the source.
    text: String,
    has_tag: bool,
    /// The cells of the table row so far.
    row: Option<Vec<String>>,
    /// How many columns the open cell spans; 0 outside a cell.
    span: usize,
    tables: usize,
    /// The element whose text is not read.
    hidden: Option<String>,
    /// The tags so far of an element that a format reads, its reader, and the bytes in them.
    element: Option<(Vec<Tag>, ElementReader, usize)>,
}

impl Block for Markup {
    fn push(&mut self, line: &Line, found: &mut Found) -> Result<Step, Error> {
        self.page.source += &line.raw;
        self.page.source.extend((!line.goes_on).then_some('\n'));
        if self.page.source.len() >= self.page.next_try {
            self.tokenize(found)?;
        }
        let page = &self.page;
        let held = page.text.len() + page.element.as_ref().map_or(0, |element| element.2);
        match held.max(page.next_try / 2) {
            ..=MAX_BYTES => Ok(Step::Took),
            _ => Err(line.place().over_limit()),
        }
    }

    fn finish(mut self: Box<Self>, found: &mut Found) -> Result<(), Error> {
        self.tokenize(found)?;
        self.end_element(found);
        self.end_row(found)?;
        self.end_line(found)?;
        let place = Place::of_line(self.page.number);
        if self.page.source.contains('<') && !self.page.source.trim_start().starts_with("<s") {
            found.push(place.line, Err(place.unreadable(phrase!("read-tag-cut"))));
        }
        self.scanner.finish(found).or_else(|error| match (found.changes, error.line) {
            (0, None) => Err(Place::default().unreadable(phrase!("read-markup-empty"))),
            (0, _) => Err(error),
            _ => Ok(()),
        })
    }

    fn takes_parts(&self) -> bool {
        true
    }
}

impl Markup {
    /// Takes the whole tokens off the source. A tag, comment or script that is cut short stays.
    fn tokenize(&mut self, found: &mut Found) -> Result<(), Error> {
        let source = take(&mut self.page.source);
        let mut tokens =
            Tokenizer::new_with_emitter(&*source, DefaultEmitter::<usize>::new_with_span());
        let string = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let (mut done, mut text, mut in_script, mut is_cut) = (0, String::new(), false, false);
        while let Some(Ok(token)) = tokens.next() {
            let (span, name, tag) = match token {
                Token::String(string) if !in_script => {
                    text += &String::from_utf8_lossy(&string);
                    continue;
                }
                Token::Error(error) if error.as_str().starts_with("eof") => {
                    is_cut = true;
                    break;
                }
                Token::StartTag(tag)
                    if matches!(&**tag.name, b"script" | b"style") && !tag.self_closing =>
                {
                    tokens.set_state(State::RawText);
                    in_script = true;
                    continue;
                }
                Token::StartTag(tag) => (tag.span, string(&tag.name), Some(tag)),
                Token::EndTag(tag) => (tag.span, string(&tag.name), None),
                Token::Comment(comment) => {
                    let data =
                        comment.strip_prefix(b"[CDATA[").and_then(|it| it.strip_suffix(b"]]"));
                    text += &string(data.unwrap_or_default());
                    (comment.span, "span".into(), None)
                }
                _ => continue,
            };
            let first = self.page.number;
            let line_at = |at: usize| {
                first
                    + source.as_bytes()[done..at.clamp(done, source.len())]
                        .iter()
                        .filter(|&&it| it == b'\n')
                        .count()
            };
            let (start, end) = (line_at(span.start), line_at(span.end));
            self.take_text(&take(&mut text), start, found)?;
            (self.page.number, self.page.has_tag, in_script) = (start, true, false);
            let is_empty = tag.as_ref().is_none_or(|tag| tag.self_closing);
            if let Some(tag) = tag {
                let attributes = tag
                    .attributes
                    .iter()
                    .map(|(key, value)| (string(key), string(value)))
                    .collect();
                let (name, place) = (name.clone(), Place::of_line(start));
                self.start_tag(Tag { name, attributes, text: String::new(), place }, found)?;
            }
            if is_empty {
                self.end_tag(&name, found)?;
            }
            (done, self.page.number) = (span.end.clamp(done, source.len()), end);
        }
        if is_cut || in_script {
            self.page.source = string(&source.as_bytes()[done..]);
        } else {
            let last = self.page.number
                + source.as_bytes()[done..].iter().filter(|&&it| it == b'\n').count();
            self.take_text(&text, last, found)?;
            self.page.number = last;
        }
        self.page.next_try = 2 * self.page.source.len();
        Ok(())
    }

    /// Takes text that ends on the line `last`.
    fn take_text(&mut self, text: &str, last: usize, found: &mut Found) -> Result<(), Error> {
        if let Some((tags, _, held)) = &mut self.page.element {
            tags.last_mut().into_iter().for_each(|tag| tag.text += text);
            *held += text.len();
            return Ok(());
        }
        for part in text.split_inclusive('\n') {
            if self.page.hidden.is_none() {
                self.page.text += part.trim_end_matches('\n');
            }
            if part.ends_with('\n') {
                match take(&mut self.page.has_tag) {
                    _ if self.page.tables > 0 => self.page.text.push(' '),
                    false if self.page.text.trim().is_empty() => self.emit("", found)?,
                    _ => self.end_line(found)?,
                }
                self.page.number = last.min(self.page.number + 1);
            }
        }
        Ok(())
    }

    fn start_tag(&mut self, tag: Tag, found: &mut Found) -> Result<(), Error> {
        let reader = self.context.formats.iter().find_map(|entry| match entry {
            Entry::Element(name, read) if *name == tag.name => Some(*read),
            _ => None,
        });
        if let Some((tags, _, held)) =
            self.page.element.as_mut().filter(|it| it.0[0].name != tag.name)
        {
            *held += tag.attributes.iter().map(|it| it.0.len() + it.1.len()).sum::<usize>()
                + tag.name.len();
            tags.push(tag);
            return Ok(());
        } else if let Some(read) = reader {
            self.end_element(found);
            self.end_line(found)?;
            self.page.element = Some((vec![tag], read, 0));
            return Ok(());
        }
        match &*tag.name {
            "td" | "th" => {
                self.end_cell(found)?;
                self.page.row.get_or_insert_default();
                let span = tag.get("colspan").and_then(|span| span.parse().ok());
                self.page.span = span.unwrap_or(1).clamp(1, 30);
            }
            "input" => self.page.text += tag.get("value").unwrap_or(""),
            "sudoku" | "sudoku-solver" | "puzzle" | "grid" | "board" => {
                self.edge(&tag.name, found)?;
                let values = ["puzzle", "givens", "grid", "data"].map(|name| tag.get(name));
                if let Some(grid) = values.into_iter().flatten().find(|value| value.len() > 27) {
                    self.emit(&grid.replace('\n', " "), found)?;
                }
            }
            name if is_solution_key(name) || rule_words::is_rule(name) => {
                self.edge(name, found)?;
                self.scanner.end_grid(found);
                if rule_words::is_rule(name) {
                    found.amend(tag.place.line, |_| Err(tag.place.lacking(vec![named(name)])));
                }
                self.page.hidden =
                    self.page.hidden.take().or((found.changes > 0).then_some(tag.name));
            }
            name => {
                self.edge(name, found)?;
                self.page.tables += usize::from(name == "table");
            }
        }
        Ok(())
    }

    fn end_tag(&mut self, name: &str, found: &mut Found) -> Result<(), Error> {
        self.page.hidden.take_if(|hidden| hidden == name);
        match &self.page.element {
            Some((tags, ..)) if tags[0].name == name => self.end_element(found),
            Some(_) => {}
            None if matches!(name, "td" | "th") => self.end_cell(found)?,
            None => {
                self.edge(name, found)?;
                self.page.tables = self.page.tables.saturating_sub(usize::from(name == "table"));
            }
        }
        Ok(())
    }

    /// What the start and the end of an element both do.
    fn edge(&mut self, name: &str, found: &mut Found) -> Result<(), Error> {
        match name {
            "table" => {
                self.end_row(found)?;
                self.emit("", found)
            }
            "tr" => self.end_row(found),
            _ if INLINE.contains(&name) || self.page.span > 0 => Ok(()),
            // Words in an element of their own are a heading, never a bad record.
            _ => self.end_line(found).map(|()| self.scanner.leave_list()),
        }
    }

    fn end_element(&mut self, found: &mut Found) {
        if let Some((tags, read, _)) = self.page.element.take() {
            self.scanner.item(tags[0].place.line, read(&tags, self.context), found);
        }
    }

    fn end_cell(&mut self, found: &mut Found) -> Result<(), Error> {
        let span = take(&mut self.page.span);
        let Some(row) = self.page.row.as_mut().filter(|_| span > 0) else {
            return self.end_line(found);
        };
        if row.len() > 1000 {
            return Err(Place::of_line(self.page.number).too_large(phrase!("read-row-too-long")));
        }
        row.push(take(&mut self.page.text).split_whitespace().collect::<Vec<_>>().join(" "));
        row.resize(row.len() + span - 1, String::new());
        Ok(())
    }

    fn end_row(&mut self, found: &mut Found) -> Result<(), Error> {
        self.end_cell(found)?;
        self.page.row.take().map_or(Ok(()), |row| self.emit(&row.join("\t"), found))
    }

    fn end_line(&mut self, found: &mut Found) -> Result<(), Error> {
        let text = take(&mut self.page.text);
        let is_void = text.trim().is_empty() && (self.page.tables > 0 || !text.contains('\t'));
        if is_void { Ok(()) } else { self.emit(&text, found) }
    }

    fn emit(&mut self, text: &str, found: &mut Found) -> Result<(), Error> {
        self.scanner.push(&Line::new(self.page.number, text, false), found)
    }
}
