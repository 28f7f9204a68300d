//! What remarks promise, and whether it is kept.
//!
//! A promise is judged once, at the end of the challenge in which its giver has had the choice, by
//! the last free choice. All of that rests on public facts.

mod alliances;
mod cards;
mod deals;
mod targets;

use serde::{Deserialize, Serialize};

use crate::model::{Event, Promise, Remark, Seat, Stance, Topic};
use crate::state::Game;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GivenPromise {
    pub giver: Seat,
    pub promise: Promise,
    /// Whether it is kept, as things stand. Nothing if its giver has had no choice.
    kept: Option<bool>,
    /// Another player has since taken cards out of its giver's reach.
    hindered: bool,
}

impl GivenPromise {
    pub fn waits_for_its_chance(&self) -> bool {
        self.promise.outlasts_the_challenge() && self.kept.is_none()
    }
}

/// Who promises what by a remark. An agreement can bind the asker too.
fn promises_in(remark: Remark) -> Vec<(Seat, Promise)> {
    use Promise::*;
    let speaker = remark.seat;
    let Some(asker) = remark.to.filter(|_| remark.stance == Stance::Agree) else {
        let boasts = (remark.topic, remark.stance) == (Topic::Strong, Stance::Ask);
        return Vec::from_iter(boasts.then_some((speaker, StrongAttack)));
    };
    let by_both = |promise| [(speaker, promise), (asker, promise)];
    match remark.topic {
        Topic::BothCompromise => by_both(Compromise).into(),
        Topic::BaseForBase => [by_both(Compromise), by_both(SwapBases)].concat(),
        Topic::InviteMe => vec![(speaker, Invite(asker)), (asker, Ally)],
        Topic::Strong | Topic::StopTheLeader => vec![(speaker, Join(asker))],
        Topic::JoinWithFour => vec![(speaker, JoinWithFour(asker)), (asker, Invite(speaker))],
        Topic::LeaveMeAlone => vec![(speaker, Spare(asker))],
        Topic::WinTogether => vec![(speaker, WinTogether(asker)), (asker, WinTogether(speaker))],
        Topic::StayOut => vec![(speaker, StayOut(asker))],
    }
}

impl Game {
    #[inline]
    pub(crate) fn promises_of(&self, seat: Seat) -> impl Iterator<Item = Promise> + '_ {
        self.talk
            .promises
            .iter()
            .filter(move |given| given.giver == seat)
            .map(|given| given.promise)
    }

    fn has_promised(&self, seat: Seat, promise: Promise) -> bool {
        self.promises_of(seat).any(|given| given == promise)
    }

    fn note_promise(&mut self, giver: Seat, promise: Promise) {
        if !self.has_promised(giver, promise) {
            self.talk.promises.push(GivenPromise { giver, promise, kept: None, hindered: false });
        }
    }

    pub(super) fn note_promises_in(&mut self, remark: Remark) {
        promises_in(remark)
            .into_iter()
            .for_each(|(giver, promise)| self.note_promise(giver, promise));
    }

    /// Notes a choice of `seat`'s, for those of its promises of which `is_kept` has a verdict.
    fn note_choice(&mut self, seat: Seat, is_kept: impl Fn(&Game, Promise) -> Option<bool>) {
        for place in 0..self.talk.promises.len() {
            let GivenPromise { giver, promise, kept, .. } = self.talk.promises[place];
            if giver == seat {
                self.talk.promises[place].kept = is_kept(self, promise).or(kept);
            }
        }
    }

    /// At the end of a challenge.
    pub(super) fn settle_promises(&mut self) {
        let mut earned = Vec::new();
        while let Some(given) = self.take_promise(|given| !given.waits_for_its_chance()) {
            let GivenPromise { giver, promise, .. } = given;
            let verdict = match promise {
                Promise::Compromise | Promise::StrongAttack => self.verdict_on_card(given),
                _ => given.kept,
            };
            verdict.into_iter().for_each(|kept| self.tell_verdict(given, kept));
            if let (Promise::JoinWithFour(host), Some(true)) = (promise, verdict) {
                earned.push((host, Promise::InviteNextTime(giver)));
            }
        }
        earned.into_iter().for_each(|(host, promise)| self.note_promise(host, promise));
        self.drop_pacts_that_cannot_win();
    }

    fn take_promise(&mut self, is_due: impl Fn(&GivenPromise) -> bool) -> Option<GivenPromise> {
        let place = self.talk.promises.iter().position(is_due)?;
        Some(self.talk.promises.remove(place))
    }

    fn tell_verdict(&mut self, GivenPromise { giver, promise, .. }: GivenPromise, kept: bool) {
        let word = &mut self.talk.words[giver];
        let count = if kept { &mut word.kept } else { &mut word.broken };
        *count = count.saturating_add(1);
        self.emit(Event::PromiseSettled { seat: giver, promise, kept });
    }
}

