//! Notices, and advice for a game that can't start.

use super::{Names, clipped, count, friends, list, sentence};
use crate::base::kept::entries::Unread;
use crate::base::kept::{FileTrouble, KeptFile};
use crate::base::{Notice, platform};

pub const WINDOW: &str = if platform::IS_WEB { "tab" } else { "window" };

#[cfg(not(target_arch = "wasm32"))]
pub const NO_DISPLAY: &str = "Warpfall could not open a window. Run it from a desktop session, where DISPLAY or WAYLAND_DISPLAY names a working display. For games without a window, there is warpfall-lab.";
#[cfg(not(target_arch = "wasm32"))]
pub const NO_GRAPHICS: &str = "Warpfall found no usable graphics. It needs Vulkan, Metal or DirectX 12: update your graphics driver, or on Debian and Ubuntu install mesa-vulkan-drivers and libvulkan1.";
#[cfg(not(target_arch = "wasm32"))]
pub const NO_LIBRARY: &str = "Warpfall could not load a system library. On Debian and Ubuntu, install libxkbcommon-x11-0, libxcursor1, libxi6 and libxrandr2.";

/// A notice has room for so many entries of a file, and so many letters of each.
const MOST_ENTRIES: usize = 3;
const LONGEST_KEY: usize = 30;

fn entries(unread: &[Unread]) -> String {
    let quoted = |name: &str| format!("“{}”", clipped(name, LONGEST_KEY));
    let entry = |Unread { field, key }: &Unread| match key {
        Some(key) => format!("{} under {}", quoted(key), quoted(field)),
        None => quoted(field),
    };
    let more = unread.len().saturating_sub(MOST_ENTRIES);
    let named = unread.iter().take(MOST_ENTRIES).map(entry);
    list(named.chain((more > 0).then(|| format!("{more} more"))))
}

fn about_file(file: KeptFile, trouble: &FileTrouble) -> String {
    let (contents, without_it) = match file {
        KeptFile::Settings => ("settings and presets", "the defaults are in use"),
        KeptFile::Progress => ("stars, record and finished lessons", "they are not shown"),
        KeptFile::Tables => ("seats at friends' tables", "this device can't come back to them"),
    };
    match trouble {
        FileTrouble::Unreadable(cause) => {
            format!("Your {contents} could not be read ({cause}), so {without_it}.")
        }
        FileTrouble::EntriesUnread(unread) => format!(
            "Among your {contents}, {} could not be read. The rest is in use, and nothing is deleted.",
            entries(unread)
        ),
        FileTrouble::Newer => format!(
            "Your {contents} were saved by a newer Warpfall. They are left as they are, so changes last only until you quit."
        ),
        FileTrouble::SetAside(slot) => {
            format!("The {contents} that could not be read are kept as {}.json.", slot.key())
        }
        FileTrouble::NotSaved(cause) => format!("Your {contents} could not be saved: {cause}."),
    }
}

pub fn notice(notice: &Notice, names: Names) -> String {
    use Notice::*;
    match notice {
        About(file, trouble) => about_file(*file, trouble),
        PresetSaved(name) => format!("“{name}” is now among the presets."),
        NewestGameUnreadable { cause, has_previous } => {
            let fallback = if *has_previous { " Continue opens the one before it." } else { "" };
            format!("Your newest game can't be opened: {cause}.{fallback}")
        }
        ShelfUnreadable(cause) => format!("Your saved games could not be read: {cause}."),
        OpenElsewhere(_) => format!("This game is open in another {WINDOW}."),
        OtherWindowIsSilent => {
            format!("The other {WINDOW} did not let go of the game. Close it, and try again.")
        }
        TakenOver => format!("Your game goes on in another {WINDOW}."),
        GoesOnAsCopy => "This game was changed elsewhere too, so both versions are kept.".into(),
        NotDeletedWhileOpen => format!("It is open in another {WINDOW}, so it was not deleted."),
        NotesUnread(unread) => format!(
            "This game opens without {}, which could not be read. Its file is left as it is.",
            entries(unread)
        ),
        ImportUnread(unread) => {
            format!("The import leaves out {}, which could not be read.", entries(unread))
        }
        ImportedEverything(games) => {
            format!("Imported: the settings, your progress and {}.", count(*games, "new game"))
        }
        AutosaveFailed(cause) => format!(
            "The game can't be saved: {cause}. You can play on, but export it before you close Warpfall."
        ),
        Saved => "Saved.".into(),
        NotSaved(cause) => format!("The game could not be saved: {cause}."),
        NotDeleted(cause) => format!("It could not be deleted: {cause}."),
        Exported => "Exported.".into(),
        Copied => "Copied.".into(),
        NotExported(cause) => format!("The export failed: {cause}."),
        // A dialog that could not open looks the same as one that was closed.
        NoFileChosen if cfg!(target_os = "linux") => {
            "No file was chosen. If no dialog appeared, install zenity or a desktop portal.".into()
        }
        NoFileChosen => "No file was chosen.".into(),
        ImportNotKept(cause) => {
            format!("Not every game could be imported: {cause}. Keep the file, and try again.")
        }
        CannotOpen(cause) => format!("That can't be opened: {cause}."),
        BadLink(cause) => format!("This link can't be played: {cause}."),
        NothingToContinue => "There is no game to continue.".into(),
        ReplayHasGap { challenge, is_last } => {
            let place = if *challenge == 0 {
                "the set-up".into()
            } else {
                format!("challenge {challenge}")
            };
            let goal = if *is_last { "to where the game was saved" } else { "ahead" };
            format!(
                "A rule has been corrected since this game, so its replay went wrong somewhere from {place} on, and skips {goal}."
            )
        }
        PadLost(seat) => format!(
            "{}'s gamepad was disconnected. Plug it in again, or go on without it.",
            names.of(*seat)
        ),
        Refused(refusal) => sentence(refusal),
        KeyHasNoSeat => "That link's seat is no longer at this table.".into(),
        SeatLost => "You no longer have a seat at this table.".into(),
        Chat(line) => friends::chat(line),
    }
}
