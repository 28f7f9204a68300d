//! The game as a whole: its state, and the loop that runs it from one decision to the next.

use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::challenge::{Challenge, Destiny};
use crate::invoke::Active;
use crate::loss::Loss;
use crate::moons::MoonState;
use crate::nova::Nova;
use crate::piles::Piles;
use crate::powers::Identity;
use crate::step::Step;
use crate::turn::Turn;
use crate::window::Spent;
use crate::{
    Action, AlienSet, Counts, Dice, Event, Moon, Move, Prompt, Question, Seat, SeatSet, Setup, SetupError, TokenId,
    TokenState, View,
};

/// The one authority on a game: plain data, cheap to clone, and serialisable at any decision.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Game {
    pub(crate) setup: Setup,
    pub(crate) active: Active,
    pub(crate) dice: Dice,
    /// Chance that involves a seat's Nova has dice of its own, so that it can't show in anything that follows.
    pub(crate) nova_dice: [Dice; 6],
    pub(crate) board: Board,
    pub(crate) piles: Piles,
    pub(crate) destiny: Destiny,
    pub(crate) identities: [Identity; 6],
    /// Every alien that has been in the game, so that a window which none of them hears closes at once.
    pub(crate) cast: AlienSet,
    /// The aliens that each seat was dealt to choose from.
    pub(crate) drafts: [AlienSet; 6],
    /// N18.
    pub(crate) pool: AlienSet,
    pub(crate) novas: [[Option<Nova>; 3]; 6],
    pub(crate) lucre: [u8; 6],
    pub(crate) moons: [MoonState; Moon::COUNT],
    pub(crate) marker: Seat,
    pub(crate) turn: Turn,
    pub(crate) challenge: Challenge,
    /// A challenge that waits while another is played inside it.
    pub(crate) suspended: Option<Box<Challenge>>,
    pub(crate) loss: Loss,
    pub(crate) stack: Vec<Step>,
    pub(crate) spent: Vec<Spent>,
    pub(crate) prompt: Prompt,
    pub(crate) waiting: bool,
    /// False until all aliens are chosen and shown.
    pub(crate) opened: bool,
    pub(crate) challenges: u32,
    pub(crate) winners: SeatSet,
    #[serde(skip)]
    pub(crate) log: Log,
}

/// An event with the game as it stood just then. The game is there to be viewed, not played on.
#[derive(Debug, Clone, PartialEq)]
pub struct Frame {
    pub event: Event,
    pub game: Game,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    #[default]
    Nothing,
    Full,
    Film,
}

/// What is no part of the state. Its lists are empty between two calls.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Log {
    pub detail: Detail,
    events: Vec<Event>,
    frames: Vec<Frame>,
    pub moves: Vec<Move>,
    pub moved: bool,
    counts: Option<Box<Counts>>,
    /// A scenario can name even a decision that has one option.
    pub asks_always: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' is not legal now")]
pub struct IllegalAction(pub Action);

/// No legal game runs this long without a decision; a tampered save might.
const MAX_STEPS: usize = 200_000;

impl Game {
    pub fn new(setup: Setup) -> Result<Game, SetupError> {
        let mut game = Game::blank(setup)?;
        game.stack.push(Step::Open);
        Ok(game)
    }

    /// A game in its box, waiting at its first prompt.
    pub(crate) fn blank(setup: Setup) -> Result<Game, SetupError> {
        setup.validate()?;
        let mut dice = Dice::new(setup.seed);
        let first = setup.seats().random(&mut dice).unwrap_or(Seat::Red);
        Ok(Game {
            active: Active::of(&setup),
            nova_dice: Seat::ALL.map(|_| Dice::new(dice.seed())),
            moons: MoonState::deal(&mut dice),
            dice,
            board: Board::default(),
            piles: Piles::default(),
            destiny: Destiny::default(),
            identities: Default::default(),
            cast: AlienSet::EMPTY,
            drafts: Default::default(),
            pool: AlienSet::EMPTY,
            novas: Default::default(),
            lucre: [crate::lucre::STARTING; 6],
            marker: first,
            turn: Turn::of(first),
            challenge: Challenge::idle(first),
            suspended: None,
            loss: Loss::default(),
            stack: Vec::new(),
            spent: Vec::new(),
            prompt: Prompt { seat: first, question: Question::Begin, source: None, actions: vec![Action::Done] },
            waiting: true,
            opened: false,
            challenges: 0,
            winners: SeatSet::EMPTY,
            log: Log::default(),
            setup,
        })
    }

    /// Who must decide and what is legal; nothing once the game is over.
    pub fn pending(&self) -> Option<&Prompt> {
        self.waiting.then_some(&self.prompt)
    }

