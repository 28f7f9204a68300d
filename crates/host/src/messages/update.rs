//! What the host tells one viewer. `feed/` fills these in, field by field.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use warpfall_ai::{Advice, Answer};
use warpfall_campaign::{Defeat, Ending, Tally};
use warpfall_rules::{
    Action, Alien, Barred, Card, Character, Event, Moment, Occasion, Offer, Player, Promise,
    Prompt, Prospect, Reckoning, Remark, Seat, SeatSet, Source, Zone,
};

use super::bases::{BaseNews, Recap};
use super::command::{QuestionNumber, ShortcutKind, Wish};
use super::scene::{Scene, Sides};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Update {
    /// The first of every feed.
    Table(Box<WholeTable>),
    /// The table has reached this event.
    Event(Told),
    /// After an undo or a seek: this many events still stand, and these follow, unanimated.
    Story {
        kept: usize,
        added: Vec<Told>,
    },
    Scene(Box<Scene>),
    Status(Box<Status>),
    Pause(Option<Pause>),
    Gap(ReplayGap),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WholeTable {
    pub company: Company,
    pub story: Vec<Told>,
    pub scene: Scene,
    pub status: Status,
    pub pause: Option<Pause>,
}

impl WholeTable {
    pub fn take_in(&mut self, update: Update) {
        match update {
            Update::Table(whole) => *self = *whole,
            Update::Event(told) => self.story.push(told),
            Update::Story { kept, added } => {
                self.story.truncate(kept);
                self.story.extend(added);
            }
            Update::Scene(scene) => self.scene = *scene,
            Update::Status(status) => self.status = *status,
            Update::Pause(pause) => self.pause = pause,
            Update::Gap(_) => {}
        }
    }
}

/// Who plays, and what for. It stays the same all through a match.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Company {
    pub players: Vec<Player>,
    /// The seats that people play at the viewer's screen. A replay has none, and nor has a watcher.
    pub people: SeatSet,
    /// Whether those people keep secrets from each other.
    pub keeps_secrets: bool,
    /// Whether each person has a device.
    pub is_apart: bool,
    /// The lesson's title.
    pub lesson: Option<String>,
    /// The mission's id.
    pub mission: Option<String>,
    /// The day whose daily game this is.
    pub daily: Option<NaiveDate>,
}

/// An event, with what it takes to put it into words later.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Told {
    pub event: Event,
    pub sides: Sides,
    pub comment: Option<Comment>,
    pub bases: Option<BaseNews>,
}

impl Told {
    pub fn recap(&self) -> Option<&Recap> {
        if let Some(BaseNews::Recap(recap)) = &self.bases { Some(recap) } else { None }
    }

    /// To whom the promise was made, if this tells of a broken one.
    pub fn betrayed(&self) -> Option<Seat> {
        let Event::PromiseSettled { seat, promise, kept: false } = self.event else { return None };
        match promise {
            Promise::Compromise | Promise::SwapBases => self.sides.opponent(seat),
            _ => promise.owed_to(),
        }
    }
}

/// What an AI says in its own voice: why it has answered so, or how it takes an event.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Comment {
    pub seat: Seat,
    pub voice: Character,
    pub occasion: Occasion,
    /// The player that it names.
    pub about: Option<Seat>,
    /// Which of its lines for that occasion.
    pub line: u8,
}

impl Comment {
    /// It follows the event, and is no part of it.
    pub fn is_a_reaction(&self) -> bool {
        use Occasion::*;
        matches!(
            self.occasion,
            IsBetrayed
                | IsDumped
                | EscapesADump
                | RevealsANova
                | SeesANova
                | HasMatchPoint
                | FacesMatchPoint
        )
    }
}

/// A time in which anyone may hold the table at a window.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Pause {
    pub moment: Moment,
    pub seconds: f32,
    pub seconds_left: f32,
}

/// A replay has skipped what today's rules play otherwise.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct ReplayGap {
    pub challenge: u32,
    pub is_last: bool,
}

