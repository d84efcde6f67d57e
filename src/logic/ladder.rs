//! The techniques in order of difficulty.

use super::chains::graph::Links;
use super::chains::nice::{self, Nodes};
use super::chains::tree::Growth;
use super::chains::{alternating, forcing, path};
use super::deduction::Tenths;
use super::name::Name;
use super::rung::{Family, Finder, Kind, Rung};
use super::techniques::{aligned, big_fish, cages, clues, colours, duals, empty_rectangle, fish};
use super::techniques::{grave, locked, loops, rectangles, remote_pair, sets, singles, subsets};
use super::techniques::{sue_de_coq, templates, wings};

impl<const W: usize> Rung<W> {
    /// A step comes from the first rung that has one. Without the familiar rungs it is the scale.
    #[rustfmt::skip]
    pub const LADDER: &'static [Self] = { use {Family::*, Finder::*, Kind::*}; &[
        rung(10, Singles,       Plain,    &[singles::LAST_DIGIT],     Quick(singles::last_digit)),
        rung(12, Singles,       Plain,    &[singles::HIDDEN],         Quick(singles::hidden_in_box)),
        rung(13, Variants,      Cages,    &[cages::SUM],              Long(|b, s| Box::pin(cages::sums(b, s, 1)))),
        rung(15, Singles,       Plain,    &[singles::HIDDEN],         Quick(singles::hidden_in_line)),
        rung(17, Intersections, Direct,   &[locked::DIRECT_POINTING], Quick(locked::direct_pointing)),
        rung(19, Intersections, Direct,   &[locked::DIRECT_CLAIMING], Quick(locked::direct_claiming)),
        rung(20, Subsets,       Direct,   &[subsets::DIRECT_PAIR],    Quick(|b, s| subsets::direct_hidden(b, s, 2))),
        rung(23, Singles,       Plain,    &[singles::NAKED],          Quick(singles::naked)),
        rung(24, Variants,      Cages,    &[cages::SUM],              Long(|b, s| Box::pin(cages::sums(b, s, usize::MAX)))),
        rung(24, Variants,      Clues,    &[clues::NAME],             Long(|b, s| Box::pin(clues::find(b, s)))),
        rung(25, Subsets,       Direct,   &[subsets::DIRECT_TRIPLE],  Quick(|b, s| subsets::direct_hidden(b, s, 3))),
        rung(26, Intersections, Plain,    &[locked::POINTING],        Quick(locked::pointing)),
        rung(28, Intersections, Plain,    &[locked::CLAIMING],        Quick(locked::claiming)),
        rung(29, Variants,      Cages,    &[cages::POINTING],         Long(|b, s| Box::pin(cages::pointing(b, s)))),
        rung(30, Subsets,       Plain,    &[subsets::NAKED_PAIR],     Quick(|b, s| subsets::naked(b, s, 2))),
        rung(31, Variants,      Cages,    &[cages::INNIES],           Long(|b, s| Box::pin(cages::innies_and_outies(b, s)))),
        rung(32, Fish,          Plain,    &[fish::X_WING],            Quick(|b, s| fish::plain(b, s, 2))),
        rung(34, Subsets,       Plain,    &[subsets::HIDDEN_PAIR],    Quick(|b, s| subsets::hidden(b, s, 2))),
        rung(36, Subsets,       Plain,    &[subsets::NAKED_TRIPLE],   Quick(|b, s| subsets::naked(b, s, 3))),
        rung(38, Fish,          Plain,    &[fish::SWORDFISH],         Quick(|b, s| fish::plain(b, s, 3))),
        rung(40, Subsets,       Plain,    &[subsets::HIDDEN_TRIPLE],  Quick(|b, s| subsets::hidden(b, s, 3))),
        rung(42, Wings,         Plain,    &[wings::XY],               Quick(|b, s| wings::pivoted(b, s, 2))),
        rung(44, Wings,         Plain,    &[wings::XYZ],              Quick(|b, s| wings::pivoted(b, s, 3))),
        rung(45, Uniqueness,    Unique,   &loops::NAMES,              Long(|b, s| Box::pin(loops::find(b, s)))),
        rung(50, Subsets,       Plain,    &[subsets::NAKED_QUAD],     Quick(|b, s| subsets::naked(b, s, 4))),
        rung(52, Fish,          Plain,    &[fish::JELLYFISH],         Quick(|b, s| fish::plain(b, s, 4))),
        rung(54, Subsets,       Plain,    &[subsets::HIDDEN_QUAD],    Quick(|b, s| subsets::hidden(b, s, 4))),
        rung(56, Uniqueness,    Unique,   &grave::TYPES,              Quick(grave::find)),