    /// Plays an action and everything that follows up to the next decision. The events are unredacted.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, IllegalAction> {
        self.play(action, Detail::Full)?;
        Ok(std::mem::take(&mut self.log.events))
    }

    /// As `apply`, with the state after each event, for a table that shows them one by one.
    pub fn film(&mut self, action: Action) -> Result<Vec<Frame>, IllegalAction> {
        self.play(action, Detail::Film)?;
        Ok(std::mem::take(&mut self.log.frames))
    }

    /// From now on, counts what happens, however it is played.
    pub fn start_counting(&mut self) {
        self.log.counts = Some(Box::default());
    }

    pub fn counts(&self) -> Option<&Counts> {
        self.log.counts.as_deref()
    }

    /// As `apply`, without events: for searching.
    pub fn apply_quietly(&mut self, action: Action) -> Result<(), IllegalAction> {
        self.play(action, Detail::Nothing)
    }

    /// Quietly plays any legal action, and returns it. It is faster than picking one, which must then be checked.
    pub fn apply_at_random(&mut self, dice: &mut Dice) -> Option<Action> {
        let action = dice.pick(&self.pending()?.actions)?;
        self.proceed(action, Detail::Nothing);
        Some(action)
    }

    /// All that `seat` may know.
    pub fn view(&self, seat: Seat) -> View<'_> {
        View::new(self, Some(seat))
    }

    /// All that everyone knows.
    pub fn public_view(&self) -> View<'_> {
        View::new(self, None)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn winners(&self) -> SeatSet {
        if self.waiting || !self.stack.is_empty() { SeatSet::EMPTY } else { self.winners }
    }

    /// Challenges begun so far.
    pub fn challenges(&self) -> u32 {
        self.challenges
    }

    /// Where a token is. Ids never give a Nova away: see `nova.rs`.
    pub fn token(&self, id: TokenId) -> TokenState {
        self.board.state(id)
    }

    /// Whether no die was cast between `earlier` and now.
    pub fn same_luck_as(&self, earlier: &Game) -> bool {
        self.dice == earlier.dice
    }

    pub(crate) fn seats(&self) -> SeatSet {
        self.setup.seats()
    }

    pub(crate) fn others(&self, seat: Seat) -> SeatSet {
        self.seats().without(seat)
    }

    /// Every seat, clockwise from `first`.
    pub(crate) fn clockwise(&self, first: Seat) -> impl DoubleEndedIterator<Item = Seat> + use<> {
        let players = usize::from(self.setup.players);
        // Subtracting is cheaper than dividing.
        let wrap = move |index: usize| if index < players { index } else { index - players };
        (first.index()..first.index() + players).map(move |index| Seat::ALL[wrap(index).min(5)])
    }

    fn play(&mut self, action: Action, detail: Detail) -> Result<(), IllegalAction> {
        if !self.waiting || !self.prompt.actions.contains(&action) {
            return Err(IllegalAction(action));
        }
        self.proceed(action, detail);
        Ok(())
    }

    fn proceed(&mut self, action: Action, detail: Detail) {
        self.log.detail = detail;
        self.waiting = false;
        let mut answer = Some(action);
        for _ in 0..MAX_STEPS {
            // Most steps are these two, so they skip the general dispatch.
            match self.stack.last() {
                None => break,
                Some(Step::Advance) => self.advance(),
                Some(Step::Window(window)) if answer.is_none() && self.is_unheard(window) => {
                    self.stack.pop();
                    continue;
                }
                Some(_) => self.run_top(answer),
            }
            answer = None;
            if self.waiting {
                let [only] = self.prompt.actions[..] else { break };
                if self.log.asks_always || !self.prompt.question.answers_itself(self.setup.novas > 0) {
                    break;
                }
                (self.waiting, answer) = (false, Some(only));
            }
        }
        self.log.detail = Detail::Nothing;
    }

    /// Asks `seat`, and runs `step` with the answer. Returns false, and does nothing, if there is no option.
    pub(crate) fn ask(
        &mut self,
        step: Step,
        seat: Seat,
        question: Question,
        list: impl FnOnce(&Game, &mut Vec<Action>),
    ) -> bool {
        let mut actions = std::mem::take(&mut self.prompt.actions);
        actions.clear();
        list(self, &mut actions);
        self.waiting = !actions.is_empty();
        self.prompt = Prompt { seat, question, source: None, actions };
        if self.waiting {
            self.stack.push(step);
        }
        self.waiting
    }

    /// Runs `steps`, in this order, before anything scheduled earlier.
    pub(crate) fn next<const N: usize>(&mut self, steps: [Step; N]) {
        self.stack.extend(steps.into_iter().rev());
    }

    #[inline(always)]
    pub(crate) fn emit(&mut self, event: Event) {
        if let Some(counts) = &mut self.log.counts {
            counts.note(&event);
        }
        match self.log.detail {
            Detail::Nothing => {}
            Detail::Full => self.log.events.push(event),
            Detail::Film => self.shoot(event),
        }
    }

    #[cold]
    fn shoot(&mut self, event: Event) {
        let mut log = std::mem::take(&mut self.log);
        log.frames.push(Frame { event, game: self.clone() });
        self.log = log;
    }
}

impl Serialize for Game {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Game::serialize(self, serializer)
    }
}

/// A game that breaks an invariant is refused.
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let game = Game::deserialize(deserializer)?;
        game.check_thoroughly().map_err(serde::de::Error::custom)?;
        Ok(game)
    }
}