#[cfg(test)]
cases! {
    both_keep_their_word: "red holds c a8; blue holds c a8; red: say both-compromise
        blue: agree both-compromise; red: play c; blue: play c; expect red kept 1
        expect blue kept 1; expect events said 2",
    nothing_said_is_binding: "red holds c a8; blue holds c a8; red: say both-compromise
        blue: agree both-compromise; red: play a8; blue: play c; expect outcome offense
        expect red broke 1; expect blue kept 1",
    a_proposal_that_is_refused_promises_nothing: "red: say both-compromise
        blue: refuse both-compromise; expect events promise_settled 0",
    a_blind_card_breaks_no_promise: "red is laser; blue holds a8; red: say both-compromise
        blue: agree both-compromise; red: use laser; expect blue broke 0",
    a_boast_is_judged_by_the_card: "red holds a11; blue holds a12; red: say strong
        blue: say strong; expect red broke 1; expect blue kept 1",
    a_guest_that_asked_must_come: "yellow: say invite-me; red: agree invite-me
        red: invite yellow; expect red kept 1; expect yellow broke 1",
    a_host_that_agreed_must_invite: "yellow: say invite-me; red: agree invite-me
        expect red broke 1; expect yellow broke 0",
    an_attack_on_one_who_was_spared_breaks_the_promise: "blue: say leave-me-alone
        yellow: agree leave-me-alone; red: invite yellow; yellow: join offense
        expect yellow broke 1",
    so_does_naming_it_for_a_wild: "destiny wild; blue: say leave-me-alone
        red: agree leave-me-alone; red: choose blue; expect red broke 1",
    a_call_against_the_leader_is_answered_by_joining: "red has 1 on purple:0
        blue: say stop-the-leader; yellow: agree stop-the-leader; blue: invite yellow
        yellow: join defense; expect yellow kept 1",
    the_losers_own_upset_does_not_excuse_it: "red is loser; red holds c a1; blue holds c a8
        red: say both-compromise; blue: agree both-compromise; red: use loser; expect red broke 1
        expect blue broke 0",
    a_promise_outlasts_a_boomerangs_challenge: "option moons; moon blue:0 is arsenal
        yellow is boomerang; yellow has 2 on moon:blue:0; red holds c a8; yellow holds c a8
        red: aim moon:blue:0; red: say both-compromise; yellow: agree both-compromise
        yellow: use boomerang; yellow: play a8; red: play a8; red: play c; yellow: play c
        expect red broke 0; expect red kept 1",
    the_will_is_judged_by_whom_it_attacks_in_the_end: "red is will; destiny wild
        blue: say leave-me-alone; red: agree leave-me-alone; red: choose yellow; red: use will
        red: choose blue; expect red broke 1; expect red kept 0",
    a_name_that_destiny_overrules_counts_for_nothing: "destiny wild; destiny yellow
        purple holds flare:chronos; blue: say leave-me-alone; red: agree leave-me-alone
        red: choose blue; purple: use wild chronos; expect events promise_settled 0",
    cards_that_are_played_again_are_judged_by_the_last: "red is chronos; red holds c a8
        blue holds c c; red: say both-compromise; blue: agree both-compromise; red: play c
        red: use chronos; red: play a8; expect red broke 1; expect red kept 0; expect blue kept 1",
    a_hand_that_is_traded_away_excuses_its_owner_and_not_the_trader: "red is trader; red holds a8
        blue holds c a6; red: say both-compromise; blue: agree both-compromise; red: use trader
        red: play a6; expect red broke 1; expect blue broke 0",
    a_guest_owes_nothing_to_a_host_that_did_not_agree: "yellow: say invite-me
        red: agree invite-me; blue: invite yellow; expect red broke 1; expect yellow broke 0",
    and_does_not_keep_its_word_by_joining_that_one: "yellow: say invite-me; red: agree invite-me
        red: invite yellow; blue: invite yellow; yellow: join defense; expect yellow broke 1",
    nothing_is_judged_before_the_challenge_ends: "yellow: say invite-me; red: agree invite-me
        red: invite yellow; until red play; expect red kept 0 now",
}
