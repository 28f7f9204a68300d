//! The one filtered view: all that the table and the HUD can know of a match. It hands out only
//! what whoever has the screen may see.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use chrono::NaiveDate;
use warpfall_ai::Advice;
use warpfall_campaign::{Attempt, Defeat, Ending, Mission, Recipe};
use warpfall_rules::{
    Action, Alien, Barred, Level, Moment, Offer, Prompt, Remark, Seat, SeatSet, Side, Source,
    Temperament, TokenId, TokenState, View,
};

use super::coach::Coach;
use super::current::Mode;
use super::hint::Hint;
use super::nova_picks::HelpfulPicks;
use super::playback::Playback;
use super::privacy::{Privacy, is_secret_answer};
use super::prompting::Prompting;
use super::replay::Replayer;
use super::review::{Lapse, Review};
use super::seats::{Person, Seated, person};
use super::shortcuts::Shortcuts;
use super::story::Story;
use super::undo::UndoHistory;
use super::{Aside, Feat, LogLine, Match, Shortcut, Standing, Verdict, Wish, talk};
use crate::base::Settings;
use crate::base::settings::Ask;
use crate::text::{Lesson, LessonTip, Names};

/// A system that takes this must run only at the table.
#[derive(SystemParam)]
pub struct Sight<'w, 's> {
    current: Res<'w, Match>,
    playback: Res<'w, Playback>,
    privacy: Res<'w, Privacy>,
    prompting: Res<'w, Prompting>,
    history: Res<'w, UndoHistory>,
    shortcuts: Res<'w, Shortcuts>,
    story: Res<'w, Story>,
    hint: Res<'w, Hint>,
    picks: Res<'w, HelpfulPicks>,
    review: Res<'w, Review>,
    coach: Res<'w, Coach>,
    replayer: Res<'w, Replayer>,
    settings: Res<'w, Settings>,
    people: Query<'w, 's, (&'static Seated, &'static Person)>,
}

pub enum HintSight<'a> {
    Thinking,
    Ready(&'a Advice),
}

pub enum ReviewSight<'a> {
    Unasked,
    /// With the share of the game that is behind it.
    Thinking(f32),
    Ready(&'a [Lapse]),
}

pub struct ReplaySight {
    pub is_paused: bool,
    pub played: usize,
    pub recorded: usize,
    /// Nothing is left to play on from here.
    pub is_at_an_end: bool,
    /// It was opened at one of the review's decisions.
    pub is_from_review: bool,
}

/// An offer that is being put together.
#[derive(Default, PartialEq)]
pub struct DraftSight {
    pub offer: Offer,

    /// Each side's cards that are in it, but are not named until it is made.
    pub unnamed_cards: [usize; 2],
}

/// The table.
impl Sight<'_, '_> {
    /// Where the engine waits for a person, it has often gone a step beyond its last event.
    fn shown(&self) -> &warpfall_rules::Game {
        let is_waiting = self.prompt_in_view().is_some()
            || (self.playback.has_caught_up() && self.current.game().pending().is_none());
        if is_waiting { self.current.game() } else { self.playback.shown() }
    }

    pub fn view(&self) -> View<'_> {
        self.viewer().map_or(self.shown().public_view(), |seat| self.shown().view(seat))
    }

    /// Any seat's view, once nothing is secret: in a replay, or when the game has ended.
    pub fn laid_open(&self, seat: Seat) -> Option<View<'_>> {
        let has_ended = self.is_over() && self.current.pending().is_none();
        (self.current.is_replay() || has_ended).then(|| self.shown().view(seat))
    }

    /// Which token moves never depends on a secret, so tokens are public.
    pub fn token(&self, id: TokenId) -> TokenState {
        self.shown().token(id)
    }

    /// Whether the view may have changed since the asking system last ran.
    pub fn has_changed(&self) -> bool {
        self.story.is_changed()
            || self.current.is_changed()
            || self.prompting.is_changed()
            || self.privacy.is_changed()
    }

    pub fn has_caught_up(&self) -> bool {
        self.playback.has_caught_up() || self.waiting_for().is_some()
    }

    pub fn is_over(&self) -> bool {
        let has_ended = self.playback.has_caught_up() && self.current.pending().is_none();
        self.coach.is_finished()
            || (has_ended && !self.current.is_replay() && !self.coach.is_waiting())
    }

    pub fn winners(&self) -> SeatSet {
        self.shown().winners()
    }
}

