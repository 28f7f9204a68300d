//! The Ethic takes consolation even when it loses with an Attack.

use crate::content::kit::*;

pub(super) const ALIEN: Definition =
    Definition::new(POWER, WILD, SUPER).idle_beside(&[Alien::Zombie]);

const POWER: Ability = changes_totals(|_, seat, modifiers| modifiers.consoled |= SeatSet::of(seat))
    .when(is_losing_with_two_attacks);

const WILD: Ability = may(console_from_the_deck).at(&[Spoils]).when(owes_consolation);

const SUPER: Ability = may(take_cards_from_the_winner).at(&[Won]).when(is_a_losing_ally);

fn is_losing_with_two_attacks(game: Position, usage: Use) -> bool {
    let is_behind = game.margin().is_some_and(|(side, _)| game.main(side) == Some(usage.seat));
    is_behind && game.committed(usage.seat) > 0
}

fn console_from_the_deck(game: &mut Handle, usage: Use) {
    if let Some(opponent) = game.opponent(usage.seat) {
        let due = std::mem::take(&mut game.challenge_mut().seats[opponent].consolation);
        game.draw(opponent, due);
    }
}

fn winner_with_cards(game: Position) -> Option<Seat> {
    game.main(game.winner()?).filter(|&winner| game.hand(winner).any())
}

fn is_a_losing_ally(game: Position, usage: Use) -> bool {
    game.is_ally(usage.seat) && game.doomed(usage.seat).any() && winner_with_cards(game).is_some()
}

fn take_cards_from_the_winner(game: &mut Handle, usage: Use) {
    if let Some(winner) = winner_with_cards(game.position()) {
        game.steal(usage.seat, winner, game.doomed(usage.seat).count(), Transfer::Take);
    }
}

#[cfg(test)]
cases! {
    given "roster second; blue holds a8 a6 a6 a6";
    power: "warp every; red is ethic; red: send 2; expect red cards 2; expect blue cards 1",
    a_win_brings_nothing: "red is ethic; red holds a40; expect red cards 0; expect events used 0",
    a_compromise_is_consoled_once: "red is ethic; red holds c; expect red cards 1",
    wild_flare: "red holds a40 a30 flare:ethic; blue holds c; blue: play c; red: use wild ethic
        expect red holds a30; expect blue cards 8",
    super_flare: "yellow is ethic; yellow holds flare:ethic; red: invite yellow
        yellow: join offense; yellow: send 2; yellow: use super ethic; expect yellow cards 2",
    zapped: "purple holds cosmic-zap; red is ethic; purple: use cosmic-zap; expect red cards 0",
    picked_after_the_reveal: "novas 1; red has 2 in warp; red nova in warp; red: use nova reveal
        until red revealed; red: use nova power; red: choose ethic; expect red cards 1",
    in_a_boomerangs_challenge: "red is ethic; blue is boomerang; blue holds a40
        blue: use boomerang; blue: play a40; until red aim; expect red cards 4 now",
    at_a_moon: "option moons; moon blue:0 is cache; blue has 2 on moon:blue:0; red is ethic
        red: aim moon:blue:0; expect red cards 1",
    its_partner_is_not_consoled: "option teams; yellow is ethic; yellow: join offense
        expect yellow cards 1; expect red cards 0",
    as_the_macron_too_it_takes_double: "option double; red is ethic; red is macron
        expect red cards 2",
    turned_up_after_the_reveal: "option hidden; red hides ethic; until red revealed
        red: turn up ethic; expect red cards 1",
    tokens_that_the_void_takes_count: "red is ethic; blue is void; red: send 2; expect red cards 2",
    an_upset_is_a_loss: "red is ethic; red holds a40; blue is loser; blue: use loser
        expect red cards 1",
    stellar_gas_stops_it: "red is ethic; yellow holds stellar-gas; yellow: use stellar-gas
        expect red cards 0",
}
