//! The game being played: the engine's state, the frames that the table has yet to show, and the
//! way back.

mod ai;
mod coach;
mod playback;
mod replay;
mod secrets;
mod story;
mod windows;

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};

use bevy::prelude::*;
use warpfall_rules::{
    Action, Event, Frame, Game, Moment, Player, Prompt, Question, Save, Seat, SeatSet, Source, View,
};

use crate::words;
pub use ai::Hint;
pub use coach::Coach;
pub use playback::Played;
pub use replay::Tape;
pub use story::{Feat, Story};
pub use windows::Wish;

pub fn plugin(app: &mut App) {
    app.add_plugins((ai::plugin, playback::plugin, windows::plugin));
}

pub enum Mode {
    Live,
    Lesson(Coach),
    Replay(Box<Tape>),
}

#[derive(Resource)]
pub struct Session {
    pub(crate) save: Save,
    pub(crate) mode: Mode,
    /// The game as the table shows it, which trails the engine's.
    shown: Game,
    /// Each frame with what an AI said about it.
    queue: VecDeque<(Frame, Option<String>)>,
    pub(crate) story: Story,
    /// Seconds for which the last frame stays up.
    wait: f32,
    /// The window in which the table waits for people to break in.
    pub(crate) beat: Option<Moment>,
    pub(crate) skipping: bool,
    /// Nothing moves on while a dialog is open.
    pub(crate) paused: bool,
    /// The pending prompt is put to a person.
    open: bool,
    /// It was opened for something that its seat keeps secret.
    secret: bool,
    marks: Vec<Mark>,
    /// Of several people, the one who has the screen.
    pub(crate) holder: Option<Seat>,
    pub(crate) peeking: bool,
    pub(crate) wishes: [Option<Wish>; 6],
    /// What could be used at any time, and was turned down in this challenge.
    declined: Vec<(Seat, Source)>,
    pub(crate) hint: Hint,
    thought: Option<warpfall_ai::Search>,
    pub(crate) unsaved: bool,
    pub(crate) id: Stamp,
    /// Changes whenever `shown` does.
    pub(crate) stamp: Stamp,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Stamp(u64);

impl Stamp {
    fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// A decision that can be taken back.
struct Mark {
    state: Game,
    actions: usize,
    story: story::Length,
    secret: bool,
}

pub fn new_save(game: Game, players: Vec<Player>) -> Save {
    Save { title: String::new(), players, start: game.clone(), actions: Vec::new(), state: game }
}

impl Session {
    pub(crate) fn new(save: Save) -> Self {
        Self {
            story: Story::of(&save),
            shown: save.state.clone(),
            save,
            mode: Mode::Live,
            queue: default(),
            wait: 0.0,
            beat: None,
            skipping: false,
            paused: false,
            open: false,
            secret: false,
            marks: default(),
            holder: None,
            peeking: false,
            wishes: default(),
            declined: default(),
            hint: Hint::Unasked,
            thought: None,
            unsaved: false,
            id: Stamp::fresh(),
            stamp: Stamp::fresh(),
        }
    }

    /// Every action so far, and then every line of the log.
    pub fn transcript(&self) -> Vec<String> {
        let actions = self.save.actions.iter().map(Action::to_string);
        let lines = self.story.lines.iter().map(|line| match &line.secret {
            Some((_, secret)) => format!("{} [{secret}]", line.text),
            None => line.text.clone(),
        });
        actions.chain(lines).collect()
    }

    pub fn decisions(&self) -> usize {
        self.save.actions.len()
    }

    pub fn game(&self) -> &Game {
        &self.save.state
    }

    pub(crate) fn shown(&self) -> &Game {
        &self.shown
    }

    /// What the screen may show.
    pub(crate) fn view(&self) -> View<'_> {
        self.viewer().map_or(self.shown.public_view(), |seat| self.shown.view(seat))
    }

    pub(crate) fn names(&self) -> words::Names<'_> {
        words::Names(&self.save.players)
    }

    pub(crate) fn player(&self, seat: Seat) -> Option<&Player> {
        self.save.players.get(seat.index())
    }

    pub fn people(&self) -> SeatSet {
        self.game()
            .setup()
            .seats()
            .filter(|seat| self.player(seat).is_some_and(|player| player.ai.is_none()))
    }

    pub fn has_caught_up(&self) -> bool {
        self.queue.is_empty() && self.wait <= 0.0
    }

    /// The decision that a person is being asked for.
    pub fn asked(&self) -> Option<&Prompt> {
        self.game().pending().filter(|_| self.open)
    }