/// The players.
impl Sight<'_, '_> {
    pub fn names(&self) -> Names<'_> {
        Names(&self.current.save().players)
    }

    /// The seats that people play. A replay has none.
    pub fn people(&self) -> SeatSet {
        self.current.people()
    }

    pub fn ai_level(&self, seat: Seat) -> Option<Level> {
        self.current.ai_level(seat)
    }

    pub fn temperament(&self, seat: Seat) -> Temperament {
        self.current.temperament(seat)
    }

    /// What the people could say now: answers first, for each seat.
    pub fn sayable(&self) -> Vec<Remark> {
        let of_seat = |seat| {
            // The engine may be ahead of the table, and a remark must fit both.
            let shown = self.view().sayable(seat);
            talk::open_to(seat, &self.current, &self.prompting)
                .into_iter()
                .filter(move |remark| shown.contains(remark))
        };
        self.people().iter().flat_map(of_seat).collect()
    }

    /// Whether people at this screen keep secrets from each other.
    pub fn keeps_secrets(&self) -> bool {
        self.current.keeps_secrets()
    }

    /// The seat whose secrets are drawn.
    pub fn viewer(&self) -> Option<Seat> {
        self.privacy.viewer()
    }

    /// Whether the others must look away.
    pub fn is_private(&self) -> bool {
        self.privacy.holds_table()
    }

    /// A break-in is public. Any other wish is seen by its own seat alone.
    pub fn wish(&self, seat: Seat) -> Option<Wish> {
        person(&self.people, seat)?
            .wish
            .filter(|&wish| wish == Wish::Anything || self.viewer() == Some(seat))
    }

    pub fn has_silenced(&self, seat: Seat, source: Source) -> bool {
        self.settings.ask(source) == Ask::Never
            || person(&self.people, seat).is_some_and(|person| person.silenced.contains(&source))
    }
}

/// The question.
impl Sight<'_, '_> {
    /// The person whom the table waits for.
    pub fn waiting_for(&self) -> Option<Seat> {
        self.prompting.waiting_for()
    }

    /// The seat that must take the screen before play can go on.
    pub fn curtain(&self) -> Option<Seat> {
        self.waiting_for().filter(|_| self.prompting.is_secret() && self.viewer().is_none())
    }

    /// The window in which anyone may break in, and the real seconds that are left for it.
    pub fn chance_to_break_in(&self) -> Option<(Moment, f32)> {
        let left = self.playback.reaction_time();
        self.playback.window().filter(|_| left > 0.0).map(|moment| (moment, left))
    }

    fn prompt_in_view(&self) -> Option<&Prompt> {
        let may_see = |prompt: &&Prompt| {
            self.viewer().map_or(!self.prompting.is_secret(), |seat| seat == prompt.seat)
        };
        self.prompting.prompt(&self.current).filter(may_see)
    }

    /// The question, with only the answers that may be shown.
    pub fn prompt(&self) -> Option<Prompt> {
        let mut prompt = self.prompt_in_view()?.clone();
        prompt
            .actions
            .retain(|&action| self.viewer().is_some() || !is_secret_answer(action, self.view()));
        self.coach.narrow(&mut prompt.actions, self.current.decisions());
        Some(prompt)
    }

    pub fn aside(&self) -> Option<&Aside> {
        self.prompting
            .aside()
            .filter(|&(seat, _)| self.viewer() == Some(seat))
            .map(|(_, aside)| aside)
    }

    pub fn shortcuts(&self) -> Vec<&Shortcut> {
        let Some(prompt) = self.prompt() else { return Vec::new() };
        let is_offered = |shortcut: &&Shortcut| {
            shortcut.answers.first().is_some_and(|first| first.fits(&prompt))
        };
        self.shortcuts.0.iter().filter(is_offered).collect()
    }

    pub fn can_undo(&self) -> bool {
        self.prompt_in_view().is_some_and(|prompt| self.history.last_press(prompt).is_some())
    }

    pub fn can_retract(&self, action: Action) -> bool {
        self.prompt_in_view().is_some_and(|prompt| self.history.answer(prompt, action).is_some())
    }

