//! The save file: JSON with a version, the state, and the actions that led to it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Damage;
use crate::flow::UntimelyRemark;
use crate::model::{Action, Player, Remark};
use crate::state::{Game, Snapshot};

/// A game with its history. Play goes on from `state` alone, so a corrected rule can only spoil the
/// replay.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Save {
    /// The name that players see.
    pub title: String,
    /// One for each seat, in seat order.
    pub players: Vec<Player>,
    /// The game before the first action.
    pub start: Game,
    /// Every answer since, in order.
    pub actions: Vec<Action>,
    /// The game now.
    pub state: Game,
}

/// Why a save can't be opened or replayed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// It is over [`Save::MAX_BYTES`].
    #[error("the file is larger than 16 MB, which no saved game is")]
    TooLarge,
    /// It is some other kind of file.
    #[error("the file is not a Warpfall save")]
    NotASave,
    /// Its end is missing.
    #[error("the file is cut off: it ends in the middle of the game")]
    CutOff,
    /// It has this format version, which a later release wrote.
    #[error("the file was saved by a newer Warpfall (format {0}; this one reads up to {max})", max = Save::VERSION)]
    Newer(u64),
    /// It is a save, but something at this place can't be read.
    #[error("{0}")]
    Damaged(Damage),
    /// It can be read, but this is wrong with its game.
    #[error("the file is damaged: {0}")]
    Impossible(String),
    /// Today's rules do not allow one of its actions.
    #[error(
        "action {number} ('{action}') is not legal when the game is played again; a rule may have been corrected since"
    )]
    Diverged {
        /// The action's place in the list, from 1.
        number: usize,
        /// The action.
        action: Action,
    },
    /// Its actions are legal, but lead to another state.
    #[error(
        "playing the actions again ends in another state than the saved one; a rule may have been corrected since"
    )]
    OtherEnd,
    /// It holds nothing, or only white space.
    #[error("the file is empty")]
    Empty,
}

const FORMAT: &str = "warpfall-save";
/// A damaged save is known by its format's name, within this many bytes of its start.
const HEAD: usize = 200;

#[derive(Serialize)]
struct Envelope<'a> {
    format: &'static str,
    version: u64,
    #[serde(flatten)]
    save: &'a Save,
}

#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<u64>,
}

impl Save {
    /// The format version that this release writes.
    pub const VERSION: u64 = 1;
    /// The size of the largest file that is read.
    pub const MAX_BYTES: usize = 16 * 1024 * 1024;

    /// The text of the file.
    pub fn to_json(&self) -> String {
        // Every key is a string and no value fails to serialise.
        serde_json::to_string(&Envelope { format: FORMAT, version: Self::VERSION, save: self })
            .unwrap_or_default()
    }

    /// Reads a file, and refuses one whose state breaks an invariant.
    pub fn from_json(text: &str) -> Result<Save, SaveError> {
        if text.len() > Self::MAX_BYTES {
            return Err(SaveError::TooLarge);
        } else if text.trim_ascii().is_empty() {
            return Err(SaveError::Empty);
        }
        let damaged = |error: serde_json::Error| match broken_invariant(&error) {
            Some(cause) => SaveError::Impossible(cause),
            None => SaveError::Damaged(Damage::at(text, error.line(), error.column())),
        };
        let header: Header = serde_json::from_str(text).map_err(|error| {
            let ours = text[..text.floor_char_boundary(HEAD)].contains(FORMAT);
            match (error.is_eof(), ours) {
                (true, _) => SaveError::CutOff,
                (false, true) => damaged(error),
                (false, false) => SaveError::NotASave,
            }
        })?;
        match (header.format.as_deref(), header.version) {
            (Some(FORMAT), Some(Self::VERSION)) => {}
            (Some(FORMAT), Some(newer)) if newer > Self::VERSION => {
                return Err(SaveError::Newer(newer));
            }
            _ => return Err(SaveError::NotASave),
        }
        let save: Save = serde_json::from_str(text).map_err(damaged)?;
        if save.players.len() != save.state.seats().len()
            || save.start.seats() != save.state.seats()
        {
            return Err(SaveError::Impossible("the players do not match the seats".into()));
        }
        Ok(save)
    }

    /// Makes a remark in the game as it stands, and notes it for the replay.
    pub fn say(&mut self, remark: Remark) -> Result<Snapshot, UntimelyRemark> {
        let snapshot = self.state.say(remark)?;
        self.state.talk.minutes.push((self.actions.len(), remark));
        Ok(snapshot)
    }

    /// The remarks that were made once this many actions had been played.
    pub fn remarks_after(&self, actions: usize) -> impl Iterator<Item = Remark> + '_ {
        let minutes = self.state.talk.minutes.iter();
        minutes.filter(move |(after, _)| *after == actions).map(|&(_, remark)| remark)
    }

    /// The game as it stood after at most this many actions, and the remarks that followed them.
    /// It ends early where today's rules do not allow an action.
    #[must_use]
    pub fn rewound_to(&self, actions: usize) -> Save {
        let mut save = Save { actions: Vec::new(), state: self.start.clone(), ..self.clone() };
        loop {
            let played = save.actions.len();
            // A remark changes no rule, so one that no longer fits can be left out.
            self.remarks_after(played).for_each(|remark| _ = save.say(remark));
            match self.actions.get(played).filter(|_| played < actions) {
                Some(&action) if save.state.apply_quietly(action).is_ok() => {
                    save.actions.push(action)
                }
                _ => return save,
            }
        }
    }

    /// Plays the actions again and checks that they end in the saved state.
    pub fn replay(&self) -> Result<(), SaveError> {
        let Save { actions: played, state: mut game, .. } = self.rewound_to(self.actions.len());
        if let Some(&action) = self.actions.get(played.len()) {
            return Err(SaveError::Diverged { number: played.len() + 1, action });
        }
        // A later release may offer more answers.
        game.prompt.actions.retain(|action| self.state.prompt.actions.contains(action));
        let json = |game: &Game| serde_json::to_value(game).unwrap_or_default();
        let agrees = game == self.state || agrees_with(&json(&self.state), &json(&game));
        if agrees { Ok(()) } else { Err(SaveError::OtherEnd) }
    }
}

/// The one kind of parser's error that is in a player's words already.
fn broken_invariant(error: &serde_json::Error) -> Option<String> {
    let message = error.to_string();
    let cause = message.strip_prefix(Game::IMPOSSIBLE)?.split(" at line ").next()?;
    Some(cause.into())
}

/// Whether all that was `saved` is so in `replayed`, which may have fields that an earlier release
/// did not write.
fn agrees_with(saved: &Value, replayed: &Value) -> bool {
    match (saved, replayed) {
        (Value::Object(saved), _) => {
            saved.iter().all(|(key, field)| agrees_with(field, &replayed[key]))
        }
        (Value::Array(saved), Value::Array(replayed)) => {
            saved.len() == replayed.len()
                && saved.iter().zip(replayed).all(|(saved, replayed)| agrees_with(saved, replayed))
        }
        _ => saved == replayed,
    }
}

impl Game {
    /// A short digest of the whole state, to compare games across machines.
    pub fn fingerprint(&self) -> String {
        let json = serde_json::to_vec(self).unwrap_or_default();
        let fnv = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        format!("{:016x}", json.iter().fold(0xcbf2_9ce4_8422_2325, fnv))
    }
}
