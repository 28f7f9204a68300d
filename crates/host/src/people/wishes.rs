//! What a person has asked to be stopped for, from the press until the window that grants it.

use warpfall_rules::{Action, Game, NovaUse, Seat, Source, View};

use crate::messages::{Ask, Preferences, Wish};
use crate::record::{Move, Notebook, is_window};

/// A seat that a person plays.
pub struct Person {
    pub notebook: Notebook,
    pub preferences: Preferences,
}

impl Person {
    pub fn wish(&self) -> Option<Wish> {
        self.notebook.wish
    }

    /// Its wish, unless that waits for the next window.
    pub fn wish_for_now(&self) -> Option<Wish> {
        self.wish().filter(|_| !self.notebook.wish_is_late)
    }

    /// Makes a wish, or takes it back. A hold that comes too late waits for the next window.
    pub fn toggle(&mut self, wish: Wish, is_too_late: bool) {
        self.notebook.wish = Some(wish).filter(|_| self.wish() != Some(wish));
        self.notebook.wish_is_late = self.wish() == Some(Wish::Anything) && is_too_late;
    }

    pub fn has_silenced(&self, source: Source) -> bool {
        self.notebook.silenced.contains(&source) || self.preferences.ask(source) == Ask::Never
    }

    /// Notes what a move has granted to the person at `seat`, and what it has turned down.
    pub fn follow(&mut self, seat: Seat, played: &Move, after: &Game) {
        if played.is_by_person() && played.prompt.seat == seat && is_window(&played.prompt) {
            if self.wish_for_now().is_some_and(|wish| wish.is_granted_in(&played.before)) {
                // The Nova's power may be wanted in this very window.
                let has_revealed = played.action == Action::Use(Source::Nova(NovaUse::Reveal));
                self.notebook.wish = has_revealed.then_some(Wish::RevealedNova);
            }
            let offered = played.prompt.actions.iter().copied().filter_map(source_of);
            self.notebook.declined.extend(offered.filter(|_| played.is_pass()));
        }
        if played.before.challenges() != after.challenges() {
            self.notebook.declined.clear();
            self.notebook.wish.take_if(|wish| *wish == Wish::RevealedNova);
        }
    }
}

impl Wish {
    /// Whether the window at which `game` stands offers it.
    pub(crate) fn is_granted_in(self, game: &Game) -> bool {
        let Some(prompt) = game.pending() else { return false };
        prompt.actions.iter().any(|&action| self.is_for(action, game.view(prompt.seat)))
    }

    fn is_for(self, action: Action, view: View) -> bool {
        let Some(source) = source_of(action) else { return false };
        match self {
            Wish::Anything => true,
            Wish::Card(card) => source.card() == Some(card),
            Wish::Nova => matches!(source, Source::Nova(_)),
            Wish::RevealedNova => matches!(source, Source::Nova(usage) if usage != NovaUse::Reveal),
            Wish::FaceDownAlien => is_an_aliens_moment(action, view),
        }
    }
}

/// Whether this answer turns up an alien that would act at once. One can be turned up in any window.
pub(super) fn is_an_aliens_moment(action: Action, view: View) -> bool {
    let Action::TurnUp(alien) = action else { return false };
    view.prospect(alien).is_some_and(|prospect| prospect.acts_now)
}

/// What an answer in a window makes use of. Turning an alien up counts as its power.
pub fn source_of(action: Action) -> Option<Source> {
    match action {
        Action::Use(source) => Some(source),
        Action::TurnUp(alien) => Some(Source::Power(alien)),
        _ => None,
    }
}
