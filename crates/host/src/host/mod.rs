//! The host's state, and the loop that takes it on. Each file here adds one side of its work.

mod apart;
mod asking;
mod commands;
mod excursion;
mod moves;
mod opening;
mod showing;
mod thinking;
mod turn;

use std::collections::{BTreeMap, VecDeque};
use std::ops::RangeInclusive;

use warpfall_ai::Importance;
use warpfall_rules::{Game, Seat, SeatSet};
use warpfall_saves::Save;

use crate::messages::{QuestionNumber, Told};
use crate::pacing::{Playback, Replayer, Story, Tutor};
use crate::people::{Person, PlannedAnswer, UndoHistory};
use crate::record::{Bookmark, Decider, Library, Match, MatchResult};
use crate::review::Review;
use crate::thought::Ticket;
use excursion::Excursion;
pub(crate) use turn::{Asked, Turn};

/// The time that has passed since the last one.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Tick {
    pub seconds: f32,
    /// Of animation; 0 is none. A pause is in real seconds whatever this is.
    pub speed: f32,
}

impl Tick {
    /// Those with animation that a person can choose.
    pub const SPEEDS: RangeInclusive<f32> = 0.5..=4.0;
}

pub struct Host {
    library: Library,
    pub(crate) current: Match,
    pub(crate) people: BTreeMap<Seat, Person>,

    // What the table shows.
    pub(crate) playback: Playback,
    pub(crate) story: Story,
    pub(crate) tutor: Tutor,
    pub(crate) replayer: Option<Replayer>,
    /// Where the table last waited for a person, if the match is to open there.
    bookmark: Option<Bookmark>,
    has_animation: bool,
    is_halted: bool,
    pub(crate) looking: Option<Seat>,
    /// The people who want the table to hurry.
    waving: SeatSet,

    // Whom it waits for.
    pub(crate) turn: Option<Turn>,
    /// The questions that are open beside that turn, where people are apart.
    pub(crate) early_turns: Vec<Turn>,
    questions_asked: QuestionNumber,
    pub(crate) undo_history: UndoHistory,
    /// The rest of a shortcut.
    planned: VecDeque<(PlannedAnswer, Decider)>,
    /// The people's seats that an AI plays for now.
    stand_ins: SeatSet,

    // What AIs work out.
    /// Counts the changes of the engine's game.
    position: u64,
    /// The thoughts about this position that have been handed out.
    tickets: Vec<Ticket>,
    importance_of_window: Option<Importance>,
    pub(crate) review: Option<Review>,
    /// In a replay or a new try that was opened from a review.
    excursion: Option<Excursion>,
    /// The computer makes people's choices before the first challenge.
    skips_the_opening: bool,

    /// Grows with every change that a screen might show.
    pub(crate) revision: u64,
    edition: u64,
}

impl Host {
    /// Lets time pass, and does all that is then due. Call it after commands too: they only take
    /// effect on the table here.
    pub fn advance(&mut self, tick: Tick) {
        self.let_time_pass(tick);
        self.settle();
    }

    /// Goes on until it must wait for time, a person or a thought. So a window that nobody is asked
    /// about takes no time, and tells nobody that it was there.
    fn settle(&mut self) {
        while self.give_planned_answer()
            || self.step_replay()
            || self.prepare_question()
            || self.show_next_step()
            || self.ask_or_pass()
            || self.ask_early()
        {
            self.revision += 1;
        }
    }

    /// The game with its history, secrets and all.
    pub fn save(&self) -> &Save {
        self.current.save()
    }

    /// The engine's game, secrets and all. It runs ahead of the table.
    pub fn game(&self) -> &Game {
        self.current.game()
    }

    /// Every event that the table has shown, secrets and all.
    pub fn story(&self) -> impl Iterator<Item = &Told> {
        self.story.told()
    }

    /// The seats that people play. A replay has none.
    pub fn people(&self) -> SeatSet {
        self.current.people()
    }

    pub fn keeps_secrets(&self) -> bool {
        self.current.keeps_secrets()
    }

    pub fn is_replay(&self) -> bool {
        self.replayer.is_some()
    }

    /// Whether the table has shown all that has happened.
    pub fn has_caught_up(&self) -> bool {
        self.playback.has_caught_up() || self.turn.is_some()
    }

    /// Whether the table has reached the end of the match. A replay never does.
    pub fn is_over(&self) -> bool {
        let has_ended = self.playback.has_caught_up() && self.current.pending().is_none();
        self.tutor.is_finished() || (has_ended && !self.is_replay() && !self.tutor.is_waiting())
    }

    /// Whether nothing is left to decide. The table may still have the end to show.
    pub fn is_decided(&self) -> bool {
        self.current.pending().is_none() || self.tutor.is_finished()
    }

    /// For people's records, once a game or a mission is decided.
    pub fn result(&self) -> Option<MatchResult> {
        let counts = self.people().any() && self.current.lesson().is_none();
        (counts && self.is_decided()).then(|| MatchResult::of(&self.current))
    }

    /// Grows whenever there is something new to save, and is 0 until then.
    pub fn edition(&self) -> u64 {
        self.edition
    }
}
