//! The engine's game and its history. Only this file changes them.

use warpfall_campaign::{Attempt, Mission};
use warpfall_rules::{
    Action, Dice, Game, Level, Prompt, Question, Remark, Seat, SeatSet, Snapshot, Temperament,
};
use warpfall_saves::Save;

use super::notes::{Bookmark, SavedMatch, TableNotes};
use crate::lesson::Lesson;

pub enum Mode {
    Live,
    /// Each person has a device, and anyone may watch.
    Apart,
    Lesson(&'static Lesson),
    /// With the match as it ended.
    Replay(Box<SavedMatch>),
}

pub struct Match {
    save: Save,
    mode: Mode,
    /// As they stood when the match was opened, and with the passes that were chosen since.
    notes: TableNotes,
    /// If it is a mission.
    attempt: Option<Attempt<'static>>,
}

/// Who gave an answer.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Decider {
    Person,
    /// A shortcut's second answer, or a later one.
    SamePress,
    /// A window passed that nobody was asked about, or an answer was given ahead of its turn.
    Host,
    /// An AI or a replay.
    Computer,
}

/// An action that was played.
pub struct Move {
    pub before: Game,
    /// How many decisions came before this one.
    pub decision: usize,
    pub prompt: Prompt,
    pub action: Action,
    pub by: Decider,
    pub snapshots: Vec<Snapshot>,
    /// The same question goes on, as when tokens are sent one by one.
    pub goes_on: bool,
}

impl Move {
    pub fn is_by_person(&self) -> bool {
        matches!(self.by, Decider::Person | Decider::SamePress)
    }

    pub fn is_pass(&self) -> bool {
        self.action == Action::Done && is_window(&self.prompt)
    }
}

pub fn is_window(prompt: &Prompt) -> bool {
    matches!(prompt.question, Question::Window(_))
}

pub fn is_same_question(one: &Prompt, other: &Prompt) -> bool {
    let kind = |prompt: &Prompt| (prompt.seat, std::mem::discriminant(&prompt.question));
    kind(one) == kind(other) && !is_window(one)
}

impl Match {
    pub fn new(
        SavedMatch { save, notes }: SavedMatch,
        mode: Mode,
        mission: Option<&'static Mission>,
    ) -> Self {
        let attempt = mission.map(|mission| Attempt::of(mission, &save));
        Self { save, mode, notes, attempt }
    }

    /// The first snapshot that the table had not shown when the match was saved. Without one, the
    /// table opens at the engine's game.
    pub fn place_to_open_at(&self) -> Option<Bookmark> {
        let is_lesson = self.lesson().is_some();
        let is_new_lesson = is_lesson && self.decisions() == 0;
        let place = self.notes.bookmark.or(is_new_lesson.then(Bookmark::default));
        let is_finished_lesson = is_lesson && self.notes.is_over;
        let can_be_replayed =
            |place: &Bookmark| self.save.gaps().iter().all(|gap| gap.to < place.decision);
        place.filter(|_| !is_finished_lesson).filter(can_be_replayed)
    }

    /// The engine runs ahead of the table. How far depends on the secrets that people keep, and in a
    /// lesson it has passed tips that nobody has read.
    pub fn reopens_where_it_waited(&self) -> bool {
        self.keeps_secrets() || self.lesson().is_some()
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn notes(&self) -> &TableNotes {
        &self.notes
    }

    /// The engine's game, secrets and all.
    pub fn game(&self) -> &Game {
        self.save.state()
    }

    /// The engine's game, unless that has run on past the end of its mission.
    pub fn position(&self) -> &Game {
        self.attempt().map_or(self.game(), |attempt| attempt.position(self.game()))
    }

    /// The engine's prompt. A mission can be over while its game is not.
    pub fn pending(&self) -> Option<&Prompt> {
        self.game().pending().filter(|_| self.attempt().and_then(Attempt::ending).is_none())
    }

    pub fn decisions(&self) -> usize {
        self.save.decisions()
    }

    pub fn attempt(&self) -> Option<&Attempt<'static>> {
        self.attempt.as_ref()
    }

