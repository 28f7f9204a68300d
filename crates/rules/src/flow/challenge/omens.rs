//! Special destiny names the defense by a rule, and a comet changes the challenge.

use crate::flow::Step;
use crate::model::{Action, Comet, Event, Omen, Question, Seat, SeatSet, SpecialDestiny, ZoneSet};
use crate::state::{DestinyFace, Game, Phase};

impl Game {
    pub(super) fn follow_omen(&mut self, omen: Omen) {
        let counts = matches!(omen, Omen::Special(_)) || self.challenge.comet.is_none();
        if let (Omen::Comet(comet), true) = (omen, counts) {
            self.let_comet_strike(comet);
        }
        self.emit(Event::OmenDrawn { omen, counts });
        match omen {
            Omen::Special(special) => self.follow_special_destiny(special),
            Omen::Comet(_) => self.jump(Phase::Draw),
        }
    }

    fn let_comet_strike(&mut self, comet: Comet) {
        self.challenge.comet = Some(comet);
        match comet {
            Comet::Oddity => self.challenge.modifiers.lone_odd_wins = true,
            Comet::Bastion => self.challenge.modifiers.doubles_a_small_defense = true,
            Comet::Armada => {
                self.resize_the_cone(self.bases(self.challenge.offense).len().max(1) as u8)
            }
            // The powers, the consolation and the alliances each look for their comet.
            Comet::Eclipse | Comet::Mercy | Comet::Muster => {}
        }
    }

    /// A player who is held to fewer tokens than the rest stays so.
    fn resize_the_cone(&mut self, size: u8) {
        let usual = self.challenge.seats.iter().map(|part| part.limit).max().unwrap_or(size);
        for part in &mut self.challenge.seats {
            part.limit = if part.limit < usual { part.limit.min(size) } else { size };
        }
    }

    fn follow_special_destiny(&mut self, special: SpecialDestiny) {
        let offense = self.challenge.offense;
        let players = self.setup.players;
        let nominees = match special {
            SpecialDestiny::Left => SeatSet::of(offense.left(players)),
            SpecialDestiny::Right => self.seats().filter(|seat| seat.left(players) == offense),
            SpecialDestiny::MostBases => {
                self.rivals_with_most(|seat| self.foreign_bases(seat).len())
            }
            SpecialDestiny::FewestLost => {
                self.rivals_with_most(|seat| std::cmp::Reverse(self.count_in(seat, ZoneSet::LOST)))
            }
            SpecialDestiny::MostCards => self.rivals_with_most(|seat| self.hand(seat).len()),
            SpecialDestiny::Vote => {
                self.challenge.votes = [0; 6];
                self.schedule([Step::CountVotes]);
                let voters = self.clockwise(offense).rev().filter(|&seat| seat != offense);
                return self.stack.extend(voters.map(Step::Vote));
            }
        };
        self.nominate(nominees);
    }

    fn rivals_with_most<Measure: Ord>(&self, measure: impl Fn(Seat) -> Measure) -> SeatSet {
        let rivals = self.rivals(self.challenge.offense);
        let most = rivals.iter().map(&measure).max();
        rivals.filter(|seat| Some(measure(seat)) == most)
    }

    pub(crate) fn vote(&mut self, seat: Seat, answer: Option<Action>) {
        if let Some(Action::Seat(nominee)) = answer {
            self.challenge.votes[nominee] = self.challenge.votes[nominee].saturating_add(1);
            return self.emit(Event::Voted { seat, nominee });
        }
        self.ask(Step::Vote(seat), seat, Question::Vote, |game, actions| {
            actions.extend(game.rivals(game.challenge.offense).iter().map(Action::Seat));
        });
    }

    pub(crate) fn count_votes(&mut self) {
        self.nominate(self.rivals_with_most(|seat| self.challenge.votes[seat]));
    }

    /// One nominee is as a card of its colour. A tie is a Wild among those who are tied.
    fn nominate(&mut self, nominees: SeatSet) {
        let is_tied = nominees.has_at_least(2);
        self.challenge.nominees = is_tied.then_some(nominees);
        self.show_destiny(
            nominees.first().filter(|_| !is_tied).map_or(DestinyFace::WILD, DestinyFace::of),
        );
    }
}

