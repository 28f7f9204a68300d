//! What Ctrl, Alt, Command and Shift do to the other keys.

use bevy::prelude::*;

use super::Control;
use crate::base::Settings;

/// The right Alt is not among them, as it types signs on many keyboards.
const COMMAND_KEYS: [KeyCode; 5] = [
    KeyCode::ControlLeft,
    KeyCode::ControlRight,
    KeyCode::SuperLeft,
    KeyCode::SuperRight,
    KeyCode::AltLeft,
];
const SHIFT_KEYS: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];

#[derive(Clone, Copy)]
pub(super) enum Modifiers {
    None,
    Shift,
    /// The keys are meant for the system or the browser.
    Command,
}

impl Modifiers {
    /// A key that the player has bound to a control modifies nothing.
    pub fn held(keys: &ButtonInput<KeyCode>, settings: &Settings) -> Self {
        let modifies = |key| keys.pressed(key) && settings.keys.values().all(|&bound| bound != key);
        if COMMAND_KEYS.into_iter().any(modifies) {
            Self::Command
        } else if SHIFT_KEYS.into_iter().any(modifies) {
            Self::Shift
        } else {
            Self::None
        }
    }

    pub fn applied_to(self, controls: Vec<Control>) -> Vec<Control> {
        let modified = |control| match (self, control) {
            (Self::Command, _) => None,
            (Self::Shift, Control::Next) => Some(Control::Previous),
            _ => Some(control),
        };
        controls.into_iter().filter_map(modified).collect()
    }
}
