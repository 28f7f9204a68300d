//! The Reserve plays small Attacks as Reinforcements, and cancels those of others.

use crate::content::kit::*;
use crate::content::reinforcements::can_reinforce;

pub(super) const ALIEN: Definition =
    Definition::new(POWER, WILD, SUPER).needing(Expansion::Reinforcements);

const POWER: Ability =
    may(reinforce_or_cancel).at(&[Revealed, Using]).reading_the_hand().when(|game, usage| {
        if usage.at(Using) {
            can_cancel(game, usage)
        } else {
            can_reinforce(game, usage) && small_attacks(game, usage).any()
        }
    });

const WILD: Ability =
    may(call_up_a_discard).at_any_time().when(|game, _| discarded_reinforcements(game).any());

const SUPER: Ability = may(reinforce_with_any_attack).at(&[Revealed]).when(|game, usage| {
    can_reinforce(game, usage) && (game.hand(usage.seat) & CardSet::ATTACKS).any()
});

fn compromises(game: Position, usage: Use) -> CardSet {
    game.hand(usage.seat) & CardSet::COMPROMISES
}

fn can_cancel(game: Position, usage: Use) -> bool {
    let is_a_rivals = |answered: Use| {
        matches!(answered.source, Source::Reinforcement(_)) && answered.seat != usage.seat
    };
    game.answered().is_some_and(is_a_rivals) && compromises(game, usage).any()
}

fn reinforce_or_cancel(game: &mut Handle, usage: Use) {
    if usage.at(Using) {
        let spent = compromises(game.position(), usage).first().into_iter().collect();
        game.discard(usage.seat, spent, Pile::Hand(usage.seat));
        game.zap();
    } else if add_one_of(game, usage, small_attacks(game.position(), usage)) {
        game.continue_next(usage.next_round(0));
    }
}

fn reinforce_with_any_attack(game: &mut Handle, usage: Use) {
    add_one_of(game, usage, game.hand(usage.seat) & CardSet::ATTACKS);
}

/// Returns whether one was added.
fn add_one_of(game: &mut Handle, usage: Use, attacks: CardSet) -> bool {
    let Some(id) = game.pick_another_card(usage, Question::AddCard, attacks) else { return false };
    let Some(side) = game.pick_side(usage, Question::Reinforce, Side::ALL) else { return false };
    let value = game.face(id).attack().unwrap_or(0);
    game.challenge_mut().modifiers.add(side, usage.source, value);
    game.discard(usage.seat, CardSet::of(id), Pile::Hand(usage.seat));
    true
}

fn discarded_reinforcements(game: Position) -> CardSet {
    game.pile(Pile::Discards) & CardSet::REINFORCEMENTS
}

fn call_up_a_discard(game: &mut Handle, usage: Use) {
    if let Some(highest) = discarded_reinforcements(game.position()).iter().last() {
        game.pick_up(usage.seat, highest, Pile::Discards);
    }
}

#[cfg(test)]
cases! {
    given "option reinforcements; red holds a8 a6 a4 c";
    power: "warp every; red is reserve; red: use reserve; red: choose a4; red: choose offense
        red: choose a6; expect totals 19 12; expect red cards 1",
    a_seven_is_too_high: "red is reserve; red holds a7; red: use reserve
        expect red cannot choose a7 now",
    it_cancels_a_reinforcement: "red is reserve; blue holds a8 reinforcement-5
        blue: use reinforcement-5; red: use reserve; expect totals 9 12; expect red cards 2
        expect blue cards 0",
    wild_flare: "discards reinforcement-2 reinforcement-5; yellow holds flare:reserve
        yellow: use wild reserve; expect yellow holds reinforcement-5",
    super_flare: "red is reserve; red holds a20 flare:reserve; red: play a8; red: use super reserve
        red: choose a20; expect totals 29 12",
    zapped: "purple holds cosmic-zap; red is reserve; red: use reserve; purple: use cosmic-zap
        expect totals 9 12; expect red cards 3",
    picked_after_the_reveal: "novas 1; red has 2 in warp; red nova in warp; red: use nova reveal
        until red revealed; red: use nova power; red: choose reserve; red: use reserve
        red: choose a6; expect totals 15 12",
    in_a_boomerangs_challenge: "red is reserve; blue is boomerang; blue holds a15 a8
        blue: use boomerang; red: use reserve; red: choose a4; red: choose defense
        expect blue has 0 on red:0",
    at_a_moon: "option moons; moon blue:0 is arsenal; blue has 2 on moon:blue:0; red is reserve
        red: aim moon:blue:0; red: use reserve; red: choose a4; expect totals 13 10",
    for_its_partner: "option teams; yellow is reserve; yellow holds a5; yellow: join offense
        yellow: use reserve; expect totals 15 12",
    as_the_mirror_too_its_cards_stay_small: "option double; red is reserve; red is mirror
        red: use mirror; red: use reserve; red: choose a4; expect totals 85 84",
    turned_up_after_the_reveal: "option hidden; red hides reserve; until red revealed
        red: turn up reserve; red: use reserve; red: choose a4; expect totals 13 12",
    it_burdens_the_anti_matter: "red is reserve; blue is anti-matter; red: use reserve
        red: choose a6; red: choose defense; expect totals 9 10",
    the_filch_takes_only_its_challenge_card: "red is reserve; blue is filch; red: use reserve
        red: choose a4; blue: use filch; expect blue holds a8; expect blue cards 1",
    the_empath_leaves_nothing_to_add_to: "red is reserve; blue is empath; blue holds c
        blue: use empath; expect red cannot use reserve",
}
