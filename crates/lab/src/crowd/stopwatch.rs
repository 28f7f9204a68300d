//! Times how long each move takes to reach the other people at its table.

use std::collections::BTreeMap;
use std::time::Duration;

use tokio::time::Instant;
use warpfall_host::WholeTable;
use warpfall_rules::{Seat, SeatSet};

/// Each seat's last move.
#[derive(Default)]
pub struct Stopwatch(BTreeMap<Seat, Move>);

struct Move {
    sent_at: Instant,
    /// How long each seat's story was then, if nobody else could add to it.
    stories: Option<Stories>,
    /// Those who had been told that the table waits for it, and have not seen it yet.
    unreached: SeatSet,
}

type Stories = [usize; Seat::ALL.len()];

/// What each person at a table has been told.
#[derive(Default)]
pub struct Sights {
    stories: Stories,
    awaited: [SeatSet; Seat::ALL.len()],
}

impl Sights {
    pub fn note(&mut self, seat: Seat, table: &WholeTable) {
        (self.stories[seat], self.awaited[seat]) = (table.story.len(), table.status.awaited);
    }
}

impl Stopwatch {
    pub fn start(&mut self, mover: Seat, sights: &Sights) {
        let is_waiting = |seat: Seat| seat != mover && sights.awaited[seat].contains(mover);
        let is_alone = sights.awaited[mover] == SeatSet::of(mover);
        let (stories, unreached) =
            (is_alone.then_some(sights.stories), SeatSet::EVERYONE.filter(is_waiting));
        self.0.insert(mover, Move { sent_at: Instant::now(), stories, unreached });
    }

    /// The times of the moves that have just reached `seat`: it sees an event of theirs, or that
    /// their seat is no longer awaited.
    pub fn stop(&mut self, seat: Seat, sights: &Sights) -> Vec<Duration> {
        let time_of = |(&mover, last): (&Seat, &mut Move)| {
            let has_news = last.stories.is_some_and(|then| sights.stories[seat] > then[seat]);
            let is_seen = has_news || !sights.awaited[seat].contains(mover);
            (is_seen && last.unreached.contains(seat)).then(|| {
                last.unreached = last.unreached.without(seat);
                last.sent_at.elapsed()
            })
        };
        self.0.iter_mut().filter_map(time_of).collect()
    }
}
