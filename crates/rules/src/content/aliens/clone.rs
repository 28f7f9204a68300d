//! The Clone keeps the card that it played.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability =
    may(keep_own_card).at(&[Cleanup]).when(own_card_is_on_the_table).claiming(Claim::Keeps);

const WILD: Ability = KEEP_THE_EDICT_JUST_USED;

const SUPER: Ability = may(double_the_consolation).at(&[Spoils]).when(could_collect_more);

fn own_card_is_on_the_table(game: Position, usage: Use) -> bool {
    game.is_main(usage.seat) && game.card_on_table(game.side(usage.seat)).is_some()
}

fn keep_own_card(game: &mut Handle, usage: Use) {
    if let Some(id) = game.card_on_table(game.side(usage.seat)) {
        game.keep_played_card(usage.seat, id);
    }
}

fn could_collect_more(game: Position, usage: Use) -> bool {
    let due = usize::from(game.consolation_due(usage.seat));
    due > 0 && game.opponent(usage.seat).is_some_and(|winner| game.hand(winner).len() > due)
}

fn double_the_consolation(game: &mut Handle, usage: Use) {
    let due = &mut game.challenge_mut().seats[usage.seat].consolation;
    *due = due.saturating_mul(2);
}

#[cfg(test)]
cases! {
    power: "red is clone; red: use clone; expect red holds a8",
    wild_flare: "red holds a8 plague flare:clone; red: use plague; red: use wild clone
        expect red holds plague",
    super_flare: "red is clone; red holds c flare:clone; blue holds a8 a6 a6 a6
        red: use super clone; expect red cards 2",
    zapped: "purple holds cosmic-zap; red is clone; red: use clone; purple: use cosmic-zap
        expect red cards 0",
    keeps_before_the_filch_takes: "red is filch; blue is clone; blue holds a40; blue: use clone
        expect red cannot use filch; expect blue holds a40",
    keeps_before_the_super_filch_takes: "yellow is filch; yellow holds flare:filch finder
        blue is clone; blue holds a40; until yellow cleanup
        expect yellow cannot use super filch now; blue: use clone; yellow: use super filch
        expect blue holds a40; expect yellow holds a8",
    leaves_a_card_that_it_declines_to_the_filch: "red is filch; blue is clone; blue holds a40
        until blue cleanup; blue: done; red: use filch; expect red holds a40",
    its_flare_is_not_offered_if_the_winner_has_no_more_to_give: "red is clone
        red holds c flare:clone; blue holds a8 a6; expect red cannot use super clone",
}
