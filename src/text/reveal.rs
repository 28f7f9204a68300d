//! Who is winning, while the cards are face up and something may still change that.

use warpfall_host::{Scene, Sides};
use warpfall_rules::{Card, Outcome, Reckoning, Seat, Side};

use super::{Names, aliens, title};

pub fn headline(reckoning: &Reckoning, cards: [Card; 2], sides: Sides, names: Names) -> String {
    match reckoning.outcome(cards) {
        Outcome::Won(side) => {
            let name = sides.main(side).map_or(format!("The {side}"), |seat| names.of(seat));
            format!("{name} is winning")
        }
        Outcome::BothLost => "Both sides are losing".into(),
        Outcome::Bargaining | Outcome::Dealt | Outcome::NoDeal => "It comes to a deal".into(),
    }
}

/// The rules that decide it, in the order in which they apply. Bonuses are named in the sums.
pub fn causes(reckoning: &Reckoning, cards: [Card; 2]) -> String {
    let winner = match reckoning.outcome(cards) {
        Outcome::Won(side) => side,
        Outcome::BothLost => return "Loser's Flare: without a deal, nobody wins.".into(),
        Outcome::Bargaining | Outcome::Dealt | Outcome::NoDeal => {
            return "Both cards are Compromises.".into();
        }
    };
    if reckoning.is_conceded() {
        return "Industrialist: the win was given.".into();
    }
    let ahead = if reckoning.is_upset() { winner.other() } else { winner };
    let mut causes = match cards.map(Card::attack) {
        [Some(offense), Some(defense)] => between_attacks(reckoning, cards, [offense, defense]),
        _ if cards[ahead] == Card::Compromise => vec!["Pacifist: a Compromise beats an Attack."],
        _ => vec!["An Attack beats a Compromise."],
    };
    causes.extend(reckoning.is_upset().then_some("Loser: the result is turned over."));
    causes.join(" ")
}

fn between_attacks(reckoning: &Reckoning, cards: [Card; 2], printed: [u8; 2]) -> Vec<&'static str> {
    if reckoning.odd_one_out(cards).is_some() {
        return vec!["The only odd Attack wins."];
    }
    let [offense, defense] = reckoning.sums(cards);
    let causes = [
        (reckoning.are_digits_swapped(), "Mirror: the digits change places."),
        (reckoning.doubles_the_defense(cards), "Bastion comet: the defending Attack is doubled."),
        (
            reckoning.is_equalized() && printed[0] != printed[1],
            "Calculator: the higher card is cut.",
        ),
        (reckoning.are_attacks_negated(), "Negator's Flare: the cards are taken off."),
        (offense.factor.or(defense.factor).is_some(), "Virus: tokens multiply."),
        (reckoning.lower_wins(), "Anti-Matter: the lower total wins."),
        (offense.total() == defense.total(), "A tie goes to the defense."),
    ];
    causes.into_iter().filter(|&(applies, _)| applies).map(|(_, cause)| cause).collect()
}

/// A main player's aliens, and the powers that it has borrowed.
pub fn fights_as(seat: Seat, side: Side, scene: &Scene) -> String {
    aliens(scene.aliens(seat) | scene.powers(seat)).unwrap_or(title(side.name()))
}
