//! Puts prompts to people. Most windows pass without a word: one stops only for something that is
//! worth a look, or for a player who has asked to break in.

use bevy::prelude::*;
use warpfall_rules::{Action, Card, Cue, Moment, NovaUse, Prompt, Question, Source};

use super::secrets::is_secret;
use super::{Mode, Session};
use crate::Step;
use crate::settings::{Ask, Settings};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, ask.in_set(Step::Ask).run_if(resource_exists::<Session>));
}

/// What a player wants to be asked about at the next chance.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Wish {
    Anything,
    Card(Card),
    Nova,
}

impl Wish {
    fn wants(self, source: Source) -> bool {
        match self {
            Wish::Anything => true,
            Wish::Card(card) => source.card() == Some(card),
            Wish::Nova => matches!(source, Source::Nova(_)),
        }
    }
}

fn sources(prompt: &Prompt) -> impl Iterator<Item = Source> + '_ {
    prompt
        .actions
        .iter()
        .filter_map(|action| if let Action::Use(source) = action { Some(*source) } else { None })
}

fn ask(mut session: ResMut<Session>, settings: Res<Settings>) {
    while session.has_caught_up()
        && !session.open
        && !session.is_coached()
        && !matches!(session.mode, Mode::Replay(_))
    {
        let Some(prompt) = session
            .game()
            .pending()
            .filter(|prompt| session.people().contains(prompt.seat))
            .cloned()
        else {
            return;
        };
        let secret = match prompt.question {
            Question::Begin => None,
            Question::Window(cue) => session.stop(&prompt, cue, &settings),
            _ => Some(session.needs_privacy(&prompt)),
        };
        match secret {
            Some(secret) => session.put(&prompt, secret),
            None => session.act(Action::Done, None),
        }
    }
}

impl Session {
    pub(crate) fn toggle_wish(&mut self, seat: warpfall_rules::Seat, wish: Wish) {
        self.wishes[seat] = Some(wish).filter(|_| self.wishes[seat] != Some(wish));
    }
    fn put(&mut self, prompt: &Prompt, secret: bool) {
        (self.open, self.secret, self.skipping) = (true, secret, false);
        self.holder = self.holder.filter(|&holder| holder == prompt.seat);
        if let Mode::Lesson(coach) = &mut self.mode {
            coach.introduce(prompt);
        }
    }

    /// Whether a window stops, and if so whether it does for a secret.
    fn stop(&self, prompt: &Prompt, cue: Cue, settings: &Settings) -> Option<bool> {
        let wished = self.wishes[prompt.seat]
            .is_some_and(|wish| sources(prompt).any(|source| wish.wants(source)));
        let taught = matches!(&self.mode, Mode::Lesson(coach) if coach.has_tip_for(prompt));
        if wished || taught {
            return Some(true);
        }
        // A stop for a secret would tell the others of it.
        let safe = |source| !is_secret(source) || self.viewer() == Some(prompt.seat);
        let wanted = |source| match settings.ask(source) {
            Ask::Never => false,
            Ask::Always => self.is_timely(prompt, source, cue),
            Ask::WhenUseful => {
                safe(source)
                    && self.is_timely(prompt, source, cue)
                    && (settings.ask_for_all || self.is_useful(prompt, source))
            }
        };
        sources(prompt).filter(|&source| wanted(source)).map(is_secret).max()
    }

    /// What can be used at any time is brought up once in a challenge, where it is most likely to
    /// matter.
    fn is_timely(&self, prompt: &Prompt, source: Source, cue: Cue) -> bool {
        let fresh = !self.declined.contains(&(prompt.seat, source));
        match source {
            _ if !source.is_anytime() => true,
            Source::Nova(_) if matches!(self.mode, Mode::Lesson(_)) => false,
            Source::Nova(NovaUse::Power) => {
                matches!(
                    cue.moment,
                    Moment::Planning | Moment::Revealed | Moment::Losing | Moment::Cleanup
                )
            }
            Source::Nova(_) => fresh && cue.moment != Moment::Using,
            _ => {
                fresh
                    && cue.moment == Moment::Planning
                    && self.game().public_view().mains().contains(prompt.seat)
            }
        }
    }

    fn is_useful(&self, prompt: &Prompt, source: Source) -> bool {
        let view = self.game().view(prompt.seat);
        match source {
            Source::Power(_) => true,
            Source::Lucre(_) => view.mains().contains(prompt.seat),
            // The AI's opinion rests on the hand, so the others must not see it act.
            Source::Nova(usage) if self.is_shared() && usage != NovaUse::Reveal => {
                usage != NovaUse::Power || view.mains().contains(prompt.seat)
            }
            _ => warpfall_ai::worth(view, Action::Use(source)) > 0.0,
        }
    }

    pub(super) fn note_answer(&mut self, prompt: &Prompt, action: Action) {
        if let Mode::Lesson(coach) = &mut self.mode {
            coach.answered();
        }
        if matches!(prompt.question, Question::Window(_)) {
            let wish = &mut self.wishes[prompt.seat];
            *wish = wish.filter(|wish| !sources(prompt).any(|source| wish.wants(source)));
            if action == Action::Done {
                self.declined.extend(sources(prompt).map(|source| (prompt.seat, source)));
            }
        }
    }
}
