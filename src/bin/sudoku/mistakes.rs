//! What is wrong with a call. clap finds it, and the catalogue words it.

use crate::language::say;
use clap::error::{ContextKind, ContextValue, Error, ErrorKind};
use lowbit_sudoku::{Phrase, phrase};
use std::error::Error as _;

/// The lines to print, or nothing if the call only asks for the help or the version.
pub fn lines(error: &Error) -> Option<Vec<String>> {
    let mut lines = vec![say(phrase!("call-error", mistake = mistake(error)?))];
    let values = context(error, ContextKind::ValidValue);
    if !values.is_empty() {
        lines.push(format!("  {}", say(phrase!("call-values", values))));
    }
    for tip in tips(error) {
        lines.extend([String::new(), format!("  {}", say(phrase!("call-tip", tip)))]);
    }
    for usage in context(error, ContextKind::Usage) {
        let (_heading, call) = usage.split_once(": ").unwrap_or(("", &usage));
        let usage = phrase!("help-usage-line", heading = phrase!("help-usage"), call);
        lines.extend([String::new(), say(usage)]);
    }
    lines.extend([String::new(), say(phrase!("call-try-help"))]);
    Some(lines)
}

fn mistake(error: &Error) -> Option<Phrase> {
    let one = |kind| context(error, kind).join("', '");
    let (argument, value) = (one(ContextKind::InvalidArg), one(ContextKind::InvalidValue));
    Some(match error.kind() {
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
        | ErrorKind::DisplayVersion => return None,
        ErrorKind::UnknownArgument => phrase!("call-unknown-argument", argument),
        ErrorKind::InvalidSubcommand => {
            phrase!("call-unknown-command", command = one(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => phrase!("call-no-command"),
        ErrorKind::InvalidValue if value.is_empty() => phrase!("call-no-value", argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => match error.source() {
            Some(cause) => phrase!("call-bad-value-as", argument, value, cause = cause.to_string()),
            None => phrase!("call-bad-value", argument, value),
        },
        ErrorKind::TooManyValues => phrase!("call-extra-value", argument, value),
        ErrorKind::ArgumentConflict => match one(ContextKind::PriorArg) {
            other if other == argument => phrase!("call-repeated", argument),
            other => phrase!("call-conflict", argument, other),
        },
        ErrorKind::InvalidUtf8 => phrase!("call-not-utf8"),
        _ => phrase!("call-not-understood"),
    })
}

fn tips(error: &Error) -> Vec<Phrase> {
    let mut tips = Vec::new();
    for (kind, what) in [
        (ContextKind::SuggestedSubcommand, "command"),
        (ContextKind::SuggestedArg, "argument"),
        (ContextKind::SuggestedValue, "value"),
    ] {
        // The likeliest is the last.
        tips.extend(context(error, kind).pop().map(|name| phrase!("call-similar", what, name)));
    }
    // These come as English sentences alone.
    for sentence in context(error, ContextKind::Suggested) {
        match sentence.split('\'').collect::<Vec<_>>()[..] {
            ["to pass ", value, _, call, ""] => tips.push(phrase!("call-as-value", value, call)),
            ["", call, " exists"] => tips.push(phrase!("call-exists", call)),
            ["subcommand ", command, ..] => tips.push(phrase!("call-without-dashes", command)),
            _ => {}
        }
    }
    tips
}

fn context(error: &Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        None | Some(ContextValue::None) => Vec::new(),
        Some(ContextValue::Strings(values)) => values.clone(),
        Some(ContextValue::StyledStrs(values)) => values.iter().map(ToString::to_string).collect(),
        Some(value) => vec![value.to_string()],
    }
}
