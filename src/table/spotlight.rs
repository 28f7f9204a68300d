//! What holds the centre of the table: the Warp, the duel, or for a while something greater.

use bevy::prelude::*;
use warpfall_rules::{Cause, Event, Seat, SeatSet, Zone};

use crate::base::theme::seconds;
use crate::base::{Pace, Stage};
use crate::play::{Shown, Sight};

pub fn plugin(app: &mut App) {
    app.init_resource::<Spotlight>();
    app.add_systems(Update, move_spotlight.after(Stage::Play).before(Stage::Arrange));
}

/// How the stage is arranged. With anything but the Warp, the lost tokens are small at its foot.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Centre {
    #[default]
    Warp,
    /// For this planet or moon.
    Duel(Zone),
    /// These seats' aliens, alone.
    Heroes(SeatSet),
}

/// Something with a headline of its own.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Spectacle {
    /// With the number of tokens.
    Dump(usize),
    Slide(usize),
    Nova(Seat),
    MatchPoint(SeatSet),
    Victory(SeatSet),
}

#[derive(Resource, Default)]
pub struct Spotlight {
    pub centre: Centre,
    pub spectacle: Option<Spectacle>,
    /// Seconds since the centre changed. With reduced motion they are many at once.
    pub age: f32,
    seconds_left: f32,
}

/// With the seconds for which the table dwells on it.
fn spectacle_of(shown: &Shown) -> Option<(Spectacle, f32)> {
    Some(match &shown.event {
        Event::TokensMoved { cause: Cause::Dump, moves } => {
            (Spectacle::Dump(moves.len()), seconds::DUMP)
        }
        Event::TokensMoved { cause: Cause::Slide, moves } => {
            (Spectacle::Slide(moves.len()), seconds::SLIDE)
        }
        Event::NovaRevealed { seat, .. } => (Spectacle::Nova(*seat), seconds::NOVA),
        _ if shown.match_point.any() => {
            (Spectacle::MatchPoint(shown.match_point), seconds::MATCH_POINT)
        }
        _ => return None,
    })
}

pub(super) fn move_spotlight(
    mut spotlight: ResMut<Spotlight>,
    mut shown: MessageReader<Shown>,
    sight: Option<Sight>,
    pace: Res<Pace>,
) {
    let Some(sight) = sight else { return *spotlight = default() };
    if let Some((spectacle, seconds)) = shown.read().filter_map(spectacle_of).last() {
        (spotlight.spectacle, spotlight.seconds_left) = (Some(spectacle), seconds + seconds::STEP);
    }
    spotlight.seconds_left = (spotlight.seconds_left - pace.step).max(0.0);
    let (passing, winners) = (spotlight.spectacle, sight.scene().winners());
    let victory = winners.any().then_some(Spectacle::Victory(winners));
    spotlight.spectacle = victory.or(passing.filter(|_| spotlight.seconds_left > 0.0));

    let centre = match spotlight.spectacle {
        Some(Spectacle::MatchPoint(seats) | Spectacle::Victory(seats)) => Centre::Heroes(seats),
        Some(Spectacle::Dump(_) | Spectacle::Slide(_) | Spectacle::Nova(_)) => Centre::Warp,
        None => sight.scene().duel().map_or(Centre::Warp, Centre::Duel),
    };
    let age = if spotlight.centre == centre { spotlight.age } else { 0.0 };
    (spotlight.centre, spotlight.age) = (centre, (age + pace.flourish_step()).min(seconds::READ));
}
