//! Guessing the hidden: a whole game that agrees with a view and owes nothing else to the real one.

mod cards;

use crate::content::{Hearsay, Nova, Shown};
use crate::knowledge::View;
use crate::knowledge::guess::{Guess, NoBeliefs, draw_weighted};
use crate::model::{Dice, MoonKind, MoonTiming, Seat, TokenId, Zone};
use crate::state::{Game, MoonState};

impl View<'_> {
    /// A game that this seat can't tell from the real one, with everything hidden dealt anew from
    /// `dice`. Only the seat that must decide can have one, and only once the game is set up.
    pub fn sample(&self, dice: &mut Dice) -> Option<Game> {
        self.sample_by(&NoBeliefs, dice)
    }

    /// As [`sample`](Self::sample), with what `guess` holds likely dealt more often.
    pub fn sample_by(&self, guess: &impl Guess, dice: &mut Dice) -> Option<Game> {
        let seat = self.prompt().filter(|_| self.game.challenges > 0)?.seat;
        let mut game = self.game.clone();
        game.setup.seed = 0;
        game.log = Default::default();
        game.dice = Dice::new(dice.seed());
        game.nova_dice = Seat::ALL.map(|_| Dice::new(dice.seed()));
        game.destiny.stacked.clear();

        game.guess_novas(seat, guess, dice);
        game.guess_moons(seat, dice);
        game.guess_face_down_aliens(seat, dice);
        game.guess_lasting_secrets(Some(seat), dice);
        // Last, since `guess` looks through other players' eyes, which must find no real secret.
        game.guess_cards(seat, guess, dice);
        Some(game)
    }
}

impl Game {
    fn guess_novas(&mut self, viewer: Seat, guess: &impl Guess, dice: &mut Dice) {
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
                let tokens: Vec<_> = self.tokens_of(owner).filter(could_be).collect();
                let likelihood = |id| guess.hides_nova(owner, self.token(id).zone);
                let token = draw_weighted(dice, |dice| dice.pick(&tokens), likelihood);
                self.novas[owner][slot] = token.map(Nova::on);
            }
        }
    }

    pub(super) fn guess_lasting_secrets(&mut self, viewer: Option<Seat>, dice: &mut Dice) {
        for owner in self.seats().filter(|owner| Some(owner) != viewer) {
            for (power, secret) in self.held_aliens[owner].all_lasting().collect::<Vec<_>>() {
                if let Some(Shown::ToItsPlayer { glimpse, guess }) = power.definition().lasting {
                    let guessed = guess(
                        self.position(),
                        Hearsay { owner, viewer, glimpse: glimpse(secret, viewer) },
                        dice,
                    );
                    self.held_aliens[owner].remember(power, guessed);
                }
            }
        }
    }

    fn guess_moons(&mut self, viewer: Seat, dice: &mut Dice) {
        let is_seen = |moon: &MoonState| moon.seen_by.contains(viewer);
        let seen: Vec<_> =
            self.moons.iter().filter(|moon| is_seen(moon)).map(|moon| moon.kind).collect();
        let mut stock: Vec<_> =
            self.setup.roster.moons().iter().copied().filter(|kind| !seen.contains(kind)).collect();
        // A moon that was read and not shown is a secret one, so those are dealt first.
        for was_read in [true, false] {
            for moon in self
                .moons
                .iter_mut()
                .filter(|moon| !is_seen(moon) && moon.seen_by.any() == was_read)
            {
                let is_secret = |&place: &usize| stock[place].timing() == MoonTiming::Secret;
                let place = if was_read {
                    dice.pick(&Vec::from_iter((0..stock.len()).filter(is_secret)))
                } else {
                    Some(dice.below(stock.len())).filter(|&place| place < stock.len())
                };
                moon.kind = place.map_or(MoonKind::Cache, |place| stock.swap_remove(place));
            }
        }
    }
}
