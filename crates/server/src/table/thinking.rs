//! The AIs of a table. A rule of thumb is applied at once, and a search is handed out.

use std::sync::Arc;

use warpfall_host::{Conclusion, Effort, Thought, Ticket};
use warpfall_protocol::Phase;
use warpfall_rules::{Level, Player};

use super::Table;

pub(super) fn is_any_hard(players: &[Player]) -> bool {
    players.iter().any(|player| player.ai == Some(Level::Hard))
}

impl Table {
    /// Whoever runs the table does one at a time, so no table can crowd the others out.
    pub fn next_search(&mut self) -> Option<Thought> {
        let search = (!self.searches.is_empty()).then(|| self.searches.remove(0));
        if search.is_none() && !self.has_hard_seats_at_play() {
            self.place_to_think = None;
        }
        search
    }

    /// Whether the search with this ticket is still wanted.
    pub fn awaits(&self, ticket: Ticket) -> bool {
        self.host.as_ref().is_some_and(|host| host.awaits(ticket))
    }

    pub fn conclude(&mut self, conclusion: Conclusion) {
        if let Some(host) = &mut self.host {
            host.conclude(conclusion);
        }
        self.go_on(0.0);
    }

    pub(super) fn think(&mut self) {
        let Some(host) = &mut self.host else { return };
        while let Some(thought) = host.next_thought() {
            match thought.effort() {
                Effort::Instant | Effort::Brief => host.conclude(thought.finish()),
                Effort::Long => self.searches.push(thought),
            }
        }
        self.searches.retain(|search| host.awaits(search.ticket()));
    }

    pub(super) fn has_hard_seats_at_play(&self) -> bool {
        let host = self.host.as_ref().filter(|_| self.phase() == Phase::Playing);
        host.is_some_and(|host| is_any_hard(&host.save().players))
    }

    /// Returns whether the table has one now.
    pub(super) fn take_a_place_to_think(&mut self) -> bool {
        let free_place = || Arc::clone(&self.surroundings.places_to_think).try_acquire_owned().ok();
        self.place_to_think = self.place_to_think.take().or_else(free_place);
        self.place_to_think.is_some()
    }
}
