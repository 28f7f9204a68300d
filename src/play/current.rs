//! The match: the engine's game and its history. One system changes it.

use bevy::prelude::*;
use warpfall_campaign::Attempt;
use warpfall_rules::{
    Action, Game, Level, Prompt, Question, Remark, Seat, SeatSet, Snapshot, Temperament,
};
use warpfall_saves::Save;

use super::playback::Bookmark;
use super::rounds::{AnotherRound, Round, RoundStep};
use super::saving::{Keeping, SaveFile, TableNotes};
use super::talk;
use crate::text::Lesson;

pub fn plugin(app: &mut App) {
    app.add_message::<Change>()
        .add_message::<Moved>()
        .add_message::<Jumped>()
        .add_message::<Spoke>();
    app.add_systems(Round, change_match.in_set(RoundStep::Apply));
}

#[derive(Clone)]
pub(super) enum Mode {
    Live,
    Lesson(&'static Lesson),
    Replay {
        /// The game as it ended, which the end screen shows.
        recorded: Box<SaveFile>,
        /// It opens at one decision, and waits there.
        opens_held: bool,
    },
}

#[derive(Resource)]
pub struct Match {
    save: Save,
    mode: Mode,
    /// As they stood when the match was opened, and with the passes that were chosen since.
    notes: TableNotes,
    keeping: Keeping,
    bookmark: Option<Bookmark>,
    /// If it is a mission.
    attempt: Option<Attempt<'static>>,
}

impl Match {
    pub(super) fn new(
        SaveFile { save, notes, .. }: SaveFile,
        mode: Mode,
        keeping: Keeping,
    ) -> Self {
        let attempt = notes.mission().map(|mission| Attempt::of(mission, &save));
        let mut opened = Self { save, mode, notes, keeping, bookmark: None, attempt };
        opened.bookmark = opened.place_to_open_at();
        opened
    }

    /// Without one, the table opens at the engine's game.
    fn place_to_open_at(&self) -> Option<Bookmark> {
        let is_lesson = self.lesson().is_some();
        let is_new_lesson = is_lesson && self.decisions() == 0;
        let place = self.notes.bookmark.or(is_new_lesson.then(Bookmark::default));
        let is_finished_lesson = is_lesson && self.notes.is_over;
        let can_be_replayed =
            |place: &Bookmark| self.save.gaps().iter().all(|gap| gap.to < place.decision);
        place.filter(|_| !is_finished_lesson).filter(can_be_replayed)
    }

    pub(super) fn attempt(&self) -> Option<&Attempt<'static>> {
        self.attempt.as_ref()
    }

    /// The engine's prompt. A mission can be over while its game is not.
    pub(super) fn pending(&self) -> Option<&Prompt> {
        self.game().pending().filter(|_| self.attempt().and_then(Attempt::ending).is_none())
    }

    pub(super) fn ai_level(&self, seat: Seat) -> Option<Level> {
        self.save.players.get(seat.index())?.ai
    }

    pub(super) fn temperament(&self, seat: Seat) -> Temperament {
        self.save
            .players
            .get(seat.index())
            .map_or(Temperament::usual_at(seat), |player| player.temperament)
    }

    pub(super) fn keeping(&self) -> &Keeping {
        &self.keeping
    }

    /// The engine's game, secrets and all. It runs ahead of the table.
    pub fn game(&self) -> &Game {
        self.save.state()
    }

    /// The engine's game, unless that has run on past the end of its mission.
    pub(super) fn position(&self) -> &Game {
        self.attempt().map_or(self.game(), |attempt| attempt.position(self.game()))
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub(super) fn mode(&self) -> &Mode {
        &self.mode
    }

    pub(super) fn notes(&self) -> &TableNotes {
        &self.notes
    }

    /// The first snapshot that the table had not shown when the match was saved.
    pub(super) fn bookmark(&self) -> Option<Bookmark> {
        self.bookmark
    }

    /// The engine runs ahead of the table. How far depends on the secrets that people keep, and in a
    /// lesson it has passed tips that nobody has read.
    pub(super) fn reopens_where_it_waited(&self) -> bool {
        self.keeps_secrets() || self.lesson().is_some()
    }

    /// How many decisions have been made.
    pub fn decisions(&self) -> usize {
        self.save.decisions()
    }

    pub(super) fn is_replay(&self) -> bool {
        matches!(self.mode, Mode::Replay { .. })
    }

    /// As a replay opens at one decision: the seat that makes it.
    pub(super) fn held_for(&self) -> Option<Seat> {
        let is_held = matches!(self.mode, Mode::Replay { opens_held: true, .. });
        self.game().pending().filter(|_| is_held).map(|prompt| prompt.seat)
    }

    pub(super) fn lesson(&self) -> Option<&'static Lesson> {
        if let Mode::Lesson(lesson) = self.mode { Some(lesson) } else { None }
    }

    /// The seats that people play. A replay has none.
    pub(super) fn people(&self) -> SeatSet {
        let is_person = |seat: Seat| {
            self.save.players.get(seat.index()).is_some_and(|player| player.ai.is_none())
        };
        self.game().setup().seats().filter(|seat| is_person(seat) && !self.is_replay())
    }

