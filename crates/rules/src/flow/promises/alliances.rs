//! Whether hosts invite, and guests come or stay out, as they have promised.

use super::GivenPromise;
use crate::model::{FULL_PARTY, Promise, Seat, SeatSet, Side, Stance, Topic, ZoneSet};
use crate::state::Game;

impl Game {
    pub(in crate::flow) fn note_promised_invitations(
        &mut self,
        host: Seat,
        candidates: SeatSet,
        guests: SeatSet,
    ) {
        let verdict = |guest| candidates.contains(guest).then_some(guests.contains(guest));
        self.note_choice(host, |game, promise| match promise {
            Promise::Invite(guest) | Promise::InviteNextTime(guest) => verdict(guest),
            Promise::WinTogether(guest) if game.would_win_together(host, guest) => verdict(guest),
            _ => None,
        });
        self.settle_pacts();
    }

    /// `guest` has joined a side, or stayed out, of its own free will.
    pub(in crate::flow) fn note_promised_help(&mut self, guest: Seat, joined: Option<Side>) {
        if self.challenge.overruled.contains(guest) {
            return;
        }
        self.note_choice(guest, |game, promise| match promise {
            Promise::Ally => {
                game.has_come(guest, joined, |host| game.has_promised(host, Promise::Invite(guest)))
            }
            Promise::Join(asker) | Promise::JoinWithFour(asker) => {
                game.has_come(guest, joined, |host| host == asker)
            }
            Promise::WinTogether(asker) if game.would_win_together(asker, guest) => {
                game.has_come(guest, joined, |host| host == asker)
            }
            Promise::Spare(asker) if game.challenge.defense == Some(asker) => {
                game.has_sided_against(guest, joined, asker).map(|has| !has)
            }
            Promise::StayOut(asker) => game.has_sided_against(guest, joined, asker).map(|has| !has),
            Promise::Punish(foe) => game.has_punished(guest, joined, foe),
            _ => None,
        });
        joined.into_iter().for_each(|side| self.note_defiance(guest, side));
        self.settle_pacts();
    }

