//! Values that know no game: seats, zones, cards, actions, prompts, events and the set-up.

#[macro_use]
mod names;
#[macro_use]
pub(crate) mod sets;

mod action;
mod alien;
mod card;
mod counts;
mod dice;
mod edict;
mod event;
mod house_rules;
mod lasting;
mod memory;
mod moment;
mod moon;
mod nova;
mod offer;
mod pile;
mod player;
mod prompt;
mod reckoning;
mod remark;
mod roster;
mod seat;
mod setup;
mod source;
mod token;
mod usage;
mod warp;
mod zone;

pub use action::{Action, Choice, Pick};
pub use alien::{Alien, AlienSet};
pub use card::Card;
pub(crate) use card::{CardId, CardSet, FACES, FIRST_FLARE, FLARES, HAND_SIZE};
pub use counts::Counts;
pub use dice::Dice;
pub use edict::Edict;
pub use event::{CallOff, Cause, Event, Move, Transfer};
pub use house_rules::{HouseRule, HouseRules};
pub use lasting::Lasting;
pub use memory::{AllianceHabits, Habit, Habits, Recollection, Tells};
pub(crate) use moment::MomentSet;
pub use moment::{Cue, Moment};
pub use moon::{MoonKind, MoonTiming};
pub use names::UnknownName;
pub(crate) use names::{bare_letters, hint, is_spelling_of, nearest_name};
pub use nova::{Barred, Expansion, NovaEffect, NovaSight, NovaUse};
pub use offer::{Offer, Term, Terms};
pub use pile::Pile;
pub use player::{Level, Player, Temperament};
pub use prompt::{Prompt, Question};
pub(crate) use reckoning::Modifiers;
pub use reckoning::{Bonus, Outcome, Reckoning, Sum};
pub use remark::{Promise, Remark, STRONG_ATTACK, Stance, Topic, Word};
pub use roster::Roster;
pub use seat::{Seat, SeatSet, Side};
pub use setup::{Dealing, Setup, SetupError};
pub use source::{LucreUse, Source};
pub(crate) use token::{MOST_TOKENS_SENT, TOKENS_PER_COLOR, TOKENS_PER_PLANET, TokenSet};
pub use token::{TokenId, TokenState};
pub(crate) use usage::Use;
pub use warp::Warp;
pub use zone::{Moon, Planet, Zone, ZoneSet};
