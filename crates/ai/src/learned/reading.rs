//! Reading other players: what their play says of their hands, their Novas and a face-down card.

use warpfall_rules::{
    Action, Card, Dice, Game, Guess, Pile, Promise, Prompt, Question, STRONG_ATTACK, Seat, View,
    Zone,
};

use super::brain::{Brain, Skill};
use super::choice::{place, role};
use super::features::{CARD_CLASSES, Feature, Feature::*, Inputs, class_of};
use super::network::{Example, Truth, softmax};
use super::style::{Company, Style};
use super::whims::Whims;
use crate::heuristic::Judge;
use crate::talk::credibility;

const CLASSES: usize = CARD_CLASSES.len();
/// The inputs of [`Place`].
const PLACES: usize = 8;
/// How often a player is taken to have played any card at all, as a bluff or a blunder.
const SURPRISES: f32 = 0.08;

/// How likely a player of one style is to hold each class of card, and to hide a Nova in each
/// place. The likeliest of each has 1.
#[derive(Debug, Clone, Copy)]
struct Reading {
    cards: [f32; CLASSES],
    novas: [f32; PLACES],
}

impl Reading {
    const BLANK: Self = Self { cards: [1.0; CLASSES], novas: [1.0; PLACES] };

    fn of(view: View, owner: Seat, style: Style) -> Self {
        let network = Brain::trained().network(Skill::Reading);
        let conduct = network.sums(&Inputs::of_conduct(view, owner, style));
        let weigh = |feature, likelihoods: &mut [f32]| {
            for (index, likelihood) in likelihoods.iter_mut().enumerate() {
                *likelihood = network.score(conduct, &Inputs::one_of(feature, index));
            }
            softmax(likelihoods);
            let highest = likelihoods.iter().copied().fold(0.0, f32::max);
            likelihoods.iter_mut().for_each(|likelihood| *likelihood /= highest);
        };
        let mut reading = Self::BLANK;
        weigh(CardClass, &mut reading.cards);
        weigh(Place, &mut reading.novas);
        if view.promises(owner).any(|promise| promise == Promise::StrongAttack) {
            let weak = &mut reading.cards[..class_of(Card::Attack(STRONG_ATTACK))];
            let chance_of_a_bluff = 1.0 - credibility(view, owner) / 2.0;
            weak.iter_mut().for_each(|likelihood| *likelihood *= chance_of_a_bluff);
        }
        reading
    }
}

/// What one seat believes of the others at one decision.
#[derive(Debug, Clone)]
pub(crate) struct Beliefs {
    /// For each seat, in each style.
    readings: [[Reading; Style::ALL.len()]; 6],
    likely_company: Company,
    /// How each seat is taken to play in the latest deal.
    pub company: Company,
    pub whims: Whims,
}

impl Beliefs {
    pub fn of(view: View, company: Company) -> Self {
        let mut readings = [[Reading::BLANK; _]; 6];
        for owner in view.seats().filter(|seat| Some(seat) != view.seat()) {
            readings[owner] = Style::ALL.map(|style| Reading::of(view, owner, style));
        }
        Self { readings, likely_company: company, company, whims: Whims::default() }
    }

    /// Settles each player's style, and then deals it the secrets that go with that.
    pub fn deal(&mut self, view: View, dice: &mut Dice) -> Option<Game> {
        self.company = self.likely_company.draw(dice);
        self.whims = Whims::draw(view.seats().filter(|seat| Some(seat) != view.seat()), dice);
        view.sample_by(self, dice)
    }

    fn reading(&self, owner: Seat) -> &Reading {
        &self.readings[owner][self.company.style_of(owner) as usize]
    }
}

impl Guess for Beliefs {
    fn holds(&self, owner: Seat, card: Card) -> f32 {
        self.reading(owner).cards[class_of(card)]
    }

    fn hides_nova(&self, owner: Seat, zone: Zone) -> f32 {
        self.reading(owner).novas[place(zone, owner)]
    }

    fn plays(&self, view: View, cards: &[Card], dice: &mut Dice) -> Option<Card> {
        if dice.unit() < SURPRISES {
            return dice.pick(cards);
        }
        let mut actions: Vec<_> = cards.iter().copied().map(Action::Card).collect();
        actions.dedup();
        let prompt = Prompt { seat: view.seat()?, question: Question::Play, source: None, actions };
        let judge = Judge::new(view, &prompt);
        let choice = Brain::trained().answer(&judge, &self.company, &self.whims);
        cards.iter().copied().find(|&card| Action::Card(card) == choice)
    }
}