#[cfg(test)]
cases! {
    given "option comets";
    left: "warp every; destiny left; red holds a40; expect red has 1 on blue:0",
    right: "destiny right; red holds a40; expect red has 1 on purple:0",
    most_bases_leaves_the_offense_out: "destiny most-bases; red holds a40; red has 1 on blue:1
        red has 1 on blue:2; yellow has 1 on blue:1; expect red has 1 on yellow:0",
    fewest_lost: "destiny fewest-lost; red holds a40; blue has 1 in warp; yellow has 2 in warp
        expect red has 1 on purple:0",
    the_fan_counts_as_lost: "warp mayfair-fan; destiny fewest-lost; red holds a40
        blue has 1 in fan:red; purple has 1 in warp; expect red has 1 on yellow:0",
    most_cards: "destiny most-cards; red holds a40; yellow holds a6 a6; expect red has 1 on yellow:0",
    the_offense_breaks_a_tie: "destiny most-cards; red holds a40; yellow holds a6 a6; purple holds a7 a7
        until red name-defense; expect red cannot choose blue now; red: choose purple
        expect red has 1 on purple:0",
    a_tie_is_a_wild_for_the_assassin: "destiny most-cards; yellow is assassin; expect events used 0",
    one_nominee_is_a_colour_for_it: "destiny left; yellow is assassin; red holds a40
        expect events used 1",
    the_others_vote: "destiny vote; red holds a40; blue: choose yellow; yellow: choose purple
        purple: choose yellow; expect red has 1 on yellow:0; expect events voted 3",
    a_tied_vote_is_the_offenses_to_break: "destiny vote; red holds a40; blue: choose yellow
        yellow: choose purple; purple: choose blue; red: choose purple; expect red has 1 on purple:0",
    no_rule_names_a_partner: "option teams; destiny most-cards; yellow holds a6 a6 a6; purple holds a7 a7
        red holds a40; expect red has 1 on purple:0",
    the_fan_slides_for_the_colour_that_is_attacked: "warp mayfair-fan; destiny most-cards
        yellow has 2 in fan:purple; yellow has 1 in fan:blue; red: choose purple; expect moves slide 2",
    the_dictator_overrules_it: "destiny left; purple is dictator; red holds a40; purple: use dictator
        purple: choose yellow; expect red has 1 on yellow:0",
    eclipse: "destiny eclipse; destiny blue; red is virus; red: send 3; expect totals 11 12",
    no_nova_picks_in_an_eclipse: "novas 1; destiny eclipse; destiny blue; blue has 2 in warp; blue nova in warp
        red holds a8 finder; until red planning; blue: use nova reveal; expect blue cannot use nova power",
    powers_are_back_in_the_next_challenge: "destiny eclipse; destiny blue; destiny red; red is virus
        red holds a8 a8; blue holds a8 a8; next; expect totals 9 24",
    mercy: "destiny mercy; destiny blue; red holds c; blue holds a8 a6 a6 a6; expect red cards 2",
    muster: "destiny muster; destiny blue; yellow: join defense; purple: join offense
        expect totals 10 13; expect events invited 0; expect events declined 0",
    nobody_can_stay_out_of_a_muster: "destiny muster; destiny blue; expect totals 11 12",
    partners_muster_on_one_side: "players 6; option teams; destiny muster; destiny blue
        yellow: join defense; expect totals 10 15",
    a_moon_has_no_muster: "option moons; destiny muster; destiny blue; moon blue:0 is arsenal
        blue has 2 on moon:blue:0; red: aim moon:blue:0; expect totals 9 10",
    armada: "destiny armada; destiny blue; red has 1 on yellow:0; red: send 6; expect totals 14 12",
    a_small_armada: "destiny armada; destiny blue; red has 12 in warp; red: token red:0; red: token red:0
        expect red cannot token red:0 now",
    the_macron_still_sends_one: "destiny armada; destiny blue; red is macron; red: token red:0
        expect red cannot token red:0 now",
    oddity: "destiny oddity; destiny blue; red holds a1; expect outcome offense",
    two_odd_attacks_are_added_up: "destiny oddity; destiny blue; red holds a1; blue holds a5
        expect outcome defense",
    the_loser_upsets_an_odd_win: "destiny oddity; destiny blue; red holds a1; blue is loser; blue: use loser
        expect outcome defense",
    bastion: "destiny bastion; destiny blue; blue holds a10; expect totals 9 24",
    an_eleven_is_not_doubled: "destiny bastion; destiny blue; blue holds a11; expect totals 9 15",
    only_the_first_comet_counts: "destiny oddity; destiny bastion; destiny blue; expect totals 9 12
        expect events omen_drawn 2",
    a_boomerangs_challenge_has_no_comet: "destiny bastion; destiny blue; blue is boomerang; red holds a8 a8
        blue holds a15 a8; blue: use boomerang; expect blue has 1 on red:0; expect totals 9 19",
    a_replay_keeps_the_comet: "destiny bastion; destiny blue; red is chronos; red: use chronos
        blue holds a8 a6; expect totals 9 16",
}
