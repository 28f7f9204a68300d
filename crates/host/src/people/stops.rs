//! Which windows stop. Most pass without a word: one stops only for something that is worth a look,
//! or that the person has asked for.

use warpfall_rules::{Action, Cue, Moment, NovaUse, Prompt, Source};

use super::secrecy::is_secret_answer;
use super::wishes::{Person, is_an_aliens_moment, source_of};
use crate::messages::{Ask, Wish};
use crate::pacing::Tutor;
use crate::record::Match;

#[derive(Debug, Clone, PartialEq)]
pub enum Stop {
    No,
    InPublic,
    InSecret,
    /// In public, if playing these uses out shows that one of them matters.
    IfOneMatters(Vec<Action>),
}

/// A window in which a person could use something.
pub struct OpenWindow<'a> {
    pub prompt: &'a Prompt,
    pub cue: Cue,
    pub person: &'a Person,
    pub current: &'a Match,
    pub tutor: &'a Tutor,
}

impl OpenWindow<'_> {
    pub fn stop(&self) -> Stop {
        // Between people who keep secrets a break-in has stops of its own.
        let wish = self
            .person
            .wish_for_now()
            .filter(|&wish| wish != Wish::Anything || !self.current.keeps_secrets());
        let granted = wish.filter(|wish| wish.is_granted_in(self.current.game()));
        match granted {
            Some(Wish::RevealedNova) => Stop::InPublic,
            Some(_) => Stop::InSecret,
            None if self.tutor.has_tip_for(self.prompt, self.current.game()) => Stop::InPublic,
            None => self.unasked_stop(),
        }
    }

    fn unasked_stop(&self) -> Stop {
        let uses: Vec<_> = self
            .prompt
            .actions
            .iter()
            .copied()
            .filter(|&action| self.may_bring_up(action))
            .collect();
        let mut timely = uses
            .iter()
            .filter_map(|&action| source_of(action))
            .filter(|&source| self.is_timely(source));
        // A weighing rests on the hand, so the others must not see it act. A lesson has a script.
        let goes_by_kind = self.current.keeps_secrets() || self.current.lesson().is_some();
        let is_wanted = |source| {
            self.person.preferences.ask_for_all
                || self.person.preferences.ask(source) == Ask::Always
                || (goes_by_kind && self.looks_useful(source))
        };
        if timely.any(is_wanted) {
            Stop::InPublic
        } else if goes_by_kind || uses.is_empty() {
            Stop::No
        } else {
            Stop::IfOneMatters(uses)
        }
    }

    fn may_bring_up(&self, action: Action) -> bool {
        let view = self.current.game().public_view();
        // A stop for a secret would tell the others of it.
        let would_tell = self.current.keeps_secrets() && is_secret_answer(action, view);
        source_of(action).is_some_and(|source| {
            !would_tell && !self.person.has_silenced(source) && !self.is_put_off(action)
        })
    }

    /// An alien can be turned up in every window, and is no reason to stop at them all.
    fn is_put_off(&self, action: Action) -> bool {
        matches!(action, Action::TurnUp(_))
            && !is_an_aliens_moment(action, self.current.game().view(self.prompt.seat))
    }

    fn is_main_player(&self) -> bool {
        self.current.game().public_view().mains().contains(self.prompt.seat)
    }

    /// What can be used at any time is brought up once in a challenge, where it is most likely to
    /// matter.
    fn is_timely(&self, source: Source) -> bool {
        use Moment::*;
        let is_fresh = !self.person.notebook.declined.contains(&source);
        match source {
            _ if !source.is_anytime() => true,
            Source::Nova(_) if self.current.lesson().is_some() => false,
            Source::Nova(NovaUse::Power) => {
                matches!(self.cue.moment, Planning | Revealed | Losing | Cleanup)
                    || (self.cue.moment == Invited && self.is_one_base_short())
            }
            Source::Nova(_) => is_fresh && self.cue.moment != Using,
            _ => is_fresh && self.cue.moment == Planning && self.is_main_player(),
        }
    }

    fn is_one_base_short(&self) -> bool {
        self.current.game().public_view().bases_missing(self.prompt.seat) == 1
    }

    fn looks_useful(&self, source: Source) -> bool {
        match source {
            Source::Power(_) => true,
            Source::Lucre(_) => self.is_main_player(),
            _ if self.current.keeps_secrets() => {
                source != Source::Nova(NovaUse::Power)
                    || self.is_main_player()
                    || self.cue.moment == Moment::Invited
            }
            _ => {
                warpfall_ai::worth(self.current.game().view(self.prompt.seat), Action::Use(source))
                    > 0.0
            }
        }
    }
}