    pub fn is_over(&self) -> bool {
        match &self.mode {
            Mode::Lesson(coach) if coach.is_finished() => true,
            Mode::Replay(_) => false,
            _ => self.has_caught_up() && self.game().pending().is_none(),
        }
    }

    /// Plays an action of the seat that must decide.
    fn act(&mut self, action: Action, mut remark: Option<String>) {
        let before = self.game().clone();
        let Ok(frames) = self.save.state.film(action) else { return };
        self.save.actions.push(action);
        let passes = action == Action::Done
            && before
                .pending()
                .is_some_and(|prompt| matches!(prompt.question, Question::Window(_)));
        let by_another = !self.open && !passes;
        if by_another
            || !self.game().same_luck_as(&before)
            || frames.iter().any(|frame| reveals(&frame.event))
        {
            self.marks.clear();
        }
        if self.game().challenges() != before.challenges() {
            self.declined.clear();
        }
        self.queue.extend(frames.into_iter().map(|frame| (frame, remark.take())));
        (self.open, self.unsaved, self.hint, self.thought) = (false, true, Hint::Unasked, None);
        if self.queue.is_empty() {
            self.show_state();
        }
    }

    fn show_state(&mut self) {
        self.shown.clone_from(&self.save.state);
        self.stamp = Stamp::fresh();
    }

    /// Plays a person's answer.
    pub(crate) fn answer(&mut self, action: Action) {
        let Some(prompt) = self.asked().filter(|prompt| prompt.actions.contains(&action)).cloned()
        else {
            return;
        };
        let mark = Mark {
            state: self.game().clone(),
            actions: self.save.actions.len(),
            story: self.story.length(),
            secret: self.secret,
        };
        self.marks.push(mark);
        self.note_answer(&prompt, action);
        self.act(action, None);
        let next = self.game().pending().filter(|next| next.seat == prompt.seat);
        // A choice made token by token does not wait for each to arrive.
        self.skipping = self.queue.len() == 1
            && next.is_some_and(|next| next.question.name() == prompt.question.name());
        self.hand_back(&prompt, action);
    }

    pub(crate) fn can_undo(&self) -> bool {
        let seat = |game: &Game| game.pending().map(|prompt| prompt.seat);
        self.open
            && !matches!(self.mode, Mode::Lesson(_))
            && self.marks.last().is_some_and(|mark| seat(&mark.state) == seat(self.game()))
    }

    pub(crate) fn undo(&mut self) {
        if self.can_undo()
            && let Some(mark) = self.marks.pop()
        {
            self.save.state = mark.state;
            self.save.actions.truncate(mark.actions);
            self.story.truncate(mark.story);
            (self.secret, self.unsaved, self.hint) = (mark.secret, true, Hint::Unasked);
            self.show_state();
        }
    }
}

/// Whether anyone learns from this event something that was hidden.
fn reveals(event: &Event) -> bool {
    use Event::*;
    matches!(
        event,
        DestinyDrawn { .. }
            | CardPlayed { .. }
            | CardsRevealed { .. }
            | CardsMoved { .. }
            | HandShown { .. }
            | MoonRead { .. }
            | NovaSeen { .. }
            | AlienGained { .. }
            | ChallengeEnded
    )
}

#[cfg(test)]
mod tests {
    use warpfall_rules::{Level, Scenario, Zone};

    use super::*;

    fn at(text: &str) -> Session {
        let game = text.parse::<Scenario>().unwrap().play().unwrap().game;
        let player =
            |seat| Player { name: "A".into(), ai: (seat != Seat::Red).then_some(Level::Easy) };
        Session::new(new_save(game.clone(), game.setup().seats().iter().map(player).collect()))
    }

    fn answer(session: &mut Session, action: &str) {
        session.open = true;
        session.answer(action.parse().unwrap());
        session.play(1000.0, |_| {});
        session.open = true;
    }

    #[test]
    fn a_step_that_revealed_nothing_is_taken_back_with_its_log() {
        let mut session = at("until red aim");
        let (before, lines) = (session.game().clone(), session.story.lines.len());
        answer(&mut session, "aim blue:2");
        answer(&mut session, "token red:0");
        assert_eq!(session.view().total(Zone::Cone), 1);
        session.undo();
        session.undo();
        assert_eq!(
            (session.game(), session.story.lines.len(), session.save.actions.len()),
            (&before, lines, 0)
        );
    }

    #[test]
    fn a_flip_of_destiny_cannot_be_taken_back() {
        let mut session = at("red has 1 in warp; until red retrieve");
        answer(&mut session, "done");
        assert!(!session.can_undo());
    }
}
