use super::answers::Answers;
use super::cutter::Cutter;
use super::meter::{Meter, Stop};
use super::solving::{Solving, solve_all};
use crate::error::ErrorCode;
use crate::solve::Budget;
use crate::text::{Reader, Records};
use proptest::prelude::*;

const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const EASY_SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179 unique";
const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const HARD_SOLVED: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452 unique";

/// A record of each kind, with its printed answer and its weight.
const KINDS: [(&str, &str, usize); 4] = [
    (EASY, EASY_SOLVED, 1),
    (HARD, HARD_SOLVED, 1),
    ("[[0,2,3,4],[3,0,1,2],[2,1,0,3],[4,3,2,0]]", "1234341221434321 unique", 8),
    (EASY.split_at(1).1, "- invalid", 4),
];

fn read(text: &str) -> Records {
    let (mut reader, mut records) = (Reader::new(), Records::default());
    reader.push(text.as_bytes(), &mut records).unwrap();
    reader.finish(&mut records).unwrap();
    records
}

fn list_of(kinds: &[usize]) -> Records {
    read(&kinds.iter().map(|&kind| format!("{}\n", KINDS[kind].0)).collect::<String>())
}

fn printed(answers: &Answers) -> Vec<String> {
    let mut text = Vec::new();
    answers.write_lines(&mut text);
    String::from_utf8(text).unwrap().lines().map(String::from).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        failure_persistence: None,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn shares_keep_every_record_with_its_line_and_stop_at_their_weight(
        list in prop::collection::vec((0..KINDS.len(), prop::bool::weighted(0.2)), 1..60),
        piece in 1..2000usize,
        wanted in 1..30usize,
    ) {
        let (mut text, mut expected) = (format!("{EASY}\n"), vec![(0, 1)]);
        for &(kind, has_comment) in &list {
            text += if has_comment { "// next\n" } else { "" };
            expected.push((kind, text.lines().count() + 1));
            text += &format!("{}\n", KINDS[kind].0);
        }
        let (mut cutter, mut shares) = (Cutter::default(), Vec::new());
        for piece in text.as_bytes().chunks(piece) {
            cutter.push(piece, false).unwrap();
            if cutter.waiting >= wanted {
                shares.extend(cutter.take(wanted));
            }
        }
        cutter.push(&[], true).unwrap();
        shares.extend(std::iter::from_fn(|| cutter.take(wanted)));

        let mut expected = expected.as_slice();
        for share in shares {
            let own = expected.split_off(..share.len()).unwrap();
            let answers: Vec<_> = own.iter().map(|&(kind, _)| KINDS[kind].1).collect();
            prop_assert_eq!(printed(&solve_all(&share, Budget::unlimited())), answers);
            for (place, &(_, line)) in own.iter().enumerate() {
                prop_assert_eq!(share.line(place), Some(line));
            }
            let weights: Vec<_> = own.iter().map(|&(kind, _)| KINDS[kind].2).collect();
            prop_assert!(weights[..own.len() - 1].iter().sum::<usize>() < wanted);
            prop_assert!(weights.iter().sum::<usize>() >= wanted || expected.is_empty());
        }
        prop_assert!(expected.is_empty());
    }
}

#[test]
fn a_list_in_the_shortest_slices_has_the_same_answers() {
    let kinds: Vec<_> = (0..2100).map(|place| [0, 1, 0, 2, 0, 3, 0][place % 7]).collect();
    let (records, mut solving) = (list_of(&kinds), Solving::new(Budget::unlimited()));
    // There are more classic puzzles than the widest engine has lanes.
    let plain_slices = (1..).find(|_| solving.plain(&records, &mut || false));
    let other_slices = (1..).find(|_| solving.others(&records, &mut || false));
    assert!(plain_slices > Some(1) && other_slices > Some(100));
    let expected: Vec<_> = kinds.iter().map(|&kind| KINDS[kind].1).collect();
    assert_eq!(printed(&solving.answers), expected);
}

#[test]
fn the_meter_deals_out_exactly_its_budget() {
    let (mut meter, mut spent) = (Meter::new(Budget::new(1000)), 0);
    let mut spend_all = |budget: &mut Budget| {
        spent += std::iter::from_fn(|| budget.spend().then_some(())).count();
        false
    };
    while meter.run(&mut || false, &mut spend_all) == Stop::Paused {}
    assert_eq!(spent, 1000);
}

#[test]
fn a_panic_on_a_record_fails_that_record_alone() {
    let mut list: Vec<_> = (0..700).map(|place| KINDS[place % 7 % 4]).collect();
    let nines = "9".repeat(81);
    let titled = format!(r#"{{"givens":"{EASY}","title":"a fault for the tests"}}"#);
    let line = "a fault for the tests".to_string();
    let faults = [(0, &nines), (301, &titled), (302, &nines), (400, &line), (699, &titled)];
    for (place, fault) in faults {
        list[place] = (fault, "- invalid", 0);
    }
    let text: String = list.iter().map(|record| format!("{}\n", record.0)).collect();
    let answers = solve_all(&read(&text), Budget::unlimited());

    assert_eq!(printed(&answers), list.iter().map(|record| record.1).collect::<Vec<_>>());
    let failed: Vec<_> = answers.errors().filter(|it| it.1.code == ErrorCode::Internal).collect();
    assert_eq!(failed.iter().map(|it| it.0).collect::<Vec<_>>(), faults.map(|it| it.0));
    for (place, error) in failed {
        assert_eq!(error.line, Some(place + 1));
        assert!(error.message.contains("a fault for the tests"), "{error}");
    }
}

#[test]
fn a_line_that_ended_a_reading_is_a_failed_record_in_the_next() {
    let object = format!(r#"{{"givens":"{HARD}"}}"#);
    let text = [EASY, &object, &object, EASY].join("\n");
    // The fifth is the end of the input.
    for (fatal, failed, length) in [(2, 1, 4), (3, 2, 4), (5, 4, 5)] {
        let mut cutter = Cutter::default();
        cutter.avoid(fatal, "a trap".into());
        cutter.push(text.as_bytes(), true).unwrap();
        let answers = solve_all(&cutter.take(usize::MAX).unwrap(), Budget::unlimited());
        let mut expected = [EASY_SOLVED, HARD_SOLVED, HARD_SOLVED, EASY_SOLVED, ""];
        expected[failed] = "- invalid";
        assert_eq!(printed(&answers), expected[..length]);
        let (_, error) = answers.errors().next().unwrap();
        assert_eq!((error.code, error.line), (ErrorCode::Internal, Some(fatal.min(4))));
        assert!(error.message.contains("a trap"), "{error}");
    }
}