        rung(45, Uniqueness,    Familiar, &[loops::TYPE_5],           Long(|b, s| Box::pin(loops::find(b, s)))),
        rung(46, Uniqueness,    Familiar, &rectangles::AVOIDABLE,     Small(rectangles::avoidable)),
        rung(66, Chains,        Familiar, &[remote_pair::NAME],       Small(remote_pair::find)),
        rung(66, OneDigit,      Familiar, &[duals::KITE],             Small(duals::kite)),
        rung(66, OneDigit,      Familiar, &path::TURBOTS,             Quick(path::turbot_fish)),
        rung(66, OneDigit,      Familiar, &[duals::RECTANGLE],        Small(duals::rectangle)),
        rung(66, OneDigit,      Familiar, &[empty_rectangle::NAME],   Quick(empty_rectangle::find)),
        rung(66, Fish,          Familiar, &fish::FINNED[0],           Long(|b, s| Box::pin(fish::finned(b, s, 2)))),
        rung(71, Wings,         Familiar, &[path::W_WING],            Quick(path::w_wing)),
        rung(46, Uniqueness,    Familiar, &[rectangles::TYPE_6],      Small(rectangles::type_6)),
        rung(46, Uniqueness,    Familiar, &[rectangles::HIDDEN],      Small(rectangles::hidden)),
        rung(66, OneDigit,      Familiar, &colours::SIMPLE,           Small(colours::simple)),
        rung(65, Chains,        Familiar, &path::OF_ONE_DIGIT,        Long(|b, s| Box::pin(alternating::short(b, s, Links::Units)))),
        rung(67, Fish,          Familiar, &fish::FINNED[1],           Long(|b, s| Box::pin(fish::finned(b, s, 3)))),
        rung(67, OneDigit,      Familiar, &colours::MULTI,            Small(colours::multi)),
        rung(65, Chains,        Familiar, &path::OF_CELLS,            Long(|b, s| Box::pin(alternating::short(b, s, Links::Cells)))),
        rung(70, Sets,          Familiar, &[sue_de_coq::NAME],        Small(sue_de_coq::find)),
        rung(70, Chains,        Familiar, &nice::PLAIN,               SmallLong(|b, s| Box::pin(nice::find(b, s, Nodes::Candidates)))),
        rung(68, Fish,          Familiar, &fish::FINNED[2],           Long(|b, s| Box::pin(fish::finned(b, s, 4)))),
        rung(66, Fish,          Familiar, &big_fish::SIAMESE,         SmallLong(|b, s| Box::pin(big_fish::siamese(b, s)))),
        rung(73, Sets,          Familiar, &[sets::xz::NAME],          Small(sets::xz::find)),
        rung(72, Chains,        Familiar, &nice::GROUPED,             SmallLong(|b, s| Box::pin(nice::find(b, s, Nodes::Groups)))),
        rung(62, Sets,          Plain,    &[aligned::PAIR],           Long(|b, s| Box::pin(aligned::find(b, s, 2)))),
        rung(65, LastResort,    Plain,    &path::OF_THE_SCALE,        Long(|b, s| Box::pin(alternating::any(b, s)))),
        rung(75, Sets,          Familiar, &[sets::chain::WING],       SmallLong(|b, s| Box::pin(sets::chain::wing(b, s)))),
        rung(75, Fish,          Familiar, &big_fish::FRANKEN,         SmallLong(|b, s| Box::pin(big_fish::franken(b, s)))),
        rung(78, Sets,          Familiar, &[sets::blossom::NAME],     SmallLong(|b, s| Box::pin(sets::blossom::find(b, s)))),
        rung(78, Sets,          Familiar, &[sets::chain::CHAIN],      SmallLong(|b, s| Box::pin(sets::chain::longer(b, s)))),
        rung(78, Chains,        Familiar, &nice::GROUPED,             SmallLong(|b, s| Box::pin(nice::find(b, s, Nodes::Sets)))),
        rung(77, Fish,          Familiar, &big_fish::MUTANT,          SmallLong(|b, s| Box::pin(big_fish::mutant(b, s)))),

        rung(75, LastResort,    Plain,    &[aligned::TRIPLE],         Long(|b, s| Box::pin(aligned::find(b, s, 3)))),
        rung(75, LastResort,    Plain,    &[forcing::NISHIO],         Long(|b, s| Box::pin(forcing::find(b, s, Growth::OneDigit)))),
        rung(80, OneDigit,      Familiar, &templates::NAMES,          SmallLong(|b, s| Box::pin(templates::find(b, s)))),
        rung(80, LastResort,    Plain,    &forcing::MULTIPLE,         Long(|b, s| Box::pin(forcing::find(b, s, Growth::Static)))),
        rung(85, LastResort,    Plain,    &forcing::DYNAMIC,          Long(|b, s| Box::pin(forcing::find(b, s, Growth::Dynamic)))),
    ]};
}

const fn rung<const W: usize>(
    rating: Tenths,
    family: Family,
    kind: Kind,
    names: &'static [Name],
    finder: Finder<W>,
) -> Rung<W> {
    Rung { rating, family, kind, names, finder }
}
