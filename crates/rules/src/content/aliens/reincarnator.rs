//! The Reincarnator takes on a new power after each defeat.

use crate::content::kit::*;
use crate::model::Barred;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER)
    .remembering(Shown::ToEveryone)
    .when_picked_by_a_nova(wake_the_last_form);

const POWER: Ability = must(take_on_a_new_power).at(&[After]).when(has_lost);

const WILD: Ability =
    may(replace_a_losers_alien).at(&[After]).when(|game, _| losers_who_can_change(game).any());

const SUPER: Ability = STRENGTHEN_THE_POWER;

const SUPER_ALIENS: usize = 3;

fn has_lost(game: Position, usage: Use) -> bool {
    game.losers().contains(usage.seat) && game.spare_aliens(usage.seat).any()
}

fn take_on_a_new_power(game: &mut Handle, usage: Use) {
    let mut drawn = AlienSet::EMPTY;
    if usage.answer_count() == 0 {
        let count = if usage.boosted { SUPER_ALIENS } else { 1 };
        drawn = game.spare_aliens(usage.seat).sample(count, game.dice());
    }
    let Some(form) = game.pick_alien(usage, Question::Power, drawn) else { return };
    game.remember(usage.seat, Alien::Reincarnator, Lasting::Form(form));
    if game.holder_of(Alien::Reincarnator) == Some(usage.seat) {
        game.announce_alien(usage.seat, form);
    }
}

/// The form that an earlier pick drew works beside this pick, unless it is taken or conflicts.
fn wake_the_last_form(game: &mut Handle, usage: Use) {
    let Some(form) = game.lasting(usage.seat, Alien::Reincarnator).and_then(Lasting::form) else {
        return;
    };
    if matches!(game.barred(usage.seat, form), None | Some(Barred::NotInPool)) {
        game.borrow_from_the_box(usage, form);
    }
}

fn losers_who_can_change(game: Position) -> SeatSet {
    game.losers() & game.swappable()
}

fn replace_a_losers_alien(game: &mut Handle, usage: Use) {
    let Some(victim) =
        game.pick_seat(usage, Question::Victim, losers_who_can_change(game.position()))
    else {
        return;
    };
    if let Some(alien) = game.spare_aliens(victim).random(game.dice()) {
        game.replace_alien(victim, alien);
    }
}

#[cfg(test)]
cases! {
    power: "red is reincarnator; expect events alien_gained 2; expect red powers 2",
    wild_flare: "red is mind; yellow holds flare:reincarnator; yellow: use wild reincarnator
        expect events alien_gained 2; expect red powers 1",
    super_flare: "red is reincarnator; red holds a8 flare:reincarnator; red: use super reincarnator
        until red power; expect red options 3 now",
    zapped: "purple holds cosmic-zap; red is reincarnator; purple: use cosmic-zap; next
        expect red powers 1",
    a_zap_stops_its_form_too: "seed 1; red is reincarnator; red holds a8 a8; blue holds a40 a30
        purple holds cosmic-zap; destiny blue; destiny red; next; until red play
        expect red powers 2 now; purple: use cosmic-zap; expect red powers 0",
}