    /// Whether people at this screen keep secrets from each other.
    pub(super) fn keeps_secrets(&self) -> bool {
        let people = self.people();
        let partner = people.first().and_then(|seat| self.game().public_view().partner(seat));
        let are_partners = people.len() == 2 && partner.is_some_and(|seat| people.contains(seat));
        people.len() > 1 && !self.notes.open_hands && !are_partners
    }
}

/// Who gave an answer.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Decider {
    Person,
    /// A shortcut's second answer, or a later one.
    SamePress,
    /// A window passed that nobody was asked about.
    Nobody,
    /// An AI or a replay.
    Computer,
}

#[derive(Message)]
pub(super) enum Change {
    Play(Action, Decider),
    Say(Remark),
    /// Goes back to the game as it stood after this many decisions.
    Undo {
        game: Box<Game>,
        decisions: usize,
        was_secret: bool,
    },
    /// In a replay, goes to the game after this many decisions.
    Seek(usize),
}

/// An action was played.
#[derive(Message)]
pub(super) struct Moved {
    pub before: Box<Game>,
    /// How many decisions came before this one.
    pub decision: usize,
    pub prompt: Prompt,
    pub action: Action,
    pub by: Decider,
    pub snapshots: Vec<Snapshot>,
    /// The same question goes on, as when tokens are sent one by one.
    pub goes_on: bool,
}

impl Moved {
    pub fn is_by_person(&self) -> bool {
        matches!(self.by, Decider::Person | Decider::SamePress)
    }

    pub fn is_pass(&self) -> bool {
        self.action == Action::Done && is_window(&self.prompt)
    }
}

/// A remark was made.
#[derive(Message)]
pub(super) struct Spoke {
    pub snapshot: Snapshot,
    /// How many decisions had been made.
    pub decisions: usize,
}

/// The game is another than the table shows, with no way between to be shown.
#[derive(Message, Clone, Copy)]
pub(super) enum Jumped {
    Back { was_secret: bool },
    InReplay,
}

pub(super) fn is_window(prompt: &Prompt) -> bool {
    matches!(prompt.question, Question::Window(_))
}

pub(super) fn is_same_question(one: &Prompt, other: &Prompt) -> bool {
    let kind = |prompt: &Prompt| (prompt.seat, std::mem::discriminant(&prompt.question));
    kind(one) == kind(other) && !is_window(one)
}

impl Match {
    fn play(&mut self, action: Action, by: Decider) -> Option<Moved> {
        let (before, decision) = (Box::new(self.game().clone()), self.decisions());
        let prompt = self.pending()?.clone();
        let mut snapshots = match &self.mode {
            Mode::Replay { recorded, .. } => self.save.follow(&recorded.save)?,
            Mode::Live | Mode::Lesson(_) => self.save.play(action).ok()?,
        };
        if let Some(attempt) = &mut self.attempt {
            attempt.follow(&mut snapshots);
        }
        let goes_on = self.pending().is_some_and(|next| is_same_question(&prompt, next));
        let moved = Moved { before, decision, prompt, action, by, snapshots, goes_on };
        if moved.is_pass() && moved.is_by_person() {
            self.notes.chosen_passes.insert(decision);
        }
        Some(moved)
    }

    fn say(&mut self, remark: Remark) -> Option<Spoke> {
        Some(Spoke { snapshot: self.save.say(remark).ok()?, decisions: self.decisions() })
    }

    fn go_back(&mut self, game: Game, decisions: usize) {
        self.save.go_back(decisions, game);
        self.notes.chosen_passes.retain(|&decision| decision < decisions);
        self.judge_anew();
    }

    fn judge_anew(&mut self) {
        self.attempt = self.attempt().map(|attempt| Attempt::of(attempt.mission(), &self.save));
    }
}

fn change_match(
    mut changes: ResMut<Messages<Change>>,
    mut current: ResMut<Match>,
    mut moved: MessageWriter<Moved>,
    mut jumped: MessageWriter<Jumped>,
    mut spoke: MessageWriter<Spoke>,
    mut another_round: MessageWriter<AnotherRound>,
) {
    // Two changes in one round are both meant for the game as it is, so only the first counts.
    let Some(change) = changes.drain().next() else { return };
    match change {
        Change::Play(action, by) => {
            let Some(played) = current.play(action, by) else { return };
            moved.write(played);
        }
        Change::Say(remark) => _ = spoke.write_batch(current.say(remark)),
        Change::Undo { game, decisions, was_secret } => {
            current.go_back(*game, decisions);
            jumped.write(Jumped::Back { was_secret });
        }
        Change::Seek(decisions) => {
            let Mode::Replay { recorded, .. } = &current.mode else { return };
            current.save = recorded.save.rewound_to(decisions);
            current.judge_anew();
            jumped.write(Jumped::InReplay);
        }
    }
    while let Some(said) = talk::next_remark(&current).and_then(|remark| current.say(remark)) {
        spoke.write(said);
    }
    another_round.write(AnotherRound);
}
