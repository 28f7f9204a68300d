//! Notices, and advice for a game that can't start.

use super::{Names, count};
use crate::base::{Notice, platform};

pub const WINDOW: &str = if platform::IS_WEB { "tab" } else { "window" };

#[cfg(not(target_arch = "wasm32"))]
pub const NO_DISPLAY: &str = "Warpfall could not open a window. Run it from a desktop session, where DISPLAY or WAYLAND_DISPLAY names a working display. For games without a window, there is warpfall-lab.";
#[cfg(not(target_arch = "wasm32"))]
pub const NO_GRAPHICS: &str = "Warpfall found no usable graphics. It needs Vulkan, Metal or DirectX 12: update your graphics driver, or on Debian and Ubuntu install mesa-vulkan-drivers and libvulkan1.";
#[cfg(not(target_arch = "wasm32"))]
pub const NO_LIBRARY: &str = "Warpfall could not load a system library. On Debian and Ubuntu, install libxkbcommon-x11-0, libxcursor1, libxi6 and libxrandr2.";

pub fn notice(notice: &Notice, names: Names) -> String {
    use Notice::*;
    match notice {
        SettingsUnreadable(cause) => {
            format!("Your settings could not be read ({cause}), so the defaults are in use.")
        }
        SettingsNotSaved(cause) => format!("Your settings could not be saved: {cause}."),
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
        ImportedEverything(games) => {
            format!("Imported: the settings, the presets and {}.", count(*games, "new game"))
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
        NothingToContinue => "There is no game to continue.".into(),
        ReplayEndsEarly { played, recorded } => format!(
            "A rule has been corrected since this game, so its replay stops after {played} of {recorded} decisions."
        ),
        ReplayEndsOtherwise => {
            "A rule has been corrected since this game, so its replay ends differently.".into()
        }
        PadLost(seat) => format!(
            "{}'s gamepad was disconnected. Plug it in again, or go on without it.",
            names.of(*seat)
        ),
    }
}
