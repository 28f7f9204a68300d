//! The shape that powers, Flares, Edicts, moons, Novas and Lucre share: a moment, a condition and an effect.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::card::{CardId, CardSet};
use crate::challenge::Mods;
use crate::step::Step;
use crate::{
    Action, Alien, Card, Edict, Event, Game, LucreUse, MoonKind, NovaUse, Question, Seat, SeatSet, UnknownName,
    Zone, ZoneSet,
};

named! {
    /// When a window opens.
    pub enum Moment as "moment" {
        /// Before the first turn; only mandatory powers act.
        Setup = "setup",
        Between = "between",
        Start = "start",
        /// The destiny card is up and can still be changed.
        Drawn = "drawn",
        Flipped = "flipped",
        /// The defense is known.
        Named = "named",
        BeforeLaunch = "before-launch",
        /// The subject is about to put tokens on the cone.
        Sending = "sending",
        BeforeAlliances = "before-alliances",
        Invited = "invited",
        Allied = "allied",
        /// Before cards are chosen.
        Planning = "planning",
        /// One card lies face up and the other is not chosen.
        FirstCard = "first-card",
        FaceDown = "face-down",
        Revealed = "revealed",
        Dealing = "dealing",
        DealFailed = "deal-failed",
        /// The losers are doomed; the winners may take them first.
        Won = "won",
        /// Doomed tokens can still be saved.
        Losing = "losing",
        /// The subject has lost `amount` tokens.
        Lost = "lost",
        /// The outcome is applied; a win is checked next.
        Landed = "landed",
        /// Consolation and rewards are due.
        Spoils = "spoils",
        After = "after",
        /// The played cards are about to be discarded.
        Cleanup = "cleanup",
        /// No window: for effects that must be undone however the challenge ends.
        Over = "over",
        /// The subject must draw a new hand.
        NewHand = "new-hand",
        /// The subject is using a power or a card.
        Using = "using",
        /// The subject has used an Edict.
        Spent = "spent",
        /// The subject has discarded an Edict.
        Discarded = "discarded",
        Victory = "victory",
    }
}

/// A moment and what it is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cue {
    pub moment: Moment,
    /// The offense, unless the moment says otherwise.
    pub subject: Seat,
    pub amount: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) card: Option<CardId>,
}

impl Cue {
    pub(crate) fn about(moment: Moment, subject: Seat) -> Self {
        Self { moment, subject, amount: 0, card: None }
    }
}

/// Something that can be used.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Source {
    Power(Alien),
    Wild(Alien),
    Super(Alien),
    Edict(Edict),
    Moon(MoonKind),
    Nova(NovaUse),
    Lucre(LucreUse),
}

impl Source {
    pub(crate) fn ability(self) -> &'static Ability {
        match self {
            Source::Power(alien) => &alien.unit().power,
            Source::Wild(alien) => &alien.unit().wild,
            Source::Super(alien) => &alien.unit().super_,
            Source::Edict(edict) => edict.ability(),
            Source::Moon(kind) => kind.ability(),
            Source::Nova(usage) => usage.ability(),
            Source::Lucre(usage) => usage.ability(),
        }
    }

    /// The card that is played to use it.
    pub fn card(self) -> Option<Card> {
        match self {
            Source::Wild(alien) | Source::Super(alien) => Some(Card::Flare(alien)),
            Source::Edict(edict) => Some(Card::Edict(edict)),
            _ => None,
        }
    }

    /// Whether it can be used in any window, and so has no moment worth stopping for.
    pub fn is_anytime(self) -> bool {
        self.ability().when == Ability::ANY
    }

    /// Whether it happens without being chosen.
    pub fn is_mandatory(self) -> bool {
        self.ability().mandatory
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Source::Power(alien) => alien.fmt(f),
            Source::Wild(alien) => write!(f, "wild {alien}"),
            Source::Super(alien) => write!(f, "super {alien}"),
            Source::Edict(edict) => edict.fmt(f),
            Source::Moon(kind) => write!(f, "moon {kind}"),
            Source::Nova(usage) => write!(f, "nova {usage}"),
            Source::Lucre(usage) => write!(f, "lucre {usage}"),
        }
    }
}

