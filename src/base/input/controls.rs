//! Every control, with its key and its gamepad button side by side.

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;
use serde::{Deserialize, Serialize};

/// How far a stick must lean to count as a press.
const STICK_THRESHOLD: f32 = 0.6;

#[derive(
    Actionlike,
    Reflect,
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Up,
    Down,
    Left,
    Right,
    /// The focus goes to the next spot that can be chosen.
    Next,
    Previous,
    /// Chooses the spot that has the focus.
    Confirm,
    /// Ends a choice, or passes.
    Done,
    /// Undoes a step, or leaves a dialog.
    Back,
    Menu,
    Hint,
    /// Shows the hand for as long as it is held.
    Peek,
    /// Hurries the table to the next question.
    Skip,
    BreakIn,
    Manual,
    Log,
    Talk,
    ZoomIn,
    ZoomOut,
    PanUp,
    PanDown,
    PanLeft,
    PanRight,
}

pub struct Binding {
    /// The default; a player can choose another.
    pub key: KeyCode,
    pub pad: PadInput,
}

#[derive(Clone, Copy)]
pub enum PadInput {
    Button(GamepadButton),
    RightStick(GamepadControlDirection),
    /// A gamepad reaches it by its button on the screen, or not at all.
    None,
}

impl Control {
    pub fn all() -> impl Iterator<Item = Control> {
        use Control::*;
        let everywhere = [Up, Down, Left, Right, Next, Previous, Confirm, Done, Back, Menu];
        let at_the_table = [Hint, Peek, Skip, BreakIn, Manual, Log, Talk];
        let camera = [ZoomIn, ZoomOut, PanUp, PanDown, PanLeft, PanRight];
        everywhere.into_iter().chain(at_the_table).chain(camera)
    }

    pub fn binding(self) -> Binding {
        use {GamepadButton as Pad, GamepadControlDirection as Lean, PadInput::*};
        let (key, pad) = match self {
            Self::Up => (KeyCode::ArrowUp, Button(Pad::DPadUp)),
            Self::Down => (KeyCode::ArrowDown, Button(Pad::DPadDown)),
            Self::Left => (KeyCode::ArrowLeft, Button(Pad::DPadLeft)),
            Self::Right => (KeyCode::ArrowRight, Button(Pad::DPadRight)),
            Self::Next => (KeyCode::Tab, Button(Pad::RightTrigger)),
            Self::Previous => (KeyCode::KeyQ, Button(Pad::LeftTrigger)),
            Self::Confirm => (KeyCode::Enter, Button(Pad::South)),
            Self::Done => (KeyCode::Space, Button(Pad::West)),
            Self::Back => (KeyCode::Backspace, Button(Pad::East)),
            Self::Menu => (KeyCode::Escape, Button(Pad::Start)),
            Self::Hint => (KeyCode::KeyH, Button(Pad::North)),
            Self::Peek => (KeyCode::KeyP, Button(Pad::LeftTrigger2)),
            Self::Skip => (KeyCode::KeyS, Button(Pad::RightTrigger2)),
            Self::BreakIn => (KeyCode::KeyB, Button(Pad::Select)),
            Self::Manual => (KeyCode::KeyM, Button(Pad::RightThumb)),
            Self::Log => (KeyCode::KeyG, None),
            Self::Talk => (KeyCode::KeyT, None),
            Self::ZoomIn => (KeyCode::Equal, Button(Pad::LeftThumb)),
            Self::ZoomOut => (KeyCode::Minus, None),
            Self::PanUp => (KeyCode::KeyI, RightStick(Lean::RIGHT_UP)),
            Self::PanDown => (KeyCode::KeyK, RightStick(Lean::RIGHT_DOWN)),
            Self::PanLeft => (KeyCode::KeyJ, RightStick(Lean::RIGHT_LEFT)),
            Self::PanRight => (KeyCode::KeyL, RightStick(Lean::RIGHT_RIGHT)),
        };
        Binding { key, pad }
    }

    /// Whether it moves the focus.
    pub fn steers(self) -> bool {
        use Control::*;
        matches!(self, Up | Down | Left | Right | Next | Previous)
    }

    pub(super) fn works_in_menus(self) -> bool {
        self.steers() || matches!(self, Self::Confirm | Self::Done | Self::Back | Self::Menu)
    }
}

pub(super) fn pad_map(pad: Entity) -> InputMap<Control> {
    let mut map = InputMap::default().with_gamepad(pad);
    for control in Control::all() {
        match control.binding().pad {
            PadInput::Button(button) => _ = map.insert(control, button),
            PadInput::RightStick(lean) => _ = map.insert(control, lean.threshold(STICK_THRESHOLD)),
            PadInput::None => {}
        }
    }
    let left_stick = [
        (Control::Up, GamepadControlDirection::LEFT_UP),
        (Control::Down, GamepadControlDirection::LEFT_DOWN),
        (Control::Left, GamepadControlDirection::LEFT_LEFT),
        (Control::Right, GamepadControlDirection::LEFT_RIGHT),
    ];
    map.with_multiple(left_stick.map(|(control, lean)| (control, lean.threshold(STICK_THRESHOLD))))
}
