//! How a match came out for its people.

use chrono::NaiveDate;
use warpfall_campaign::{Ending, Mission};
use warpfall_rules::{AlienSet, Event, Game, Level, SeatSet, Warp};
use warpfall_saves::Replayed;

use super::history::Match;

pub struct MatchResult {
    /// The same for every copy of the game.
    pub identity: String,
    pub mission: Option<(&'static Mission, Ending)>,
    pub daily: Option<NaiveDate>,
    pub warp: Warp,
    /// The strongest.
    pub opponents: Option<Level>,
    pub aliens: AlienSet,
    pub winning_aliens: AlienSet,
    pub is_won: bool,
    pub was_aided: bool,
    pub challenges: u32,
}

impl MatchResult {
    pub(crate) fn of(current: &Match) -> Self {
        let (game, people) = (current.game(), current.own_people());
        let partners: SeatSet =
            people.iter().filter_map(|seat| game.public_view().partner(seat)).collect();
        let rivals = game.setup().seats() - partners;
        let notes = current.notes();
        let first = as_play_began(current);
        let aliens_of = |seats: SeatSet| {
            let dealt = |seat| first.view(seat).aliens(seat) | first.view(seat).face_down();
            seats.iter().map(dealt).fold(AlienSet::EMPTY, |all, aliens| all | aliens)
        };
        Self {
            identity: current.save().identity(),
            mission: current
                .attempt()
                .map(|attempt| (attempt.mission(), attempt.ending().unwrap_or_default())),
            daily: notes.daily,
            warp: game.setup().warp,
            opponents: rivals
                .iter()
                .filter_map(|seat| current.ai_level(seat))
                .max_by_key(|level| level.index()),
            aliens: aliens_of(people),
            winning_aliens: aliens_of(people & game.winners()),
            is_won: (people & game.winners()).any(),
            was_aided: notes
                .own_seat
                .map_or(notes.was_aided, |seat| notes.aided_seats.contains(&seat)),
            challenges: current.position().challenges(),
        }
    }
}

fn as_play_began(current: &Match) -> Game {
    let actions = current.save().replay().filter_map(Replayed::played);
    let mut snapshots = actions.flat_map(|played| played.snapshots);
    let first = snapshots.find(|snapshot| matches!(snapshot.event, Event::ChallengeStarted { .. }));
    first.map_or_else(|| current.game().clone(), |snapshot| snapshot.game)
}
