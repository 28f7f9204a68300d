//! What remarks promise, and whether it is kept.
//!
//! A promise is judged once, when its challenge ends, by its giver's last free choice. All of that
//! rests on public facts.

use serde::{Deserialize, Serialize};

use crate::model::{
    Card, CardSet, Event, Promise, Remark, STRONG_ATTACK, Seat, SeatSet, Side, Stance, Topic,
};
use crate::state::{Game, PlayedCard};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GivenPromise {
    pub giver: Seat,
    pub promise: Promise,
    /// Whether it is kept, as things stand. Nothing if its giver has had no choice.
    kept: Option<bool>,
    /// Another player has since taken cards out of its giver's reach.
    hindered: bool,
}

/// Who promises what by a remark. An agreement can bind the asker too.
fn promises_in(remark: Remark) -> [Option<(Seat, Promise)>; 2] {
    let speaker = remark.seat;
    let Some(asker) = remark.to.filter(|_| remark.stance == Stance::Agree) else {
        let boasts = (remark.topic, remark.stance) == (Topic::Strong, Stance::Ask);
        return [boasts.then_some((speaker, Promise::StrongAttack)), None];
    };
    let (by_speaker, by_asker) = match remark.topic {
        Topic::BothCompromise => (Promise::Compromise, Some(Promise::Compromise)),
        Topic::InviteMe => (Promise::Invite(asker), Some(Promise::Ally)),
        Topic::Strong | Topic::StopTheLeader => (Promise::Join(asker), None),
        Topic::LeaveMeAlone => (Promise::Spare(asker), None),
    };
    [Some((speaker, by_speaker)), by_asker.map(|promise| (asker, promise))]
}

impl Game {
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

    pub(super) fn note_promises_in(&mut self, remark: Remark) {
        for (giver, promise) in promises_in(remark).into_iter().flatten() {
            if !self.has_promised(giver, promise) {
                self.talk.promises.push(GivenPromise {
                    giver,
                    promise,
                    kept: None,
                    hindered: false,
                });
            }
        }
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

    /// The offense has chosen whom it attacks. A vacant moon has no defense.
    pub(super) fn note_chosen_defense(&mut self, defense: Option<Seat>) {
        self.note_choice(self.challenge.offense, |_, promise| match promise {
            Promise::Spare(asker) => Some(Some(asker) != defense),
            _ => None,
        });
    }

    /// Destiny is flipped again, so whom the offense named no longer counts.
    pub(super) fn forget_chosen_defense(&mut self) {
        self.talk.promises.iter_mut().for_each(|given| given.kept = None);
    }

    pub(super) fn note_promised_invitations(
        &mut self,
        host: Seat,
        candidates: SeatSet,
        guests: SeatSet,
    ) {
        self.note_choice(host, |_, promise| match promise {
            Promise::Invite(guest) => candidates.contains(guest).then_some(guests.contains(guest)),
            _ => None,
        });
    }

    /// `guest` has joined a side, or stayed out, of its own free will.
    pub(super) fn note_promised_help(&mut self, guest: Seat, joined: Option<Side>) {
        if self.challenge.overruled.contains(guest) {
            return;
        }
        self.note_choice(guest, |game, promise| match promise {
            Promise::Ally => {
                game.has_come(guest, joined, |host| game.has_promised(host, Promise::Invite(guest)))
            }
            Promise::Join(asker) => game.has_come(guest, joined, |host| host == asker),
            Promise::Spare(asker) => {
                let could_attack = game.challenge.defense == Some(asker)
                    && game.challenge.sides[Side::Offense].may_join.contains(guest);
                could_attack.then_some(joined != Some(Side::Offense))
            }
            _ => None,
        });
    }

    /// Whether `guest` has joined a host that it owes help. Nothing if none of them invited it.
    fn has_come(
        &self,
        guest: Seat,
        joined: Option<Side>,
        is_owed: impl Fn(Seat) -> bool,
    ) -> Option<bool> {
        let is_owed = |side| self.main(side).is_some_and(&is_owed);
        let has_invited =
            |side: Side| is_owed(side) && self.challenge.sides[side].invited.contains(guest);
        let has_come = joined.is_some_and(is_owed);
        (has_come || Side::ALL.into_iter().any(has_invited)).then_some(has_come)
    }

    fn played_by(&self, seat: Seat) -> Option<PlayedCard> {
        self.challenge.sides.iter().filter_map(|side| side.card).find(|played| played.by == seat)
    }

    /// Runs an effect of `user`'s, and notes whose cards it takes away before they can be played.
    pub(super) fn noting_hindrances(&mut self, user: Seat, effect: impl FnOnce(&mut Game)) {
        if self.talk.promises.is_empty() {
            return effect(self);
        }
        let within_reach = |game: &Game, seat| -> CardSet {
            game.hand(seat) | game.played_by(seat).map(|played| played.id).into_iter().collect()
        };
        let before = Seat::ALL.map(|seat| within_reach(self, seat));
        effect(self);
        let hindered = self.others(user).filter(|seat| {
            self.played_by(seat).is_none() && (before[seat] - within_reach(self, seat)).any()
        });
        self.talk
            .promises
            .iter_mut()
            .for_each(|given| given.hindered |= hindered.contains(given.giver));
    }

    /// Whether the card that was played in the end keeps the promise. One that was drawn blind, or
    /// that fails after another player's doing, neither keeps it nor breaks it.
    fn verdict_on_card(&self, given: GivenPromise) -> Option<bool> {
        let GivenPromise { giver, promise, hindered, .. } = given;
        let played = self.played_by(giver).filter(|played| played.seen_by == SeatSet::EVERYONE)?;
        let card = self.face(played.id);
        let (is_kept, was_forced) = if promise == Promise::Compromise {
            let demander = self.challenge.attacks_demanded_by;
            (card == Card::Compromise, hindered || demander.is_some_and(|seat| seat != giver))
        } else {
            (card.attack() >= Some(STRONG_ATTACK), hindered)
        };
        let was_forced = was_forced || self.own_side(giver).demanded == Some(card);
        (!self.own_side(giver).blind && (is_kept || !was_forced)).then_some(is_kept)
    }

    pub(super) fn settle_promises(&mut self) {
        while !self.talk.promises.is_empty() {
            let given @ GivenPromise { giver, promise, .. } = self.talk.promises.remove(0);
            let verdict = match promise {
                Promise::Compromise | Promise::StrongAttack => self.verdict_on_card(given),
                Promise::Invite(_) | Promise::Ally | Promise::Join(_) | Promise::Spare(_) => {
                    given.kept
                }
            };
            let Some(kept) = verdict else { continue };
            let word = &mut self.talk.words[giver];
            let count = if kept { &mut word.kept } else { &mut word.broken };
            *count = count.saturating_add(1);
            self.emit(Event::PromiseSettled { seat: giver, promise, kept });
        }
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
