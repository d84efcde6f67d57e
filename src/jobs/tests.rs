use super::cutter::Cutter;
use super::meter::Meter;
use super::solving::{Solving, solve_all, sparing_the_rest};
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

fn printed(answers: &super::answers::Answers) -> Vec<String> {
    let mut text = Vec::new();
    answers.write_lines(&mut text);
    String::from_utf8(text).unwrap().lines().map(String::from).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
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
    let kinds: Vec<_> = (0..600).map(|place| [0, 1, 0, 2, 0, 3, 0][place % 7]).collect();
    let (records, mut solving) = (list_of(&kinds), Solving::new(Budget::unlimited()));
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
    while meter.run(&mut || false, &mut spend_all) == super::meter::Stop::Paused {}
    assert_eq!(spent, 1000);
}

#[test]
fn a_panic_of_the_engine_fails_one_record_alone() {
    let kinds = [0, 2, 3, 1, 2, 0];
    let mut records = list_of(&kinds);
    // No reader gives such a digit, and the engine has no table entry for it.
    records.plain[1][40] = 200;
    let answers = solve_all(&records, Budget::unlimited());

    let mut expected = kinds.map(|kind| KINDS[kind].1);
    expected[3] = "- invalid";
    assert_eq!(printed(&answers), expected);
    let errors: Vec<_> = answers.errors().map(|(place, error)| (place, error.code)).collect();
    assert_eq!(errors, [(2, ErrorCode::Unreadable), (3, ErrorCode::Internal)]);
}

#[test]
fn a_failed_record_has_the_cause_and_a_fault_of_the_batch_fails_none() {
    let records = list_of(&[0, 2, 1]);
    let failing_if = |fails: fn(&Records) -> bool| {
        sparing_the_rest(&records, &|records| {
            assert!(!fails(records), "a fault in {} records", records.len());
            solve_all(records, Budget::unlimited())
        })
    };
    let answers = failing_if(|records| !records.others.is_empty());
    assert_eq!(printed(&answers), [EASY_SOLVED, "- invalid", HARD_SOLVED]);
    assert!(answers.get(1).unwrap().unwrap_err().message.contains("a fault in 1 records"));

    let answers = failing_if(|records| records.len() > 1);
    assert_eq!(printed(&answers), [EASY_SOLVED, KINDS[2].1, HARD_SOLVED]);
}