impl FromStr for Source {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        match text.split_once(' ') {
            Some(("wild", name)) => name.parse().map(Source::Wild),
            Some(("super", name)) => name.parse().map(Source::Super),
            Some(("moon", name)) => name.parse().map(Source::Moon),
            Some(("nova", name)) => name.parse().map(Source::Nova),
            Some(("lucre", name)) => name.parse().map(Source::Lucre),
            _ => text.parse().map(Source::Power).or_else(|_| text.parse().map(Source::Edict)).map_err(|_| {
                let choices = "an alien, an Edict, wild ALIEN, super ALIEN, moon NAME, nova USE, lucre USE";
                UnknownName::new("power or card", text, choices)
            }),
        }
    }
}

serde_as_text!(Source);

pub(crate) type Condition = fn(&Game, Use) -> bool;
pub(crate) type Effect = fn(&mut Game, Use);

pub(crate) struct Ability {
    /// A bit for each moment.
    pub when: u32,
    pub mandatory: bool,
    /// For a mandatory ability it must rest on public facts, since its use is announced.
    pub can: Condition,
    /// Runs again from the top with each answer: see [`Game::pick`].
    pub run: Effect,
    /// Changes the totals for as long as the ability works.
    pub passive: Option<fn(&Game, Seat, &mut Mods)>,
}

impl Ability {
    const ANY: u32 = !(1 << Moment::Setup.index());

    pub const fn hears(&self, moment: Moment) -> bool {
        self.when >> moment.index() & 1 == 1
    }

    pub const fn counting(self, passive: fn(&Game, Seat, &mut Mods)) -> Self {
        Self { passive: Some(passive), ..self }
    }
}

/// An optional ability.
pub(crate) const fn may(moments: &[Moment], can: Condition, run: Effect) -> Ability {
    let (mut when, mut index) = (0, 0);
    while index < moments.len() {
        when |= 1 << moments[index].index();
        index += 1;
    }
    Ability { when, mandatory: false, can, run, passive: None }
}

pub(crate) const fn must(moments: &[Moment], can: Condition, run: Effect) -> Ability {
    Ability { mandatory: true, ..may(moments, can, run) }
}

pub(crate) const fn anytime(can: Condition, run: Effect) -> Ability {
    Ability { when: Ability::ANY, ..may(&[], can, run) }
}

/// A power that only changes the totals. It is announced at the reveal if `matters`, so that it can be zapped.
pub(crate) const fn counts(matters: Condition, passive: fn(&Game, Seat, &mut Mods)) -> Ability {
    must(&[Moment::Revealed], matters, |_, _| {}).counting(passive)
}

/// A Super Flare that answers its own power's use, which then runs with `boosted` set.
pub(crate) const BOOST: Ability = boost(|g, u| g.boostable(u).is_some());

pub(crate) const fn boost(can: Condition) -> Ability {
    may(&[Moment::Using], can, |g, _| {
        if let Some(answered) = g.answered_mut() {
            answered.boosted = true;
        }
    })
}

/// One use of an ability, from its announcement to its last question.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Use {
    pub seat: Seat,
    pub source: Source,
    pub cue: Cue,
    pub card: Option<CardId>,
    /// For effects in several parts or rounds.
    pub stage: u8,
    pub answers: [Option<Action>; 2],
    pub boosted: bool,
    pub cancelled: bool,
}

impl Use {
    pub fn new(seat: Seat, source: Source, cue: Cue) -> Self {
        Self { seat, source, cue, card: None, stage: 0, answers: [None; 2], boosted: false, cancelled: false }
    }

    pub fn at(self, moment: Moment) -> bool {
        self.cue.moment == moment
    }

    /// Whether the moment is about the user.
    pub fn is_subject(self) -> bool {
        self.cue.subject == self.seat
    }

    /// The next stage, with the answers so far.
    pub fn onward(self) -> Self {
        Self { stage: self.stage.saturating_add(1), ..self }
    }

    /// The next stage, with the first `kept` answers.
    pub fn round(mut self, kept: usize) -> Self {
        self.answers[kept..].fill(None);
        self.onward()
    }

    pub fn answered(self, action: Action) -> bool {
        self.answers.contains(&Some(action))
    }
}

