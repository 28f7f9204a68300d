//! Guessing the hidden: a whole game that agrees with a view and owes nothing else to the real one.

use crate::content::Nova;
use crate::content::aliens::zilch;
use crate::knowledge::View;
use crate::model::{CardSet, Dice, MoonKind, MoonTiming, Pile, Seat, TokenId, Zone};
use crate::state::{Game, MoonState, PlayedCard};

impl View<'_> {
    /// A game that this seat can't tell from the real one, with everything hidden dealt anew from
    /// `dice`. Only the seat that must decide can have one, and only once the game is set up.
    pub fn sample(&self, dice: &mut Dice) -> Option<Game> {
        let seat = self.prompt().filter(|_| self.game.challenges > 0)?.seat;
        let mut game = self.game.clone();
        game.setup.seed = 0;
        game.log = Default::default();
        game.dice = Dice::new(dice.seed());
        game.nova_dice = Seat::ALL.map(|_| Dice::new(dice.seed()));
        game.destiny.stacked.clear();
        game.guess_cards(seat, dice);
        game.guess_novas(seat, dice);
        game.guess_moons(seat, dice);
        zilch::guess_champion(&mut game, seat, dice);
        Some(game)
    }
}

impl Game {
    fn slots(&mut self) -> impl Iterator<Item = (&mut PlayedCard, bool)> {
        let slots = self
            .challenge
            .sides
            .iter_mut()
            .flat_map(|state| [(&mut state.card, false), (&mut state.second, true)]);
        slots.filter_map(|(slot, second)| Some((slot.as_mut()?, second)))
    }

    fn guess_cards(&mut self, viewer: Seat, dice: &mut Dice) {
        let known = self.known_to(viewer);
        let real = self.piles.clone();
        let seen: CardSet = self
            .slots()
            .filter(|slot| slot.0.seen_by.contains(viewer))
            .map(|slot| slot.0.id)
            .collect();
        // A revealed card may have gone on into a hand.
        let seen = seen
            & Seat::ALL.iter().fold(CardSet::EMPTY, |all, &seat| all | real[Pile::FaceDown(seat)]);
        let mut unknown = real[Pile::Deck];
        for seat in self.others(viewer) {
            unknown |= (real.holding(seat) - known - seen) | real[Pile::Hoard(seat)];
        }
        // Face-down cards come first, while there are sure to be challenge cards to choose from.
        let mut kept = Seat::ALL.map(|seat| (real.holding(seat) & known) - seen);
        let mut blanks = Seat::ALL.map(|seat| (real.holding(seat) - known - seen).len());
        let mut face_down = Seat::ALL.map(|seat| real[Pile::FaceDown(seat)] & seen);
        for (slot, second) in self.slots() {
            if slot.seen_by.contains(viewer) {
                continue;
            }
            let kinds = match (second, slot.kind_seen_by.contains(viewer)) {
                (false, false) => CardSet::CHALLENGE,
                (false, true) if !CardSet::ATTACKS.contains(slot.id) => CardSet::COMPROMISES,
                _ => CardSet::ATTACKS,
            };
            let by = slot.by;
            let mut hand = (kept[by] | unknown.sample(blanks[by], dice)) & kinds;
            if hand.is_empty() {
                hand = (unknown & kinds).sample(1, dice);
            }
            // Players mostly play their best Attack.
            let best = (hand & CardSet::ATTACKS).iter().last().filter(|_| dice.below(2) == 0);
            let Some(id) = best.or_else(|| hand.random(dice)) else { continue };
            slot.id = id;
            face_down[by] = face_down[by].with(id);
            blanks[by] = blanks[by].saturating_sub(usize::from(unknown.contains(id)));
            (kept[by], unknown) = (kept[by].without(id), unknown.without(id));
        }
        for seat in self.others(viewer) {
            let mut take = |count| {
                let cards = unknown.sample(count, dice);
                unknown -= cards;
                cards
            };
            let (held, hoard) =
                (kept[seat] | take(blanks[seat]), take(real[Pile::Hoard(seat)].len()));
            let aside = held.sample(real[Pile::Aside(seat)].len(), dice);
            self.piles[Pile::FaceDown(seat)] = face_down[seat];
            self.piles[Pile::Hand(seat)] = held - aside;
            self.piles[Pile::Aside(seat)] = aside;
            self.piles[Pile::Hoard(seat)] = hoard;
            self.piles.known[seat] = held | hoard | face_down[seat];
            self.challenge.seats[seat].played &= CardSet::FLARES | known;
        }
        self.piles[Pile::Deck] = unknown;
        self.challenge.from_hoards &= known;
    }

    fn guess_novas(&mut self, viewer: Seat, dice: &mut Dice) {
        for owner in self.others(viewer) {
            let (known, hidden): (Vec<_>, Vec<_>) =
                self.novas_of(owner).partition(|&nova| self.knows_nova(Some(viewer), owner, nova));
            self.novas[owner] = Default::default();
            for (slot, nova) in known.iter().enumerate() {
                self.novas[owner][slot] = Some(*nova);
            }
            for slot in known.len()..known.len() + hidden.len() {
                let could_be = |id: &TokenId| match self.token(*id).zone {
                    Zone::Fan(_) if self.warp().spares() => false,
                    Zone::Praw if self.setup.praw_curse => false,
                    _ => !self.is_nova(*id),
                };
                let tokens: Vec<_> = TokenId::of(owner).filter(could_be).collect();
                self.novas[owner][slot] = dice.pick(&tokens).map(Nova::on);
            }
        }
    }

    fn guess_moons(&mut self, viewer: Seat, dice: &mut Dice) {
        let is_seen = |moon: &MoonState| moon.seen_by.contains(viewer);
        let seen: Vec<_> =
            self.moons.iter().filter(|moon| is_seen(moon)).map(|moon| moon.kind).collect();
        let mut stock: Vec<_> =
            MoonKind::ALL.into_iter().filter(|kind| !seen.contains(kind)).collect();
        // A moon that was read and not shown is a secret one, so those are dealt first.
        for was_read in [true, false] {
            for moon in self
                .moons
                .iter_mut()
                .filter(|moon| !is_seen(moon) && moon.seen_by.any() == was_read)
            {
                let fits = |kind: &MoonKind| !was_read || kind.timing() == MoonTiming::Secret;
                let kinds: Vec<_> = stock.iter().copied().filter(fits).collect();
                moon.kind = dice.pick(&kinds).unwrap_or(MoonKind::Cache);
                stock.retain(|&kind| kind != moon.kind);
            }
        }
    }
}