    /// An ally that could send more has said that `sent` tokens are all.
    pub(in crate::flow) fn note_end_of_party(&mut self, ally: Seat, sent: u8) {
        self.note_choice(ally, |game, promise| match promise {
            Promise::JoinWithFour(host) if game.is_main(host) && sent < FULL_PARTY => {
                (game.side_of(ally) == game.side_of(host)).then_some(false)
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

    /// Nothing if `guest` had no way to.
    fn has_sided_against(&self, guest: Seat, joined: Option<Side>, main: Seat) -> Option<bool> {
        let against = self.is_main(main).then(|| self.side(main).other())?;
        self.challenge.sides[against].may_join.contains(guest).then_some(joined == Some(against))
    }

    /// Where both main players have defied it, it can punish only one.
    fn has_punished(&self, guest: Seat, joined: Option<Side>, foe: Seat) -> Option<bool> {
        let opposed = joined.and_then(|side| self.main(side.other()));
        let punishes = opposed.is_some_and(|seat| self.has_promised(guest, Promise::Punish(seat)));
        self.has_sided_against(guest, joined, foe).filter(|&has| has || !punishes)
    }

    /// A threat becomes a promise once someone defies it.
    fn note_defiance(&mut self, guest: Seat, side: Side) {
        let Some(opposed) = self.main(side.other()) else { return };
        let threat = (opposed, Topic::StayOut, Stance::Ask);
        if self.talk.said.iter().any(|said| (said.seat, said.topic, said.stance) == threat) {
            self.note_promise(opposed, Promise::Punish(guest));
        }
    }

    /// Those with whom `seat` could make a pact to win together, and has none.
    pub(in crate::flow) fn possible_fellow_winners(&self, seat: Seat) -> SeatSet {
        self.rivals(seat).filter(|other| {
            self.are_one_base_from_a_shared_win(seat, other)
                && !self.has_promised(seat, Promise::WinTogether(other))
        })
    }

    fn are_one_base_from_a_shared_win(&self, one: Seat, other: Seat) -> bool {
        let both = SeatSet::of(one).with(other);
        self.secret_goal().is_none() && (both - self.winners_after_gains(both)).is_empty()
    }

    /// Whether a win of `host`'s side, with `guest` on it, would give both their last base.
    pub(crate) fn would_win_together(&self, host: Seat, guest: Seat) -> bool {
        let would_gain = |seat| {
            let new_bases = ZoneSet::PLANETS - ZoneSet::planets_of(seat) - self.bases(seat);
            self.challenge.target.is_some_and(|target| new_bases.contains(target))
        };
        host == self.challenge.offense
            && self.cone_lands_allies_of(Side::Offense)
            && would_gain(host)
            && would_gain(guest)
            && self.are_one_base_from_a_shared_win(host, guest)
    }

    /// A pact to win together is judged at once, since the game may end before the challenge does.
    fn settle_pacts(&mut self) {
        let is_decided = |given: &GivenPromise| {
            matches!(given.promise, Promise::WinTogether(_)) && given.kept.is_some()
        };
        while let Some(given) = self.take_promise(is_decided) {
            let kept = given.kept == Some(true);
            self.tell_verdict(given, kept);
            if let Some(betrayed) = given.promise.owed_to().filter(|_| !kept) {
                let other_half = (betrayed, Promise::WinTogether(given.giver));
                self.talk.promises.retain(|other| (other.giver, other.promise) != other_half);
            }
        }
    }

    /// A pact lapses when one side of it has been judged, or is no longer one base short.
    pub(super) fn drop_pacts_that_cannot_win(&mut self) {
        let mut promises = self.talk.promises.clone();
        promises.retain(|given| match given.promise {
            Promise::WinTogether(other) => {
                self.are_one_base_from_a_shared_win(given.giver, other)
                    && self.has_promised(other, Promise::WinTogether(given.giver))
            }
            _ => true,
        });
        self.talk.promises = promises;
    }
}

#[cfg(test)]
cases! {
    four_tokens_earn_an_invitation_next_time: "destiny blue; destiny blue; red holds a40 a30
        red: say join-with-four; yellow: agree join-with-four; red: invite yellow
        yellow: join offense; yellow: send 4; red: yes; red: invite yellow
        expect yellow kept 1; expect red kept 2",
    a_host_that_forgets_it_breaks_its_word: "destiny blue; destiny blue; red holds a40 a30
        red: say join-with-four; yellow: agree join-with-four; red: invite yellow
        yellow: join offense; yellow: send 4; red: yes; until red play
        expect red kept 1; expect red broke 1",
    three_tokens_earn_nothing: "destiny blue; destiny blue; red holds a40 a30
        red: say join-with-four; yellow: agree join-with-four; red: invite yellow
        yellow: join offense; yellow: send 3; red: yes; until red play
        expect yellow broke 1; expect red broke 0",
    an_ally_that_may_not_send_four_keeps_its_word_with_all_it_may: "yellow is macron
        red: say join-with-four; yellow: agree join-with-four; red: invite yellow
        yellow: join offense; expect yellow kept 1",
    staying_out_is_judged_if_there_was_an_invitation: "red: say stay-out
        yellow: agree stay-out; purple: agree stay-out; blue: invite yellow
        expect yellow kept 1; expect purple kept 0",
    joining_after_all_breaks_it: "red: say stay-out; yellow: agree stay-out
        blue: invite yellow; yellow: join defense; expect yellow broke 1",
    a_threat_is_made_good_as_an_ally_too: "destiny blue; destiny yellow; red holds a4
        blue holds a40 a30; red: say stay-out; blue: invite yellow; yellow: join defense; next
        blue: invite red; red: join offense; expect red kept 1",
    a_pact_is_kept_before_the_game_ends: "option short; red holds a40
        red has 1 on purple:0; red has 1 on purple:1; red has 1 on purple:2
        yellow has 1 on purple:0; yellow has 1 on purple:1; yellow has 1 on purple:2
        red: say win-together; yellow: agree win-together; red: invite yellow
        yellow: join offense; expect red kept 1; expect yellow kept 1",
    a_host_that_goes_for_the_win_alone_breaks_it_and_frees_the_other: "option short; red holds a40
        red has 1 on purple:0; red has 1 on purple:1; red has 1 on purple:2
        yellow has 1 on purple:0; yellow has 1 on purple:1; yellow has 1 on purple:2
        red: say win-together; yellow: agree win-together; until red play
        expect red broke 1; expect events promise_settled 1",
    a_pact_waits_for_a_challenge_that_both_can_win_by: "option short; destiny blue; destiny red
        blue has 1 on purple:0; blue has 1 on purple:1; blue has 1 on purple:2
        yellow has 1 on purple:0; yellow has 1 on purple:1; yellow has 1 on purple:2
        red holds a4; blue holds a40 a30; blue: say win-together; yellow: agree win-together
        next; blue: invite yellow; expect blue kept 1",
}
