//! The game as it stood at a challenge's first decision. A replay goes on from there, whatever
//! today's rules have made of the challenge before.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;
use serde_json::value::RawValue;
use warpfall_rules::Game;

/// Far more than people play. The file of a longer game would outgrow its limit.
const LAST_CHALLENGE_WITH_ONE: u32 = 2000;

/// Values by their JSON Pointers.
type Changes = BTreeMap<String, Value>;

/// All that has changed since the checkpoint before, or since the start. Copies of a save share it.
/// It is kept as text, which takes far less memory than its parsed form.
#[derive(Debug, Clone, Deserialize)]
#[serde(from = "Changes")]
pub(crate) struct Checkpoint(Arc<RawValue>);

impl From<Changes> for Checkpoint {
    fn from(changes: Changes) -> Self {
        Self(serde_json::value::to_raw_value(&changes).unwrap_or_default().into())
    }
}

impl PartialEq for Checkpoint {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get()
    }
}

// Serde's `rc` feature would do this, but would apply to every `Arc` in every crate of the build.
impl Serialize for Checkpoint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl Checkpoint {
    /// Whether the action that led to `game` has begun a challenge.
    pub fn is_due(challenges_before: u32, game: &Game) -> bool {
        (challenges_before + 1..=LAST_CHALLENGE_WITH_ONE).contains(&game.challenges())
    }
}

/// The last checkpoint that was made in play, with its game. It only saves work, so it is no part
/// of what makes two saves equal.
#[derive(Debug, Clone, Default)]
pub(crate) struct Latest(Option<Arc<(Checkpoint, Game)>>);

impl PartialEq for Latest {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Latest {
    pub fn new(checkpoint: Checkpoint, game: Game) -> Self {
        Self(Some(Arc::new((checkpoint, game))))
    }

    /// The chain up to `last`, if that is this one, without following all the checkpoints before it.
    pub fn chain_to(&self, last: &Checkpoint) -> Option<Chain> {
        let (checkpoint, game) = self.0.as_deref()?;
        Arc::ptr_eq(&checkpoint.0, &last.0).then(|| Chain::starting_at(game))
    }
}

/// The game at the latest of the checkpoints that it has been given, as a file has it.
#[derive(Clone)]
pub(crate) struct Chain(Value);

fn written(game: &Game) -> Value {
    // Every key is a string, and no value fails to serialise.
    serde_json::to_value(game).unwrap_or_default()
}

impl Chain {
    pub fn starting_at(game: &Game) -> Self {
        Self(written(game))
    }

    pub fn follow(&mut self, Checkpoint(text): &Checkpoint) {
        for (pointer, value) in serde_json::from_str::<Changes>(text.get()).unwrap_or_default() {
            if let Some(place) = self.0.pointer_mut(&pointer) {
                *place = value;
            }
        }
    }

    /// The checkpoint that leads on to `game`.
    pub fn extend_to(&mut self, game: &Game) -> Checkpoint {
        let (now, mut changes) = (written(game), BTreeMap::new());
        collect_changes("", &self.0, &now, &mut changes);
        self.0 = now;
        changes.into()
    }

    /// Nothing if a checkpoint was damaged, or belongs at another table than `like`.
    pub fn game(&self, like: &Game) -> Option<Game> {
        let game = Game::deserialize(&self.0).ok()?;
        (game.setup() == like.setup() && game.check_thoroughly().is_ok()).then_some(game)
    }
}

/// A value whose shape has changed is written whole. No key of a game needs escaping.
fn collect_changes(pointer: &str, old: &Value, new: &Value, changes: &mut Changes) {
    let is_of_parts = |value: &Value| value.is_object() || value.is_array();
    match (old, new) {
        _ if old == new => {}
        (Value::Object(old), Value::Object(new)) if old.keys().eq(new.keys()) => {
            for ((key, old), new) in old.iter().zip(new.values()) {
                collect_changes(&format!("{pointer}/{key}"), old, new, changes);
            }
        }
        (Value::Array(old), Value::Array(new))
            if old.len() == new.len() && new.iter().any(is_of_parts) =>
        {
            for (index, (old, new)) in old.iter().zip(new).enumerate() {
                collect_changes(&format!("{pointer}/{index}"), old, new, changes);
            }
        }
        _ => _ = changes.insert(pointer.into(), new.clone()),
    }
}