    pub fn lesson(&self) -> Option<&'static Lesson> {
        if let Mode::Lesson(lesson) = self.mode { Some(lesson) } else { None }
    }

    /// The match that this is a replay of.
    pub fn recorded(&self) -> Option<&SavedMatch> {
        if let Mode::Replay(recorded) = &self.mode { Some(recorded) } else { None }
    }

    pub fn ai_level(&self, seat: Seat) -> Option<Level> {
        self.save.players.get(seat.index())?.ai
    }

    pub fn temperament(&self, seat: Seat) -> Temperament {
        let player = self.save.players.get(seat.index());
        player.map_or(Temperament::usual_at(seat), |player| player.temperament)
    }

    /// The seats that people play. A replay has none.
    pub fn people(&self) -> SeatSet {
        let is_person = |seat: Seat| {
            self.save.players.get(seat.index()).is_some_and(|player| player.ai.is_none())
        };
        self.game().setup().seats().filter(|seat| is_person(seat) && self.recorded().is_none())
    }

    /// Those of them whose record and review it is.
    pub fn own_people(&self) -> SeatSet {
        self.people().filter(|seat| self.notes.own_seat.is_none_or(|own| own == seat))
    }

    pub fn is_apart(&self) -> bool {
        matches!(self.mode, Mode::Apart)
    }

    /// Whether the people keep secrets from each other, or from those who watch.
    pub fn keeps_secrets(&self) -> bool {
        let people = self.people();
        let partner = people.first().and_then(|seat| self.game().public_view().partner(seat));
        let are_partners = people.len() == 2 && partner.is_some_and(|seat| people.contains(seat));
        self.is_apart() || (people.len() > 1 && !self.notes.open_hands && !are_partners)
    }

    /// Dice for an AI that depend only on the game so far, so that a seed repeats however long each
    /// thought takes.
    pub fn dice(&self) -> Dice {
        // How many windows were passed depends on what people hold, and must not show in what an AI
        // does.
        let counts_passes = !self.keeps_secrets();
        let counted = self.save.actions().filter(|&action| counts_passes || action != Action::Done);
        warpfall_ai::dice_after(self.game().setup().seed, counted.count())
    }

    /// Nothing if the action is not legal.
    pub fn play(&mut self, action: Action, by: Decider) -> Option<Move> {
        let (before, decision) = (self.game().clone(), self.decisions());
        let prompt = self.pending()?.clone();
        let mut snapshots = match &self.mode {
            Mode::Replay(recorded) => self.save.follow(&recorded.save)?,
            Mode::Live | Mode::Apart | Mode::Lesson(_) => self.save.play(action).ok()?,
        };
        if let Some(attempt) = &mut self.attempt {
            attempt.follow(&mut snapshots);
        }
        let goes_on = self.pending().is_some_and(|next| is_same_question(&prompt, next));
        let played = Move { before, decision, prompt, action, by, snapshots, goes_on };
        if played.is_pass() && played.is_by_person() {
            self.notes.chosen_passes.insert(decision);
        }
        Some(played)
    }

    pub fn say(&mut self, remark: Remark) -> Option<Snapshot> {
        self.save.say(remark).ok()
    }

    pub fn rename(&mut self, seat: Seat, name: String) {
        if let Some(player) = self.save.players.get_mut(seat.index()) {
            player.name = name;
        }
    }

    pub fn note_aid(&mut self, seat: Seat) {
        self.notes.was_aided = true;
        self.notes.aided_seats.extend(self.is_apart().then_some(seat));
    }

    /// `game` is as it stood after this many decisions.
    pub fn go_back(&mut self, decisions: usize, game: Game) {
        self.save.go_back(decisions, game);
        self.notes.chosen_passes.retain(|&decision| decision < decisions);
        self.judge_anew();
    }

    /// In a replay, goes to the game after this many decisions.
    pub fn seek(&mut self, decisions: usize) {
        if let Mode::Replay(recorded) = &self.mode {
            self.save = recorded.save.rewound_to(decisions);
            self.judge_anew();
        }
    }

    fn judge_anew(&mut self) {
        self.attempt = self.attempt().map(|attempt| Attempt::of(attempt.mission(), &self.save));
    }
}
