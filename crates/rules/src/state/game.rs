//! The game as a whole: its state, and the loop that runs it from one decision to the next.

use serde::{Deserialize, Serialize};

use crate::content::{Active, Nova, STARTING_LUCRE};
use crate::flow::{Loss, Step, Talk, UsedInWindow};
use crate::knowledge::{Memory, View};
use crate::model::{
    Action, AlienSet, Dice, HouseRule, Moon, Prompt, Question, Seat, SeatSet, Setup, SetupError,
    TokenId, TokenState,
};
use crate::state::{Board, Challenge, Destiny, HeldAliens, Log, MoonState, Piles, Turn};

/// The one authority on a game: plain data, cheap to clone, and serialisable at any decision.
/// One that was read from a file must pass [`check_thoroughly`](Self::check_thoroughly).
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]

pub struct Game {
    pub(crate) setup: Setup,

    pub(crate) active: Active,
    pub(crate) dice: Dice,
    /// Chance that involves a seat's Nova has dice of its own, so that it can't show in anything
    /// that follows.
    pub(crate) nova_dice: [Dice; 6],
    pub(crate) board: Board,
    /// The seats that had too few home bases when tokens last came to rest.
    pub(crate) powerless: SeatSet,
    pub(crate) piles: Piles,
    pub(crate) memory: Memory,
    pub(crate) talk: Talk,
    pub(crate) destiny: Destiny,
    pub(crate) held_aliens: [HeldAliens; 6],
    /// Aliens that their owners have not turned up. They are not among the held ones.
    pub(crate) face_down: [AlienSet; 6],
    /// Every alien that has been in the game, so that a window which none of them can act in closes
    /// at once.
    pub(crate) aliens_seen: AlienSet,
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
    pub(crate) spent: Vec<UsedInWindow>,
    pub(crate) prompt: Prompt,
    pub(crate) waiting: bool,
    /// False until all aliens are chosen and shown.
    pub(crate) opened: bool,
    pub(crate) challenges: u32,
    pub(crate) winners: SeatSet,
    #[serde(skip)]
    pub(crate) log: Log,
}

impl Game {
    /// A game that waits at its first prompt, if the set-up can be played.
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
            moons: MoonState::deal(setup.roster, &mut dice),
            dice,
            board: Board::default(),
            powerless: setup.seats(),
            talk: Talk::default(),
            face_down: Default::default(),
            piles: Piles::default(),
            memory: Memory::default(),
            destiny: Destiny::default(),
            held_aliens: Default::default(),

            aliens_seen: AlienSet::EMPTY,
            drafts: Default::default(),
            pool: AlienSet::EMPTY,
            novas: Default::default(),
            lucre: [STARTING_LUCRE; 6],
            marker: first,
            turn: Turn::of(first),
            challenge: Challenge::idle(first),
            suspended: None,
            loss: Loss::default(),
            stack: Vec::new(),
            spent: Vec::new(),
            prompt: Prompt {
                seat: first,
                question: Question::Begin,
                source: None,
                actions: vec![Action::Done],
            },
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

    /// All that `seat` may know.
    pub fn view(&self, seat: Seat) -> View<'_> {
        View::new(self, Some(seat))
    }

    /// All that everyone knows.
    pub fn public_view(&self) -> View<'_> {
        View::new(self, None)
    }

    /// The choices that it began with.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Who has won; nobody until the game is over.
    pub fn winners(&self) -> SeatSet {
        if self.waiting || !self.stack.is_empty() { SeatSet::EMPTY } else { self.winners }
    }

    /// Challenges begun so far.
    pub fn challenges(&self) -> u32 {
        self.challenges
    }

    /// Where a token is. Ids never give a Nova away: see `novas/mark.rs`.
    pub fn token(&self, id: TokenId) -> TokenState {
        self.board.state(id)
    }

    /// Whether no die was cast between `earlier` and now.
    pub fn same_luck_as(&self, earlier: &Game) -> bool {
        self.dice == earlier.dice
    }

    pub(crate) fn has_rule(&self, rule: HouseRule) -> bool {
        self.setup.house_rules.contains(rule)
    }

    /// The aliens that could be dealt into this game.
    pub(crate) fn aliens_in_the_box(&self) -> AlienSet {
        self.setup.roster.aliens() - self.setup.undealt()
    }

    #[inline]
    pub(crate) fn seats(&self) -> SeatSet {
        self.setup.seats()
    }

    /// The present challenge, and the one that it interrupts.
    pub(crate) fn challenges_under_way(&mut self) -> impl Iterator<Item = &mut Challenge> {
        std::iter::once(&mut self.challenge).chain(self.suspended.as_deref_mut())
    }

    pub(crate) fn others(&self, seat: Seat) -> SeatSet {
        self.seats().without(seat)
    }

    #[inline]
    pub(crate) fn partner(&self, seat: Seat) -> Option<Seat> {
        self.setup.partner(seat)
    }

    /// These seats and their partners.
    pub(crate) fn with_partners(&self, seats: SeatSet) -> SeatSet {
        if !self.has_rule(HouseRule::Teams) {
            return seats;
        }
        seats | seats.iter().filter_map(|seat| self.partner(seat)).collect()
    }

    /// The seats that `seat` can challenge.
    pub(crate) fn rivals(&self, seat: Seat) -> SeatSet {
        self.seats() - self.with_partners(SeatSet::of(seat))
    }

    /// Every seat, clockwise from `first`.
    pub(crate) fn clockwise(&self, first: Seat) -> impl DoubleEndedIterator<Item = Seat> + use<> {
        let players = usize::from(self.setup.players);
        // Subtracting is cheaper than dividing.
        let wrap = move |index: usize| if index < players { index } else { index - players };
        (first.index()..first.index() + players).map(move |index| Seat::ALL[wrap(index).min(5)])
    }
}
