//! Tells a nested argument. The text has its outer chains, and the frames have every link.

use super::argument::{Argument, Case, Shape};
use super::grower::Grower;
use super::net::{Net, Set};
use super::supposition::Why;
use crate::logic::chains::cases::{case, contradiction, end_cases, last_left, list_cases, one_of};
use crate::logic::chains::cases::{look_at_candidate, look_at_choice, ruled_out, suppose};
use crate::logic::chains::tree::Fact;
use crate::logic::proof::Proof;
use crate::logic::step::{Candidate, Role};
use crate::words::Phrase;

pub(super) fn tell(net: &Net, argument: &mut Argument, proof: &mut Proof) -> Phrase {
    match argument.shape {
        Shape::Cases(choice) => look_at_choice(proof, net.graph.choices[choice]),
        _ => look_at_candidate(proof, net.graph.candidates[argument.victim]),
    }
    let mut teller = Teller { net, grower: Grower::new(net), proof };
    match teller.argue(argument) {
        (sentences, Some(failure)) => proof.end_chain(sentences, failure),
        (sentences, None) => end_cases(proof, sentences),
    }
}

struct Teller<'a, 'b> {
    net: &'a Net<'a>,
    grower: Grower<'a>,
    proof: &'a mut Proof<'b>,
}

/// What has been told of one case.
#[derive(Default)]
struct Said {
    /// Off, and on.
    facts: [Set; 2],
    claims: Vec<Phrase>,
}

impl Teller<'_, '_> {
    fn candidates(&self, ids: Set) -> Vec<Candidate> {
        ids.iter().map(|id| self.net.graph.candidates[id]).collect()
    }

    /// Makes the frames of all cases. Returns their sentences, and how a lone one fails.
    fn argue(&mut self, argument: &mut Argument) -> (Vec<Phrase>, Option<Phrase>) {
        let (net, ends) = (self.net, argument.ends(self.net));
        let (base, mut sentences) = (argument.cases[0].1.tree.base, Vec::new());
        if let Shape::Cases(choice) = argument.shape {
            let ways = self.candidates(net.members[choice] & base);
            sentences.push(list_cases(self.proof, net.graph.choices[choice], &ways));
        }
        let ground = *self.proof.ground();
        for (assumption, branch) in &mut argument.cases {
            let (assumption, mut said) = (net.graph.candidates[*assumption], Said::default());
            *self.proof.ground() = ground;
            suppose(self.proof, assumption, true);
            for &end in &ends {
                self.reach(branch, end, &mut said);
                if self.draw_rival(branch, end) {
                    said.claims.push(ruled_out(self.proof, net.graph.candidates[end.id()]));
                }
            }
            sentences.push(case(self.proof.claim(assumption, true), said.claims));
        }
        let failure = match argument.shape {
            Shape::Clash(id) => Some(contradiction(self.proof, net.graph.candidates[id])),
            Shape::Emptied(choice) => {
                let ways = self.candidates(net.members[choice] & base);
                ways.iter().for_each(|&way| self.proof.mark_one(way, Role::Fin));
                let choice = one_of(self.proof, net.graph.choices[choice], &ways);
                Some(phrase!("step-emptied", choice))
            }
            Shape::Cases(_) => {
                *self.proof.ground() = ground;
                None
            }
        };
        (sentences, failure)
    }

    /// If a rival puts `fact` off, draws that. It gets no frame, but joins the one that needs it.
    fn draw_rival(&mut self, branch: &Case, fact: Fact) -> bool {
        let Why::Rival(rival) = branch.why(fact) else { return false };
        let [from, to] = [rival.into(), fact.id()].map(|id| self.net.graph.candidates[id]);
        self.proof.mark_one(to, Role::Off);
        self.proof.link(from, to, false);
        true
    }

    /// Tells what `fact` rests on, and then the fact.
    fn reach(&mut self, branch: &mut Case, fact: Fact, said: &mut Said) {
        let (net, id) = (self.net, fact.id());
        if said.facts[usize::from(fact.is_on())].contains(id) {
            return;
        }
        said.facts[usize::from(fact.is_on())].insert(id);
        let causes = branch.needs(net, &mut self.grower, fact) & branch.tree.base;
        causes.iter().for_each(|cause| self.reach(branch, Fact::new(cause, false), said));
        let is_drawn = |&cause: &usize| self.draw_rival(branch, Fact::new(cause, false));
        let drawn: Set = causes.iter().filter(is_drawn).collect();
        let candidate = net.graph.candidates[id];
        match branch.why(fact) {
            Why::Assumed => {}
            Why::Rival(rival) => self.reach(branch, Fact::new(rival.into(), true), said),
            Why::Last(choice) => {
                let (offs, choice) =
                    (self.candidates(causes), net.graph.choices[usize::from(choice)]);
                said.claims.push(last_left(self.proof, &offs, candidate, choice));
            }
            why => {
                if !drawn.is_empty() {
                    let claim = self.proof.denial(&self.candidates(drawn));
                    self.proof.frame(phrase!("step-then", claim));
                }
                said.claims.push(self.rule_out(branch, why, id));
            }
        }
    }

    /// The frames of a pattern or an inner argument. Returns its claim.
    fn rule_out(&mut self, branch: &Case, why: Why, id: usize) -> Phrase {
        let (net, ground) = (self.net, *self.proof.ground());
        let victim = net.graph.candidates[id];
        let claim = self.proof.claim(victim, false);
        if let Why::Pattern { round, choices } = why {
            let mut sentences = Vec::new();
            for &choice in &choices[usize::from(choices[0] == choices[1])..] {
                let choice = usize::from(choice);
                let ways =
                    self.candidates(net.members[choice] & branch.tree.rounds[usize::from(round)]);
                ways.iter().for_each(|&way| self.proof.mark_one(way, Role::Base));
                sentences.push(one_of(self.proof, net.graph.choices[choice], &ways));
            }
            self.proof.mark_one(victim, Role::Off);
            self.proof.frame(phrase!("step-inner-pattern", sentences, claim = &claim));
            phrase!("step-by-pattern", claim)
        } else {
            let mut lemma = branch.lemma(net, &mut self.grower, id).expect("it is an argument");
            if let (_, Some(failure)) = self.argue(&mut lemma) {
                self.proof.frame(failure);
            }
            *self.proof.ground() = ground;
            self.proof.mark_one(victim, Role::Off);
            self.proof.frame(phrase!("step-inner-end", claim = &claim));
            phrase!("step-by-inner-chain", claim)
        }
    }
}