    pub fn hint(&self) -> Option<HintSight<'_>> {
        self.prompt_in_view().and(self.viewer())?;
        match &*self.hint {
            Hint::Unasked => None,
            Hint::Thinking(_) => Some(HintSight::Thinking),
            Hint::Ready(advice) => Some(HintSight::Ready(advice)),
        }
    }

    /// The view of the seat that is asked, for the few facts that it chooses in front of everyone.
    fn view_of_asked(&self) -> Option<View<'_>> {
        Some(self.shown().view(self.prompt_in_view()?.seat))
    }

    /// A side's guests, with those that its host is picking now.
    pub fn invited(&self, side: Side) -> SeatSet {
        self.view_of_asked().unwrap_or(self.view()).invited(side)
    }

    pub fn draft(&self) -> Option<DraftSight> {
        let own = self.view_of_asked()?;
        let mut draft = DraftSight { offer: own.draft(), unnamed_cards: [0; 2] };
        if self.viewer().is_none() {
            draft.unnamed_cards =
                draft.offer.each_mut().map(|terms| std::mem::take(&mut terms.cards).len());
        }
        Some(draft)
    }

    /// The powers that would help the asked seat's Nova, the best first.
    pub fn helpful_picks(&self) -> &[Alien] {
        if self.prompt_in_view().and(self.viewer()).is_some() { &self.picks.0 } else { &[] }
    }

    /// Whether only the seat that is asked may know that it can give this answer.
    pub fn is_secret(&self, action: Action) -> bool {
        self.is_private()
            && self.prompt_in_view().is_some()
            && is_secret_answer(action, self.view())
    }

    /// Why the asked seat's Nova can't pick this alien.
    pub fn barred(&self, alien: Alien) -> Option<Barred> {
        self.view_of_asked()?.barred(alien)
    }
}

/// The story, lessons and replays.
impl Sight<'_, '_> {
    pub fn log(&self) -> impl DoubleEndedIterator<Item = LogLine<'_>> {
        let viewer = self.viewer();
        self.story.lines.iter().filter_map(move |line| line.read_by(viewer))
    }

    /// How every seat stood after each challenge.
    pub fn standings(&self) -> impl Iterator<Item = &[Standing; Seat::ALL.len()]> + Clone {
        self.story.standings.iter()
    }

    pub fn feats(&self) -> impl Iterator<Item = Feat> {
        self.story.feats.iter().copied()
    }

    pub fn review(&self) -> ReviewSight<'_> {
        match self.review.progress() {
            Some(done) => {
                ReviewSight::Thinking(done as f32 / self.current.decisions().max(1) as f32)
            }
            None if self.review.is_done => ReviewSight::Ready(&self.review.lapses),
            None => ReviewSight::Unasked,
        }
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.story.verdict()
    }

    pub fn lesson(&self) -> Option<&'static Lesson> {
        self.current.lesson()
    }

    pub fn tip(&self) -> Option<&'static LessonTip> {
        self.coach.tip()
    }

    /// Whether the table stands still until the tip is read.
    pub fn tip_is_waiting(&self) -> bool {
        self.coach.is_waiting()
    }

    /// The occasions of the lesson's tips that have not come up.
    pub fn unseen_tips(&self) -> Vec<&'static str> {
        self.coach.unseen().map(|(_, tip)| tip.on.as_str()).collect()
    }

    pub fn replay(&self) -> Option<ReplaySight> {
        let Mode::Replay { recorded, opens_held, .. } = self.current.mode() else { return None };
        Some(ReplaySight {
            is_paused: self.replayer.is_paused,
            played: self.current.decisions(),
            recorded: recorded.save.decisions(),
            is_at_an_end: self.current.pending().is_none(),
            is_from_review: *opens_held,
        })
    }
}

/// Games that were set up elsewhere.
impl Sight<'_, '_> {
    pub fn mission(&self) -> Option<&'static Mission> {
        self.current.attempt().map(Attempt::mission)
    }

    pub fn mission_ending(&self) -> Option<Ending> {
        self.current.attempt()?.ending().filter(|_| self.is_over())
    }

    pub fn mission_defeat(&self) -> Option<Defeat> {
        self.current.attempt()?.defeat().filter(|_| self.is_over())
    }

    /// The day whose daily game this is.
    pub fn daily(&self) -> Option<NaiveDate> {
        self.current.notes().daily
    }

    /// What would make this game again, unless it began from a position.
    pub fn recipe(&self) -> Option<Recipe> {
        let start = self.current.save().start();
        let is_fresh = warpfall_rules::Game::new(*start.setup()).as_ref() == Ok(start);
        is_fresh.then(|| Recipe::new(*start.setup(), Seat::ALL.map(|seat| self.ai_level(seat))))
    }
}
