//! The Prophet foretells the winner of other players' challenges.

use crate::content::kit::*;
use crate::model::Roster;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(prophesy_for_a_base).at(&[Planning]).when(is_not_in_the_challenge);

const WILD: Ability = may(prophesy_for_cards).at(&[Planning]);

const SUPER: Ability = STRENGTHEN_THE_POWER;

const TOKENS_FOR_BEING_WRONG: u8 = 2;
const WILD_CARDS: u8 = 3;

enum Prophecy {
    /// No side is named yet.
    Open,
    Made(Side),
    Right,
    Wrong,
}

fn is_not_in_the_challenge(game: Position, usage: Use) -> bool {
    !is_in_the_challenge(game, usage)
}

fn name_the_winner(game: &mut Handle, usage: Use) -> Prophecy {
    let Some(side) = game.pick_side(usage, Question::Prophecy, Side::ALL) else {
        return Prophecy::Open;
    };
    if usage.at(Planning) {
        game.continue_at(Landed, usage);
        Prophecy::Made(side)
    } else if game.winner() == Some(side) || game.challenge().outcome == Some(Outcome::Dealt) {
        Prophecy::Right
    } else {
        Prophecy::Wrong
    }
}

fn prophesy_for_a_base(game: &mut Handle, usage: Use) {
    if game.power_has_lapsed(usage) {
        return;
    }
    match name_the_winner(game, usage) {
        // Games of the first roster are replayed, so their rivals must not learn more than they did.
        Prophecy::Made(winner) if game.roster() > Roster::First => game
            .stipulate(Stipulation::Foretold { seat: usage.seat, winner, power: Alien::Prophet }),
        Prophecy::Right => game.set_up_base(usage, game.planets() - game.bases(usage.seat), 1),
        Prophecy::Wrong if !usage.boosted => {
            let tokens = TokensToLose::of(usage.seat, TOKENS_FOR_BEING_WRONG);
            game.cause_losses([tokens.chosen_by(punisher(game.position(), usage))])
        }
        Prophecy::Wrong | Prophecy::Made(_) | Prophecy::Open => {}
    }
}

/// In the first roster, and where nobody has won, the Prophet picks its own tokens.
fn punisher(game: Position, usage: Use) -> Seat {
    let winner = game.winner().and_then(|side| game.main(side));
    winner.filter(|_| game.roster() > Roster::First).unwrap_or(usage.seat)
}

fn prophesy_for_cards(game: &mut Handle, usage: Use) {
    if let Prophecy::Right = name_the_winner(game, usage) {
        game.draw(usage.seat, WILD_CARDS);
    }
}

#[cfg(test)]
cases! {
    power: "yellow is prophet; yellow: use prophet; yellow: choose defense; yellow: aim purple:2
        expect yellow has 1 on purple:2",
    a_wrong_prophecy_costs_two: "yellow is prophet; yellow: use prophet; yellow: choose offense
        expect yellow has 2 in warp",
    since_the_second_roster_the_winner_picks_them: "roster second; yellow is prophet
        yellow has 1 on purple:2; yellow: use prophet; yellow: choose offense
        blue: token purple:2; expect yellow has 0 on purple:2; expect yellow has 2 in warp",
    wild_flare: "yellow holds flare:prophet; yellow: use wild prophet; yellow: choose defense
        expect yellow cards 3",
    super_flare: "yellow is prophet; yellow holds flare:prophet; yellow: use prophet
        yellow: use super prophet; yellow: choose offense; expect yellow has 0 in warp",
    zapped: "purple holds cosmic-zap; yellow is prophet; yellow: use prophet; purple: use cosmic-zap
        expect yellow cannot choose defense",
    a_prophecy_lapses_with_the_power: "yellow is prophet; red has 1 on yellow:4
        red holds a8 flare:plant; yellow: use prophet; yellow: choose defense; red: use wild plant
        expect yellow cannot aim purple:2",
}
