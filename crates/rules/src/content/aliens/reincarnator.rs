//! The Reincarnator takes on a new power after each defeat.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER).with_lasting_state();

const POWER: Ability = must(take_on_a_new_power).at(&[After]).when(has_lost);

const WILD: Ability =
    may(replace_a_losers_alien).at(&[After]).when(|game, _| losers_who_can_change(game).any());

const SUPER: Ability = STRENGTHEN_THE_POWER;

const SUPER_ALIENS: usize = 3;

fn has_lost(game: &Game, usage: Use) -> bool {
    game.losers().contains(usage.seat) && game.spare_aliens(usage.seat).any()
}

fn take_on_a_new_power(game: &mut Game, usage: Use) {
    let mut drawn = AlienSet::EMPTY;
    if usage.answer_count() == 0 {
        let count = if usage.boosted { SUPER_ALIENS } else { 1 };
        drawn = game.spare_aliens(usage.seat).sample(count, &mut game.dice);
    }
    if let Some(alien) = game.pick_alien(usage, Question::Power, drawn) {
        game.held_aliens[usage.seat].form = Some(alien);
        game.announce_alien(usage.seat, alien);
    }
}

fn losers_who_can_change(game: &Game) -> SeatSet {
    game.losers() & game.swappable()
}

fn replace_a_losers_alien(game: &mut Game, usage: Use) {
    let Some(victim) = game.pick_seat(usage, Question::Victim, losers_who_can_change(game)) else {
        return;
    };
    if let Some(alien) = game.spare_aliens(victim).random(&mut game.dice) {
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
}
