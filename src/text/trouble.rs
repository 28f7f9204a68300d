//! Notices, and advice for a game that can't start.

use super::Names;
use crate::base::Notice;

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
        AutosaveUnreadable { cause, has_previous } => {
            let fallback = if *has_previous { " Continue opens the one before it." } else { "" };
            format!("The autosave can't be opened: {cause}.{fallback}")
        }
        AutosaveFailed(cause) => format!(
            "The game can't be saved: {cause}. You can play on, and export it from the menu."
        ),
        Saved => "Saved.".into(),
        NotSaved(cause) => format!("The game could not be saved: {cause}."),
        NotDeleted(cause) => format!("It could not be deleted: {cause}."),
        Exported => "The game was exported.".into(),
        NotExported(cause) => format!("The game could not be exported: {cause}."),
        // A dialog that could not open looks the same as one that was closed.
        NoFileChosen if cfg!(target_os = "linux") => {
            "No file was chosen. If no dialog appeared, install zenity or a desktop portal.".into()
        }
        NoFileChosen => "No file was chosen.".into(),
        ImportNotKept(cause) => {
            format!("The game is open, but could not be added to your saves: {cause}.")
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
