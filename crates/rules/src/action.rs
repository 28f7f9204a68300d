//! Everything that a player can do, and how it is written.

use std::fmt;
use std::str::FromStr;

use crate::{Alien, Card, Expansion, Seat, Side, Source, Term, UnknownName, Zone};

named! {
    /// Which of a player's tokens in a place is meant.
    pub enum Pick as "kind of token" {
        /// An ordinary one; the Nova only if there is no other.
        Plain = "plain",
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
        Add = "add", Withdraw = "withdraw", Odd = "odd", Even = "even",
        AnAttack = "an-attack", ACompromise = "a-compromise",
        Clockwise = "clockwise", Counterclockwise = "counterclockwise", StayOut = "stay-out",
    }
}

/// One answer to a [`Prompt`](crate::Prompt); its question says what the answer means.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Action {
    /// Pass, decline, or finish a choice that is made in steps.
    Done,
    Yes,
    Use(Source),
    /// One token from this zone, or to it when the question is where tokens return.
    Token(Zone, Pick),
    /// Return all the tokens in question, each to the weakest base.
    Spread,
    /// A token from the Warp to one's own section of Reda's Fan.
    Stash,
    /// A card from the deck.
    Draw,
    Zone(Zone),
    Seat(Seat),
    Side(Side),
    Card(Card),
    /// A card from one's second hand.
    Hoard(Card),
    Alien(Alien),
    Choice(Choice),
    Expansion(Expansion),
    /// Add a term to the offer being drafted.
    Term(Term),
    Propose,
    Accept,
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
            Action::Choice(choice) => write!(f, "choose {choice}"),
            Action::Expansion(expansion) => write!(f, "invoke {expansion}"),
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
            ["give" | "ask", ..] => Action::Term(lower.parse()?),
            ["choose", name] => chosen(name)?,
            _ => {
                let verbs = "done, yes, use, token, spread, stash, draw, aim, invite, join, play, hoard, choose, \
                             invoke, give, ask, propose, accept";
                return Err(UnknownName::new("action", text, verbs));
            }
        })
    }
}

fn chosen(name: &str) -> Result<Action, UnknownName> {
    (name.parse().map(Action::Seat))
        .or_else(|_| name.parse().map(Action::Side))
        .or_else(|_| name.parse().map(Action::Alien))
        .or_else(|_| name.parse().map(Action::Choice))
        .or_else(|_| name.parse().map(Action::Card))
        .or_else(|_| name.parse().map(Action::Zone))
        .map_err(|_| {
            let words = Choice::ALL.map(Choice::name).join(", ");
            UnknownName::new("choice", name, format!("a colour, a side, an alien, a card, a place, {words}"))
        })
}

serde_as_text!(Action);
