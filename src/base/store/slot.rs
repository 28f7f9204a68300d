//! The places in the store, and their names.

use serde::{Deserialize, Serialize};

use crate::base::kept::KeptFile;

/// How the name of a named save begins, on the shelf and in its old place.
const NAMED_SAVE: &str = "save-";
/// Short enough for every file system, with room for an ending.
const LONGEST_ID: usize = 200;

/// A game's name in the store: its file's name without `.json`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId(String);

impl GameId {
    pub fn new() -> Self {
        Self(format!("{}-{:08x}", chrono::Local::now().date_naive(), rand::random::<u32>()))
    }

    /// For a file from elsewhere, which then has the same id each time that it is imported.
    pub fn imported(content: &[u8]) -> Self {
        Self("imported".into()).marked_by(content)
    }

    /// For a game that was played on a server, which may send it more than once.
    pub fn from_a_table(identity: &str) -> Self {
        Self("table".into()).marked_by(identity.as_bytes())
    }

    /// The same, for a save that stays as it is when somebody plays on from it.
    pub fn as_named_save(&self) -> Self {
        Self(format!("{NAMED_SAVE}{}", self.0))
    }

    /// A variant that is always the same for the same `content`.
    pub fn marked_by(&self, content: &[u8]) -> Self {
        // FNV-1a. The standard hasher may change between compilers, and a later release must find
        // the same name.
        let mix = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        let start = &self.0[..self.0.floor_char_boundary(LONGEST_ID / 2)];
        Self(format!("{start}-{:08x}", content.iter().fold(0x811c_9dc5, mix)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    /// Refuses a name that could lead out of the folder.
    fn try_from(name: String) -> Result<Self, Self::Error> {
        let is_plain = |letter: char| !letter.is_control() && !"/\\:".contains(letter);
        let is_usable = (1..=LONGEST_ID).contains(&name.len())
            && !name.starts_with('.')
            && name.chars().all(is_plain);
        if is_usable { Ok(Self(name)) } else { Err("a game has a name that no file can have") }
    }
}

/// A place in the store. What a player types is never part of one.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slot {
    Game(GameId),
    /// Where an earlier release kept a game.
    OldGame(GameId),
    /// The lesson that was played last.
    Lesson,
    Kept(KeptFile),
    /// A kept file that could not be read, numbered from 1.
    Broken(KeptFile, u32),
    /// What is about to take the place of a file of an earlier format.
    NewCopy(Box<Slot>),
    /// The format to which a browser has brought all its games.
    ShelfFormat,
}

impl Slot {
    pub const OLD_AUTOSAVE: &str = "autosave";
    pub const OLD_PREVIOUS_AUTOSAVE: &str = "autosave-previous";
    pub const OLD_SET_ASIDE: &str = "set-aside";

    /// The game that an earlier release kept under this name, if it is such a name.
    pub(super) fn old_game(name: &str) -> Option<Self> {
        let is_numbered =
            name.strip_prefix(NAMED_SAVE).is_some_and(|number| number.parse::<u32>().is_ok());
        let others = [Self::OLD_AUTOSAVE, Self::OLD_PREVIOUS_AUTOSAVE, Self::OLD_SET_ASIDE];
        (is_numbered || others.contains(&name)).then(|| Self::OldGame(GameId(name.into())))
    }

    pub fn game_id(&self) -> Option<&GameId> {
        if let Self::Game(id) | Self::OldGame(id) = self { Some(id) } else { None }
    }

    /// Whether it stays as it is when somebody plays on from it.
    pub fn is_named_save(&self) -> bool {
        self.game_id().is_some_and(|id| id.0.starts_with(NAMED_SAVE))
    }

    /// Its path in the data folder without `.json`, and its key in a browser.
    pub fn key(&self) -> String {
        match self {
            Self::Game(id) => format!("{}/{}", Self::SHELF, id.0),
            Self::OldGame(id) => id.0.clone(),
            Self::Lesson => "lesson".into(),
            Self::NewCopy(slot) => format!("new-{}", slot.key().replace('/', "-")),
            Self::ShelfFormat => "shelf-format".into(),
            Self::Kept(KeptFile::Settings) => "settings".into(),
            Self::Kept(KeptFile::Progress) => "progress".into(),
            Self::Kept(KeptFile::Tables) => "tables".into(),
            Self::Broken(file, 1) => format!("{}-broken", Self::Kept(*file).key()),
            Self::Broken(file, number) => format!("{}-broken-{number}", Self::Kept(*file).key()),
        }
    }

    /// The folder of the games.
    pub(super) const SHELF: &str = "games";
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_cannot_leave_its_folder() {
        for name in ["", "..", "../settings", "a/b", "a\\b", "C:x", ".hidden", "a\0"] {
            assert!(GameId::try_from(name.to_string()).is_err(), "{name}");
        }
        assert!(GameId::try_from("Zoë's game (1)".to_string()).is_ok());
    }
}
