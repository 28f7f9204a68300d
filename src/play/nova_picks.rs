//! The powers that would help a Nova that is picking one.

use bevy::prelude::*;
use warpfall_rules::{Alien, Prompt, Source};

use super::current::is_window;
use super::prompting::Prompting;
use super::rounds::{Round, RoundStep};
use super::{Match, ai, exists_at_table};

pub fn plugin(app: &mut App) {
    exists_at_table::<HelpfulPicks>(app);
    let try_picks = try_picks.run_if(resource_changed::<Prompting>);
    app.add_systems(Round, try_picks.in_set(RoundStep::Prepare));
}

/// The best first. They rest on the hand of the seat that is asked.
#[derive(Resource, Default)]
pub(super) struct HelpfulPicks(pub Vec<Alien>);

fn try_picks(mut picks: ResMut<HelpfulPicks>, current: Res<Match>, prompting: Res<Prompting>) {
    let is_a_novas =
        |prompt: &&Prompt| matches!(prompt.source, Some(Source::Nova(_))) && !is_window(prompt);
    let play_out = |prompt: &Prompt| {
        warpfall_ai::helpful_picks(current.game().view(prompt.seat), ai::dice(&current).seed())
    };
    picks.0 = prompting.prompt(&current).filter(is_a_novas).map(play_out).unwrap_or_default();
}
