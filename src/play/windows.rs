//! Which windows stop. Most pass without a word: one stops only for something that is worth a look,
//! or that the person has asked for.

use warpfall_rules::{Action, Cue, Moment, NovaUse, Prompt, Source};

use super::Match;
use super::Wish;
use super::coach::Coach;
use super::privacy::is_secret_source;
use super::seats::{Person, sources};
use crate::base::Settings;
use crate::base::settings::Ask;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Stop {
    No,
    InPublic,
    InSecret,
}

/// A window in which a person could use something.
pub(super) struct OpenWindow<'a> {
    pub prompt: &'a Prompt,
    pub cue: Cue,
    pub person: &'a Person,
    pub current: &'a Match,
    pub coach: &'a Coach,
    pub settings: &'a Settings,
}

impl OpenWindow<'_> {
    pub fn stop(&self) -> Stop {
        // Between people who keep secrets a break-in has stops of its own.
        let wish = self
            .person
            .wish
            .filter(|&wish| wish != Wish::Anything || !self.current.keeps_secrets());
        let granted = wish.filter(|wish| sources(self.prompt).any(|source| wish.wants(source)));
        match granted {
            Some(Wish::RevealedNova) => Stop::InPublic,
            Some(_) => Stop::InSecret,
            None if self.coach.has_tip_for(self.prompt, self.current.game()) => Stop::InPublic,
            None if sources(self.prompt).any(|source| self.is_worth_asking(source)) => {
                Stop::InPublic
            }
            None => Stop::No,
        }
    }

    fn is_worth_asking(&self, source: Source) -> bool {
        // A stop for a secret would tell the others of it.
        let would_tell = self.current.keeps_secrets() && is_secret_source(source);
        if would_tell || self.person.silenced.contains(&source) || !self.is_timely(source) {
            return false;
        }
        match self.settings.ask(source) {
            Ask::Never => false,
            Ask::Always => true,
            Ask::WhenUseful => self.settings.ask_for_all || self.is_useful(source),
        }
    }

    fn is_main_player(&self) -> bool {
        self.current.game().public_view().mains().contains(self.prompt.seat)
    }

    /// What can be used at any time is brought up once in a challenge, where it is most likely to
    /// matter.
    fn is_timely(&self, source: Source) -> bool {
        use Moment::*;
        let is_fresh = !self.person.declined.contains(&source);
        match source {
            _ if !source.is_anytime() => true,
            Source::Nova(_) if self.current.lesson().is_some() => false,
            Source::Nova(NovaUse::Power) => {
                matches!(self.cue.moment, Planning | Revealed | Losing | Cleanup)
            }
            Source::Nova(_) => is_fresh && self.cue.moment != Using,
            _ => is_fresh && self.cue.moment == Planning && self.is_main_player(),
        }
    }

    fn is_useful(&self, source: Source) -> bool {
        match source {
            Source::Power(_) => true,
            Source::Lucre(_) => self.is_main_player(),
            // The AI's opinion rests on the hand, so the others must not see it act.
            _ if self.current.keeps_secrets() => {
                source != Source::Nova(NovaUse::Power) || self.is_main_player()
            }
            _ => {
                warpfall_ai::worth(self.current.game().view(self.prompt.seat), Action::Use(source))
                    > 0.0
            }
        }
    }
}