/// How the match stands, apart from its pieces.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Status {
    /// Nothing is left to show until someone acts.
    pub has_caught_up: bool,
    /// Where people are apart, a seat is told of its own turn alone.
    pub waiting: Option<Waiting>,
    /// Everyone whom the table is known to wait for.
    pub awaited: SeatSet,
    /// The seat that has taken a shared screen.
    pub looking: Option<Seat>,
    /// The seats that hold the next window.
    pub holds: SeatSet,
    /// The viewer's own.
    pub wish: Option<Wish>,
    /// What the viewer could use by holding the pause.
    pub usable: Vec<Action>,
    /// What the viewer has chosen already, while others still choose.
    pub answers_ahead: Vec<Action>,
    /// The question, if the viewer may see it.
    pub questioning: Option<Questioning>,
    /// The viewer's own.
    pub aside: Option<Aside>,
    /// What the people at the viewer's screen could say now: answers first, for each seat.
    pub sayable: Vec<Remark>,
    pub verdict: Option<Verdict>,
    pub tips: TipStatus,
    /// In a mission, as far as the table has shown.
    pub tally: Option<Tally>,
    pub replay: Option<ReplayStatus>,
    /// The costly decision at which this replay was opened, or from which this match tries the better
    /// answer.
    pub lapse: Option<Box<Lapse>>,
    /// Once the match is over.
    pub summary: Option<Summary>,
}

/// The person whom the table waits for.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Waiting {
    pub seat: Seat,
    pub number: QuestionNumber,
    /// Nobody else may see what about.
    pub is_secret: bool,
}

/// A question, and all that goes with it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Questioning {
    /// With only the answers that the viewer may know of.
    pub prompt: Prompt,
    /// Those of them that the public is not shown.
    pub secret_answers: Vec<Action>,
    pub shortcuts: Vec<Shortcut>,
    pub can_undo: bool,
    /// The earlier answers to it that can be taken back.
    pub retractable: Vec<Action>,
    /// What it offers, though its seat does not want to be asked about it.
    pub silenced: Vec<Source>,
    /// Each side's guests, with those that are being picked now.
    pub invited: [SeatSet; 2],
    pub draft: Draft,
    /// Why a Nova that is picking can't have these powers.
    pub barred: Vec<(Alien, Barred)>,
    /// For its own seat: what each other pick would do, and those that help, the best first.
    pub prospects: Vec<(Alien, Prospect)>,
    pub helpful_picks: Vec<Alien>,
    pub hint: Option<Hint>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Shortcut {
    pub kind: ShortcutKind,
    /// The tokens that each base would gain or give up.
    pub changes: Vec<(Zone, i8)>,
}

/// An offer that is being put together.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub offer: Offer,
    /// Each side's cards that are in it, but are not named until it is made.
    pub unnamed_cards: [usize; 2],
}

/// What the coach would do in a person's place.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hint {
    Thinking,
    Ready(Advice),
}

/// A stop for one person, at which the rules ask nothing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aside {
    /// The seat broke in, and has nothing to use here. To the others it looks like any break-in.
    BreakIn,
    /// The seat is shown something that the others are not.
    Secret(Event),
}

/// The arithmetic as it stood when a challenge was decided. Once the losers have left, the sums
/// would no longer add up.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub reckoning: Reckoning,
    pub cards: [Card; 2],
}

/// Tips go by their place in the lesson.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct TipStatus {
    pub showing: Option<usize>,
    /// The table stands still until it is read.
    pub is_waiting: bool,
    pub unseen: Vec<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct ReplayStatus {
    pub is_paused: bool,
    pub played: usize,
    pub recorded: usize,
    /// Nothing is left to play on from here.
    pub is_at_an_end: bool,
}

/// What the end screen tells.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// How every seat stood after each challenge.
    pub standings: Vec<[Standing; Seat::ALL.len()]>,
    pub feats: Vec<Feat>,
    /// Every seat's own scene. A lesson that ends before its game has none.
    pub laid_open: Vec<Scene>,
    pub mission_ending: Option<Ending>,
    pub mission_defeat: Option<Defeat>,
    pub review: ReviewStatus,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub foreign_bases: u8,
    pub lost_tokens: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    /// With the number of tokens.
    Dump(usize),
    Slide(usize),
    WinningTotal(i32, Seat),
    Deal,
    Nova,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ReviewStatus {
    Unasked,
    /// With the share of the game that is behind it.
    Thinking(f32),
    Ready(Findings),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// The costliest first.
    pub lapses: Vec<Lapse>,
    pub outlooks: Vec<Outlook>,
}

/// Each person's chance of the win or of the mission's goal, with every hand known.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    pub challenges_over: u32,
    pub chances: Vec<(Seat, f32)>,
}

/// A decision for which there was a better answer.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Lapse {
    /// How many decisions came before it.
    pub decision: usize,
    /// The table as its seat saw it.
    pub scene: Scene,
    pub prompt: Prompt,
    pub given: Answer,
    pub better: Advice,
    /// What it lost of the chance of the win, or of the mission's goal.
    pub cost: f32,
}
