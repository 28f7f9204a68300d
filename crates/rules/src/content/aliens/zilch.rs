//! The Zilch sees everything, and shares the win of the player whom it named.

use crate::content::kit::*;
use crate::model::Dice;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER)
    .remembering(Shown::ToItsPlayer { glimpse: |_, _| None, guess: guess_a_champion })
    .never_changing_hands()
    .when_picked_by_a_nova(spy_on_everyone);

const POWER: Ability = must(back_a_champion)
    .at(&[Moment::Setup, Victory])
    .when(|game, usage| usage.at(Moment::Setup) || champion_wins_alone(game, usage))
    .and_sees(|game, seat| game.others(seat));

const WILD: Ability = may(spy_on_a_player)
    .at_any_time()
    .when(|game, usage| game.players_with_secrets_from(usage.seat).any());

const SUPER: Ability = may(name_a_champion).at_any_time().when(can_change_its_champion);

fn champion(game: Position, seat: Seat) -> Option<Seat> {
    game.lasting(seat, Alien::Zilch)?.seat()
}

fn guess_a_champion(game: Position, Hearsay { owner, .. }: Hearsay, dice: &mut Dice) -> Lasting {
    Lasting::Seat(game.rivals(owner).random(dice).unwrap_or(owner))
}

fn champion_wins_alone(game: Position, usage: Use) -> bool {
    champion(game, usage.seat).is_some_and(|champion| {
        game.has_bases_to_win(champion)
            && game.with_partners(SeatSet::of(champion)) == game.victors()
    })
}

fn back_a_champion(game: &mut Handle, usage: Use) {
    if usage.at(Victory) {
        // Without its partner, or a table of four would have no loser.
        game.share_the_victory(usage.seat);
    } else {
        name_a_champion(game, usage);
    }
}

/// A Nova's pick comes too late to have named one.
fn can_change_its_champion(game: Position, usage: Use) -> bool {
    game.victors().is_empty() && champion(game, usage.seat).is_some()
}

fn name_a_champion(game: &mut Handle, usage: Use) {
    if let Some(champion) = game.pick_seat(usage, Question::Champion, game.rivals(usage.seat)) {
        game.remember(usage.seat, Alien::Zilch, Lasting::Seat(champion));
    }
}

fn spy_on_everyone(game: &mut Handle, usage: Use) {
    for seat in game.others(usage.seat) {
        game.spy_on(usage.seat, seat);
    }
}

fn spy_on_a_player(game: &mut Handle, usage: Use) {
    let players = game.players_with_secrets_from(usage.seat);
    if let Some(victim) = game.pick_seat(usage, Question::Victim, players) {
        game.spy_on(usage.seat, victim);
    }
}

#[cfg(test)]
cases! {
    power: "yellow is zilch; red holds a40; red has 1 on blue:1; red has 1 on blue:2
        red has 1 on blue:3; red has 1 on blue:4; yellow: choose red; expect yellow knows purple
        expect winners red yellow",
    wild_flare: "novas 1; yellow holds flare:zilch; yellow: use wild zilch; yellow: choose purple
        expect events nova_seen 1; expect yellow knows purple",
    super_flare: "yellow is zilch; yellow holds flare:zilch; red holds a40; red has 1 on blue:1
        red has 1 on blue:2; red has 1 on blue:3; red has 1 on blue:4; yellow: choose blue
        yellow: use super zilch; yellow: choose red; expect winners red yellow",
    zapped: "purple holds cosmic-zap; yellow is zilch; red holds a40; red has 1 on blue:1
        red has 1 on blue:2; red has 1 on blue:3; red has 1 on blue:4; yellow: choose red
        purple: use cosmic-zap; expect winners red",
    has_nothing_to_learn_from_the_mind: "yellow is zilch; yellow holds flare:mind
        expect yellow cannot use wild mind",
}