impl Inputs {
    /// What everyone has seen of `owner`.
    fn of_conduct(view: View, owner: Seat, style: Style) -> Self {
        let (mut inputs, tells) = (Self::default(), view.tells(owner));
        inputs.set(Always, true);
        inputs.set(IsPlain, style == Style::RuleOfThumb);
        tells.latest.into_iter().for_each(|card| inputs.choose(Latest, class_of(card)));
        tells.earlier.into_iter().for_each(|card| inputs.choose(Earlier, class_of(card)));
        inputs.choose(Revealed, tells.revealed.into());
        inputs.choose(Gained, tells.gained.into());
        let cards = view.size(Pile::Hand(owner)) + view.size(Pile::FaceDown(owner));
        inputs.count(HandSize, cards, 7);
        inputs.choose(Bases, view.foreign_bases(owner));
        view.powers(owner).iter().for_each(|alien| inputs.choose(Power, alien.index()));
        inputs.choose(Role, role(view, owner));
        inputs.choose(Sent, view.committed(owner).into());
        if let Some(side) = view.side_of(owner).filter(|_| view.alliances_are_made()) {
            inputs.choose(Guests, view.invited(side).len());
        }
        inputs.choose(WarpKind, view.warp().index());
        inputs.count(InWarp, view.count(owner, Zone::Warp), 6);
        inputs.count(ChallengesPlayed, view.challenges() as usize, 15);
        inputs
    }
}

fn tally<const KINDS: usize>(kinds: impl Iterator<Item = usize>) -> [f32; KINDS] {
    let mut counts = [0.0; KINDS];
    kinds.for_each(|kind| counts[kind] += 1.0);
    counts
}

impl Example {
    /// Of `lots` of each kind, `drawn` turned out to be the ones.
    fn of_draw(conduct: Inputs, feature: Feature, drawn: &[f32], lots: &[f32]) -> Option<Self> {
        let total: f32 = drawn.iter().sum();
        (total > 0.0).then(|| Example {
            shared: conduct,
            options: (0..lots.len()).map(|kind| Inputs::one_of(feature, kind)).collect(),
            truth: Truth::Shares {
                shares: drawn.iter().map(|count| count / total).collect(),
                lots: lots.to_vec(),
            },
        })
    }

    /// What `owner` holds that `viewer` has not seen.
    pub(super) fn of_hand(game: &Game, viewer: Seat, owner: Seat, style: Style) -> Option<Self> {
        let view = game.view(viewer);
        let mut held: [f32; CLASSES] = tally(game.view(owner).known_cards(owner).map(class_of));
        view.known_cards(owner).for_each(|card| held[class_of(card)] -= 1.0);
        let unseen: [f32; CLASSES] = tally(view.unseen().map(class_of));
        let is_plain = view.size(Pile::FaceDown(owner)) == 0;
        Self::of_draw(Inputs::of_conduct(view, owner, style), CardClass, &held, &unseen)
            .filter(|_| is_plain)
    }

    /// Where `owner` hides its Novas.
    pub(super) fn of_novas(game: &Game, viewer: Seat, owner: Seat, style: Style) -> Option<Self> {
        let view = game.view(viewer);
        let hidden = game.view(owner).novas().filter(|nova| nova.owner == owner && !nova.revealed);
        let novas: [f32; PLACES] = tally(hidden.map(|nova| place(nova.zone, owner)));
        let mut tokens = novas;
        for zone in view.occupied(owner) {
            tokens[place(zone, owner)] += f32::from(view.count(owner, zone));
        }
        // A Nova inside a stack is a lot too, but none is counted twice.
        tokens
            .iter_mut()
            .zip(novas)
            .for_each(|(tokens, novas)| *tokens = (*tokens - novas).max(novas));
        Self::of_draw(Inputs::of_conduct(view, owner, style), Place, &novas, &tokens)
    }
}

#[cfg(test)]
mod tests {
    use warpfall_rules::Scenario;

    use super::*;

    #[test]
    fn a_player_that_could_only_show_a_middling_card_is_thought_to_hold_no_high_one() {
        let high_beside_low = |played: &str| {
            let text = format!(
                "red holds a40 a4; blue holds {played} cosmic-zap plague keeper; until red again"
            );
            let game = text.parse::<Scenario>().and_then(|scenario| scenario.play()).unwrap().game;
            let beliefs = Beliefs::of(game.view(Seat::Red), Company::default());
            beliefs.holds(Seat::Blue, Card::Attack(20)) / beliefs.holds(Seat::Blue, Card::Attack(6))
        };
        assert!(high_beside_low("a10") < high_beside_low("a30"));
    }
}