/// Declares a way to ask for one kind of answer.
macro_rules! picker {
    ($name:ident, $variant:ident, $ty:ty) => {
        pub(crate) fn $name(&mut self, u: Use, q: Question, options: impl IntoIterator<Item = $ty>) -> Option<$ty> {
            let read = |action| if let Action::$variant(value) = action { Some(value) } else { None };
            self.pick(u, u.seat, q, read, |_, out| out.extend(options.into_iter().map(Action::$variant)))
        }
    };
}

impl Game {
    /// The answer that `read` recognises, if it was given. Otherwise asks `seat` and returns nothing: the effect
    /// then returns, and is run again once the answer is in. `Done`, or a lack of options, ends the effect.
    pub(crate) fn pick<T>(
        &mut self,
        u: Use,
        seat: Seat,
        question: Question,
        read: impl Fn(Action) -> Option<T>,
        list: impl FnOnce(&Game, &mut Vec<Action>),
    ) -> Option<T> {
        let answer = u.answers.into_iter().flatten().find_map(read);
        if answer.is_none() && !u.answered(Action::Done) && self.ask(Step::Resume(u), seat, question, list) {
            self.prompt.source = Some(u.source);
        }
        answer
    }

    picker!(pick_seat, Seat, Seat);
    picker!(pick_zone, Zone, Zone);
    picker!(pick_side, Side, crate::Side);
    picker!(pick_alien, Alien, Alien);
    picker!(pick_choice, Choice, crate::Choice);
    picker!(pick_expansion, Expansion, crate::Expansion);

    /// One of `cards`, chosen by `seat`, which may decline if it is `optional`.
    pub(crate) fn pick_card(
        &mut self,
        u: Use,
        seat: Seat,
        q: Question,
        cards: CardSet,
        optional: bool,
    ) -> Option<CardId> {
        let read = |action| if let Action::Card(card) = action { Some(card) } else { None };
        let card = self.pick(u, seat, q, read, |game, out| {
            game.list_cards(cards, Action::Card, out);
            out.extend((optional && cards.any()).then_some(Action::Done));
        })?;
        self.find(cards, card)
    }

    pub(crate) fn pick_yes(&mut self, u: Use, seat: Seat, question: Question) -> Option<bool> {
        let read = |action| matches!(action, Action::Yes | Action::Done).then_some(action == Action::Yes);
        self.pick(u, seat, question, read, |_, out| out.extend([Action::Yes, Action::Done]))
    }

    /// One of `seats`, or nobody more once the first round is over.
    pub(crate) fn pick_another(&mut self, u: Use, question: Question, seats: SeatSet) -> Option<Seat> {
        let read = |action| if let Action::Seat(seat) = action { Some(seat) } else { None };
        self.pick(u, u.seat, question, read, |_, out| {
            out.extend(seats.iter().map(Action::Seat));
            out.extend((u.stage > 0 && seats.any()).then_some(Action::Done));
        })
    }

    /// The user picks one of `zones` and brings one to `max` tokens there.
    pub(crate) fn settle(&mut self, u: Use, zones: ZoneSet, max: u8) {
        let Some(zone) = self.pick_zone(u, Question::NewBase, zones) else { return };
        if let Zone::Moon(moon) = zone {
            self.next([Step::ReadMoon(u.seat, moon)]);
        }
        self.next([Step::Send(crate::movement::Sending::new(u.seat, zone, max, crate::Cause::Effect))]);
    }

    /// Runs the effect again, after whatever is scheduled next.
    pub(crate) fn then(&mut self, u: Use) {
        self.next([Step::Resume(u)]);
    }

    /// Runs the effect's next stage when `moment` comes in this challenge. That is no new use.
    pub(crate) fn later(&mut self, moment: Moment, u: Use) {
        self.challenge.deferred.push(Use { cue: Cue { moment, ..u.cue }, ..u.onward() });
    }

    pub(crate) fn resume(&mut self, mut u: Use, answer: Option<Action>) {
        if let Some(choice) = answer {
            u.answers[usize::from(u.answers[0].is_some())] = answer;
            if self.prompt.question.is_spoken() && choice != Action::Done {
                self.emit(Event::Chose { seat: self.prompt.seat, source: u.source, choice });
            }
        }
        (u.source.ability().run)(self, u);
    }
}
