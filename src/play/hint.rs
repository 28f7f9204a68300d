//! A hint: what `hard` would do in the asked person's place.

use bevy::prelude::*;
use warpfall_ai::{Advice, Search};

use super::privacy::Privacy;
use super::prompting::Prompting;
use super::rounds::{Round, RoundClock, RoundStep};
use super::{Intent, Match, ai, exists_at_table};

pub fn plugin(app: &mut App) {
    exists_at_table::<Hint>(app);
    app.add_systems(Round, find_hint.in_set(RoundStep::Prepare));
}

#[derive(Resource, Default)]
pub(super) enum Hint {
    #[default]
    Unasked,
    Thinking(Box<Search>),
    Ready(Advice),
}

fn find_hint(
    mut hint: ResMut<Hint>,
    mut intents: MessageReader<Intent>,
    current: Res<Match>,
    prompting: Res<Prompting>,
    privacy: Res<Privacy>,
    clock: Res<RoundClock>,
) {
    let is_wanted = intents.read().filter(|intent| **intent == Intent::Hint).count() > 0;
    // A hint is drawn from the hand, so it is as secret as the hand.
    let seat = prompting.asked().filter(|&seat| privacy.viewer() == Some(seat));
    let Some(seat) = seat.filter(|_| !current.is_changed()) else { return *hint = Hint::Unasked };
    let view = current.game().view(seat);
    if is_wanted && matches!(*hint, Hint::Unasked) {
        *hint = Hint::Thinking(Box::new(Search::new(view, ai::dice(&current).seed())));
    }
    if let Hint::Thinking(search) = &mut *hint
        && let Some(advice) = ai::search_until(search, view, clock.deadline)
    {
        *hint = Hint::Ready(advice);
    }
}
