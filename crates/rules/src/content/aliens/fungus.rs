//! The Fungus sticks the losing tokens under one of its own.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER)
    .with_pieces_of_its_own()
    .handing_over(hand_over_the_captives);

const POWER: Ability = must(capture_the_losers)
    .at(&[Won, Revealed])
    .when(captures_or_counts_a_stack)
    .and_changes_totals(stacks_count_in_full);

const WILD: Ability = may(forbid_any_rescue).at(&[Won]).when(is_beating_tokens);

const SUPER: Ability = may(rescue_the_carriers).at(&[Losing]).when(is_losing_a_stack);

fn captures_or_counts_a_stack(game: Position, usage: Use) -> bool {
    has_tokens_in_the_challenge(game, usage)
        && match usage.cue.moment {
            Revealed => game.both_attack() && game.stuck_in_the_challenge(usage.seat) > 0,
            _ => is_beating_tokens(game, usage),
        }
}

fn stacks_count_in_full(_: Position, seat: Seat, modifiers: &mut Modifiers) {
    modifiers.whole_stacks |= SeatSet::of(seat);
}

fn capture_the_losers(game: &mut Handle, usage: Use) {
    if !usage.at(Won) {
        return;
    }
    let zone = game.challenge_zone(usage.seat);
    let Some(carrier) = game.select(usage.seat, zone, Some(Pick::Stack), game.safe_tokens()) else {
        return;
    };
    let losers: TokenSet = game.losers().iter().flat_map(|seat| game.doomed(seat).iter()).collect();
    game.loss_mut().doomed -= losers;
    game.stick_under(carrier, losers.iter().flat_map(|id| game.pieces(id).iter()).collect());
}

fn forbid_any_rescue(game: &mut Handle, _: Use) {
    game.loss_mut().beyond_rescue = true;
}

fn doomed_stack(game: Position, usage: Use) -> Option<TokenId> {
    game.rescuable(usage.seat, Rescue::ToOtherBases)
        .iter()
        .find(|&id| game.sort_of(id) == Pick::Stack)
}

fn is_losing_a_stack(game: Position, usage: Use) -> bool {
    doomed_stack(game, usage).is_some()
}

fn rescue_the_carriers(game: &mut Handle, usage: Use) {
    while let Some(carrier) = doomed_stack(game.position(), usage) {
        for piece in game.stuck_under(carrier).iter() {
            game.put(piece, TokenState { under: None, ..game.token(piece) });
            game.loss_mut().doomed.insert(piece);
        }
        game.loss_mut().doomed.remove(carrier);
        let from = game.token(carrier).zone;
        game.send_back(Returning::new(usage.seat, from, 1, Cause::Spared));
    }
    game.announce(Cause::Spared);
}

fn hand_over_the_captives(game: &mut Handle, from: Seat, to: Seat) {
    let is_on_a_planet = |&id: &TokenId| ZoneSet::PLANETS.contains(game.token(id).zone);
    let Some(carrier) = game.held(to).iter().find(is_on_a_planet) else { return };
    let captives = game.stuck_under_stacks_of(from);
    game.stick_under(carrier, captives);
}

#[cfg(test)]
cases! {
    power: "red is fungus; red holds a40 a8; destiny blue; destiny yellow
        expect blue has 0 in warp; red: yes; red: token blue:0; expect totals 13 12",
    wild_flare: "red holds a40 flare:fungus; blue is zombie; red: use wild fungus
        expect blue has 4 in warp",
    super_flare: "red is fungus; red holds a40 a1 flare:fungus; destiny blue; destiny yellow
        red: yes; red: token blue:0; red: use super fungus; expect blue has 4 in warp
        expect red has 0 in warp",
    zapped: "purple holds cosmic-zap; red is fungus; red holds a40; purple: use cosmic-zap
        expect blue has 4 in warp",
    a_stack_counts_one_without_the_power: "red is fungus; red holds a40 a8; red has 2 on red:0
        red has 4 on red:1; red has 4 on red:2; red has 0 on red:3; red has 0 on red:4
        red has 10 in warp; destiny blue; destiny yellow; red: yes; red: token blue:0
        red: token red:0; expect events power_lost 1; expect totals 10 12",
    a_stack_counts_one_after_a_zap: "red is fungus; red holds a40 a8; purple holds a8 cosmic-zap
        destiny blue; destiny yellow; red: yes; red: token blue:0; purple: use cosmic-zap
        expect totals 9 12",
}
