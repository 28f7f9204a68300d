//! Everything that a player can do, and how it is written.

use std::fmt;
use std::str::FromStr;

use crate::model::{
    Alien, Card, Curse, Edict, Expansion, Goal, Prize, Seat, Side, Source, Term, UnknownName, Zone,
};

named! {
    /// Which of a player's tokens in a place is meant.
    pub enum Pick as "kind of token" {
        /// An ordinary one; the Nova only if there is no other.
        Plain = "plain",
        /// The Nova.
        Nova = "nova",
        /// The tallest stack.
        Stack = "stack",
        /// A thrall, or a token of a second colour.
        Extra = "extra",
    }
}

named! {
    /// An answer that is no piece of the game.
    pub enum Choice as "choice" {
        /// Bring tokens into the challenge.
        Add = "add",
        /// Pull tokens out of it.
        Withdraw = "withdraw",
        /// The Attack is odd.
        Odd = "odd",
        /// The Attack is even.
        Even = "even",
        /// The card is an Attack.
        AnAttack = "an-attack",
        /// The card is a Compromise.
        ACompromise = "a-compromise",
        /// To the left.
        Clockwise = "clockwise",
        /// To the right.
        Counterclockwise = "counterclockwise",
        /// Join neither side.
        StayOut = "stay-out",
        /// One token.
        One = "one",
        /// Two tokens.
        Two = "two",
        /// Three tokens.
        Three = "three",
        /// Four tokens.
        Four = "four",
        /// Five tokens.
        Five = "five",
        /// Six tokens.
        Six = "six",
        /// Seven tokens.
        Seven = "seven",
        /// Eight tokens.
        Eight = "eight",
        /// Take it off the total.
        Subtract = "subtract",
        /// The main player who wins.
        TheWinner = "the-winner",
        /// The one who loses.
        TheLoser = "the-loser",
        /// Foreign bases.
        Bases = "bases",
        /// Cards in the hand.
        Cards = "cards",
        /// Lost tokens.
        Tokens = "tokens",
        /// The planet at which the cone aims.
        TheTarget = "the-target",
        /// The bases that the offense's tokens leave.
        TheLaunch = "the-launch",
        /// The opponent's powers stop.
        Stop = "stop",
        /// One has the opponent's powers too.
        Copy = "copy",
        /// One's own lost powers work again.
        Revive = "revive",
        /// The highest Attack in a hand.
        HighestAttack = "highest-attack",
        /// The Compromises in a hand.
        Compromises = "compromises",
        /// The card is a strong Attack.
        AStrongAttack = "a-strong-attack",
    }
}

impl Choice {
    pub(crate) const NUMBERS: [Choice; 8] = {
        use Choice::*;
        [One, Two, Three, Four, Five, Six, Seven, Eight]
    };

    /// The words for the numbers from one to `most`, as far as there are words.
    pub(crate) fn numbers_up_to(most: u8) -> impl Iterator<Item = Choice> + Clone {
        Self::NUMBERS.into_iter().take(most.into())
    }

    /// The number, if it is one.
    pub fn number(self) -> Option<u8> {
        (1..).zip(Self::NUMBERS).find(|&(_, word)| word == self).map(|(number, _)| number)
    }
}

/// One answer to a [`Prompt`](Prompt); its question says what the answer means.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Action {
    /// Pass, decline, or finish a choice that is made in steps.
    Done,
    /// Agree.
    Yes,
    /// Use a power, a card, a moon, a Nova or Lucre.
    Use(Source),
    /// One token from this zone, or to it when the question is where tokens return.
    Token(Zone, Pick),
    /// Return all the tokens in question, each to the weakest base.
    Spread,
    /// A token from the Warp to one's own section of Reda's Fan.
    Stash,
    /// A card from the deck.
    Draw,
    /// Name a place.
    Zone(Zone),
    /// Name a player.
    Seat(Seat),
    /// Name a side.
    Side(Side),
    /// Play or name a card.
    Card(Card),
    /// A card from one's second hand.
    Hoard(Card),
    /// Name an alien.
    Alien(Alien),
    /// Turn one's own face-down alien up.
    TurnUp(Alien),
    /// Answer with a word.
    Choice(Choice),
    /// Name an expansion.
    Expansion(Expansion),
    /// Name a way to win.
    Goal(Goal),
    /// Name a curse.
    Curse(Curse),
    /// Name a prize.
    Prize(Prize),
    /// Add a term to the offer being drafted.
    Term(Term),
    /// Make the offer that was drafted.
    Propose,
    /// Accept the offer on the table.
    Accept,
}

