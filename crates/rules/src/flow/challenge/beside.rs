//! Cards that lie face down beside the challenge cards, and are revealed with them. Kickers are such.

use crate::model::{CardId, CardSet, Event, Seat, SeatSet, Side};
use crate::state::{Game, PlayedCard};

impl Game {
    pub(crate) fn lay_beside(&mut self, seat: Seat, id: CardId) {
        let played = self.lay_face_down(seat, id);
        self.challenge.seats[seat].beside = Some(played);
        self.announce_card_beside(seat, id, played.seen_by);
    }

    fn announce_card_beside(&mut self, seat: Seat, id: CardId, seen_by: SeatSet) {
        let is_kicker = CardSet::KICKERS.contains(id);
        self.emit(Event::CardLaidBeside { seat, is_kicker, card: Some(self.face(id)), seen_by });
    }

    /// Those that a main player could lay before its challenge card.
    pub(super) fn kickers_to_lay(&self, seat: Seat) -> CardSet {
        if self.challenge.seats[seat].beside.is_some() {
            CardSet::EMPTY
        } else {
            self.hand(seat) & CardSet::KICKERS
        }
    }

    pub(crate) fn reveal_card_beside(&mut self, seat: Seat) {
        let is_face_down = |played: &PlayedCard| played.seen_by != SeatSet::EVERYONE;
        let Some(played) = self.challenge.seats[seat].beside.filter(is_face_down) else { return };
        self.expose(played);
        if let (Some(factor), true) = (self.face(played.id).kicker(), self.is_main(seat)) {
            let side = self.side(seat);
            self.challenge.modifiers.kickers[side] = Some(factor);
        }
        self.announce_card_beside(seat, played.id, SeatSet::EVERYONE);
    }

    /// `count` as the Kicker on `side` makes it. Below 0 it goes the other way.
    pub(super) fn kicked(&self, side: Side, count: u8) -> i16 {
        i16::from(count) * i16::from(self.challenge.modifiers.kickers[side].unwrap_or(1))
    }
}

#[cfg(test)]
cases! {
    given "red holds kicker-2";
    it_multiplies_the_attack_and_not_the_tokens: "warp every; red holds a8; red: send 3; red: play kicker-2
        expect totals 19 12; expect red cards 0",
    it_is_written_as_it_is_shown: "red holds a8; red: play Kicker ×2; expect totals 17 12",
    it_need_not_be_laid: "red holds a8; expect totals 9 12; expect red holds kicker-2",
    only_one_is_laid: "red holds a8 kicker-3; red: play kicker-2; expect red cannot play kicker-3 now",
    an_ally_lays_none: "red holds a8; yellow holds a8 kicker-3; red: invite yellow; yellow: join offense
        expect yellow cannot play kicker-3",
    it_is_no_challenge_card: "until red aim; expect red cards 7 now",
    zero: "red holds a8; blue holds a40 kicker-0; blue: play kicker-0; expect totals 9 4",
    minus_one: "red holds a8; blue holds a8 kicker-minus-1; blue: play Kicker ×−1; expect totals 9 -4",
    it_multiplies_consolation: "red holds c; blue holds a8 a6 a6 a6 a6 a7; red: send 2; red: play kicker-2
        expect red cards 4",
    not_that_of_the_other_side: "red holds a8 a6 a6; blue holds c; red: play kicker-2; red: play a8
        blue has 1 on blue:0; expect blue cards 1",
    minus_one_turns_consolation_round: "red holds c kicker-minus-1 a6; blue holds a8; red: send 2
        red: play kicker-minus-1; red: play c; expect red cards 0; expect blue cards 2",
    it_multiplies_the_opponents_loss_without_a_deal: "red holds c; blue holds c; red: play kicker-2
        expect red has 3 in warp; expect blue has 6 in warp",
    minus_one_frees_the_opponents_tokens: "red holds c kicker-minus-1; blue holds c; blue has 4 in warp
        red: play kicker-minus-1; expect blue has 1 in warp; expect red has 3 in warp",
    the_virus_multiplies_again: "red is virus; red holds a8; red: send 2; red: play kicker-2
        expect totals 32 12",
    the_mirror_comes_first: "red is mirror; red holds a12; red: play kicker-2; red: use mirror
        expect totals 43 84",
    it_stays_when_the_sorcerer_swaps_the_cards: "blue is sorcerer; red holds a6; red: play kicker-2
        blue: use sorcerer; expect totals 17 10",
    a_blinded_player_lays_none: "blue is laser; red holds a8; blue: use laser
        expect red cannot play kicker-2",
    a_replay_gives_it_back: "blue is chronos; red holds a8 a6; red: play kicker-2; blue: use chronos
        expect totals 7 12; expect red holds kicker-2",
    the_oracle_does_not_see_it: "blue is oracle; red holds a8; red: play kicker-2; until blue play
        expect events card_laid_beside 1 now",
    no_zap_stops_it: "red holds a8; blue holds a8 cosmic-zap; red: play kicker-2
        expect blue cannot use cosmic-zap",
    the_plague_takes_one: "red holds a6 a8; blue holds a8 plague; blue: use plague; blue: choose red
        until red play; expect red cards 1 now",
    at_a_moon: "option moons; moon blue:0 is arsenal; blue has 2 on moon:blue:0; red holds a8
        red: aim moon:blue:0; red: play kicker-2; expect totals 17 10",
}
