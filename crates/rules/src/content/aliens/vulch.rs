//! The Vulch collects the Edicts that others discard.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability =
    must(take_that_edict).at(&[Discarded]).when(another_player_discarded_an_edict);

const WILD: Ability =
    may(take_any_discarded_edict).at_any_time().when(|game, _| discarded_edicts(game).any());

const SUPER: Ability = KEEP_THE_EDICT_JUST_USED;

fn discarded_edicts(game: Position) -> CardSet {
    game.pile(Pile::Discards) & CardSet::EDICTS
}

fn another_player_discarded_an_edict(game: Position, usage: Use) -> bool {
    !usage.is_subject() && usage.cue.card.is_some_and(|id| discarded_edicts(game).contains(id))
}

fn take_that_edict(game: &mut Handle, usage: Use) {
    if let Some(id) = usage.cue.card {
        game.pick_up(usage.seat, id, Pile::Discards);
    }
}

fn take_any_discarded_edict(game: &mut Handle, usage: Use) {
    if let Some(id) =
        game.pick_card(usage, usage.seat, Question::KeepCard, discarded_edicts(game.position()))
    {
        game.pick_up(usage.seat, id, Pile::Discards);
    }
}

#[cfg(test)]
cases! {
    power: "red is vulch; yellow holds rebirth; yellow: use rebirth; expect red holds rebirth",
    wild_flare: "discards plague a40; yellow holds flare:vulch; yellow: use wild vulch
        expect yellow holds plague",
    super_flare: "red is vulch; red holds a8 rebirth flare:vulch; red: use rebirth
        red: use super vulch; expect red holds rebirth",
    zapped: "purple holds cosmic-zap; red is vulch; yellow holds rebirth; yellow: use rebirth
        purple: use cosmic-zap; expect red cards 0",
}