impl Action {
    pub(crate) fn card(self) -> Option<Card> {
        if let Action::Card(card) = self { Some(card) } else { None }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Done => f.write_str("done"),
            Action::Yes => f.write_str("yes"),
            Action::Use(source) => write!(f, "use {source}"),
            Action::Token(zone, Pick::Plain) => write!(f, "token {zone}"),
            Action::Token(zone, pick) => write!(f, "token {zone} {pick}"),
            Action::Spread => f.write_str("spread"),
            Action::Stash => f.write_str("stash"),
            Action::Draw => f.write_str("draw"),
            Action::Zone(zone) => write!(f, "aim {zone}"),
            Action::Seat(seat) => write!(f, "choose {seat}"),
            Action::Side(side) => write!(f, "choose {side}"),
            Action::Card(card) => write!(f, "play {card}"),
            Action::Hoard(card) => write!(f, "hoard {card}"),
            Action::Alien(alien) => write!(f, "choose {alien}"),
            Action::TurnUp(alien) => write!(f, "turn-up {alien}"),
            Action::Choice(choice) => write!(f, "choose {choice}"),
            Action::Expansion(expansion) => write!(f, "invoke {expansion}"),
            Action::Goal(goal) => write!(f, "choose {goal}"),
            Action::Curse(curse) => write!(f, "choose {curse}"),
            Action::Prize(prize) => write!(f, "choose {prize}"),
            Action::Term(term) => term.fmt(f),
            Action::Propose => f.write_str("propose"),
            Action::Accept => f.write_str("accept"),
        }
    }
}

impl FromStr for Action {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let lower = text.to_ascii_lowercase();
        Ok(match lower.split_whitespace().collect::<Vec<_>>()[..] {
            ["done" | "pass" | "no"] => Action::Done,
            ["yes"] => Action::Yes,
            ["spread"] => Action::Spread,
            ["stash"] => Action::Stash,
            ["draw"] => Action::Draw,
            ["propose"] => Action::Propose,
            ["accept"] => Action::Accept,
            ["use", ref source @ ..] => Action::Use(source.join(" ").parse()?),
            ["token", zone] => Action::Token(zone.parse()?, Pick::Plain),
            ["token", zone, pick] => Action::Token(zone.parse()?, pick.parse()?),
            ["aim", zone] => Action::Zone(zone.parse()?),
            ["invite", seat] => Action::Seat(seat.parse()?),
            ["join", side] => Action::Side(side.parse()?),
            ["play", card] => Action::Card(card.parse()?),
            ["hoard", card] => Action::Hoard(card.parse()?),
            ["invoke", expansion] => Action::Expansion(expansion.parse()?),
            ["turn-up", alien] | ["turn", "up", alien] => Action::TurnUp(alien.parse()?),
            ["give" | "ask", ..] => Action::Term(lower.parse()?),
            ["choose", name] => chosen(name)?,
            _ => {
                let verbs = "done, yes, use, token, spread, stash, draw, aim, invite, join, play, hoard, choose, \
                             turn-up, invoke, give, ask, propose, accept";
                let verb = lower.split_whitespace().next().unwrap_or_default();
                let known = verbs.split(", ").any(|known| known == verb);
                return Err(UnknownName::new("action", if known { text } else { verb }, verbs));
            }
        })
    }
}

fn chosen(name: &str) -> Result<Action, UnknownName> {
    (name.parse().map(Action::Seat))
        .or_else(|_| name.parse().map(Action::Side))
        .or_else(|_| name.parse().map(Action::Alien))
        .or_else(|_| name.parse().map(Action::Choice))
        .or_else(|_| name.parse().map(Action::Goal))
        .or_else(|_| name.parse().map(Action::Curse))
        .or_else(|_| name.parse().map(Action::Prize))
        .or_else(|_| name.parse().map(Action::Card))
        .or_else(|_| name.parse().map(Action::Zone))
        .map_err(|_| {
            let words = Choice::ALL.map(Choice::name).join(", ");
            let choices = format!(
                "a colour, a side, an alien, a card, a place, a goal, a curse, a prize, {words}"
            );
            let names = [
                &Seat::ALL.map(Seat::name)[..],
                &Side::ALL.map(Side::name),
                &Alien::ALL.map(Alien::name),
                &Edict::ALL.map(Edict::name),
                &Choice::ALL.map(Choice::name),
                &Goal::ALL.map(Goal::name),
                &Curse::ALL.map(Curse::name),
                &Prize::ALL.map(Prize::name),
            ];
            UnknownName::new("choice", name, choices).among(names.concat())
        })
}

serde_as_text!(Action);
