//! Who could be keeping something for a window, for all that the public knows.

use crate::model::{
    CardSet, Cue, Dice, Moment, MoonKind, MoonTiming, Pile, Seat, SeatSet, Source, Use, Zone,
    ZoneSet,
};
use crate::state::Game;

impl Game {
    /// The seats that could use something secret in a window that has just opened. It rests on
    /// public facts alone. What can be used at any time has no window of its own, and is left out.
    pub fn seats_with_a_chance(&self, cue: Cue) -> SeatSet {
        let blank = self.with_blank_secrets();
        self.seats().filter(|seat| {
            blank.could_hold_a_card_for(seat, cue)
                || self.could_reveal_a_nova_for(seat, cue.moment)
                || self.could_have_read_a_moon_for(seat, cue.moment)
                || self.face_down[seat].any()
        })
    }

    fn hidden_piles(&self) -> impl Iterator<Item = Pile> + use<> {
        let piles_of =
            |seat| [Pile::Hand, Pile::Hoard, Pile::Aside, Pile::FaceDown].map(|pile| pile(seat));
        self.seats().iter().flat_map(piles_of).chain([Pile::Deck])
    }

    fn hidden_cards(&self) -> CardSet {
        self.hidden_piles().fold(CardSet::EMPTY, |cards, pile| cards | self.piles[pile])
    }

    /// The same game with a fixed filling in the place of each secret, so that no condition can
    /// read one. The hidden cards are dealt in their order, which gives hands Attacks.
    fn with_blank_secrets(&self) -> Game {
        let mut blank = self.clone();
        let hidden = self.hidden_cards();
        let mut stock = hidden.iter();
        for pile in self.hidden_piles() {
            blank.piles[pile] = stock.by_ref().take(self.piles[pile].len()).collect();
        }
        for played in blank.challenge.played_cards_mut() {
            played.id = hidden.first().filter(|_| hidden.contains(played.id)).unwrap_or(played.id);
        }
        blank.piles.known = Default::default();
        blank.memory.partial_hands.clear();
        blank.face_down = Default::default();
        blank.novas.iter_mut().flatten().for_each(|nova| _ = nova.take_if(|nova| !nova.revealed));
        for moon in blank.moons.iter_mut().filter(|moon| moon.seen_by != SeatSet::EVERYONE) {
            moon.kind = MoonKind::Cache;
        }
        blank.guess_lasting_secrets(None, &mut Dice::new(0));
        blank
    }

    fn could_hold_a_card_for(&self, seat: Seat, cue: Cue) -> bool {
        let could_be_used = |source: Source, card| {
            let usage = Use { card, ..Use::new(seat, source, cue) };
            has_its_moment(source, cue.moment)
                && (source.ability().condition)(self.position(), usage)
        };
        let could_be_played = |id| {
            Source::of_card(self.face(id), self.powers(seat))
                .is_some_and(|source| could_be_used(source, Some(id)))
        };
        let could_be_feigned = || {
            self.disguising_power(seat).is_some()
                && self.edicts_in_the_game().any(|edict| could_be_used(Source::Edict(edict), None))
        };
        let could_fit_a_power = |power| {
            let source = Source::Power(power);
            source.reads_the_hand()
                && has_its_moment(source, cue.moment)
                && self.could_answer_at(cue)
        };
        self.playable(seat).any()
            && (self.hidden_cards().iter().any(could_be_played)
                || could_be_feigned()
                || self.powers(seat).iter().any(could_fit_a_power))
    }

    /// In a response, only a card can be what a power that reads a hand is waiting for.
    fn could_answer_at(&self, cue: Cue) -> bool {
        cue.moment != Moment::Using || self.answered().is_some_and(|usage| usage.card.is_some())
    }

    /// A Nova can be revealed at any time, but these are its last chances to change a challenge.
    fn could_reveal_a_nova_for(&self, seat: Seat, moment: Moment) -> bool {
        let revealed = self.novas_of(seat).filter(|nova| nova.revealed).count();
        matches!(moment, Moment::Planning | Moment::Revealed | Moment::Losing)
            && usize::from(self.setup.novas) > revealed
            && self.count(seat, Zone::Warp) > 0
    }

    fn could_have_read_a_moon_for(&self, seat: Seat, moment: Moment) -> bool {
        let is_its_secret = |zone| {
            let Zone::Moon(moon) = zone else { return false };
            let state = self.moons[moon.index()];
            state.reader == Some(seat) && state.seen_by != SeatSet::EVERYONE
        };
        let fits = |&kind: &MoonKind| {
            kind.timing() == MoonTiming::Secret && has_its_moment(Source::Moon(kind), moment)
        };
        (self.occupied(seat) & ZoneSet::MOONS).iter().any(is_its_secret)
            && self.setup.roster.moons().iter().any(fits)
    }
}

fn has_its_moment(source: Source, moment: Moment) -> bool {
    source.ability().acts_at(moment) && !source.is_anytime()
}
