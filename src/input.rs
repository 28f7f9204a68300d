//! Mouse, keyboard and gamepads, mapped to one set of controls.

use std::hash::Hash;

use bevy::input::InputSystems;
use bevy::prelude::*;
use leafwing_input_manager::plugin::InputManagerSystem;
use leafwing_input_manager::prelude::*;
use serde::{Deserialize, Serialize};
use warpfall_rules::Seat;

use crate::Step;
use crate::session::Session;
use crate::settings::Settings;

pub fn plugin(app: &mut App) {
    app.add_plugins(InputManagerPlugin::<Control>::default()).init_resource::<Input>();
    app.world_mut().spawn((Desk, InputMap::<Control>::default()));
    let stretch = (stretch_taps::<KeyCode>, stretch_taps::<MouseButton>);
    app.add_systems(PreUpdate, stretch.after(InputSystems).before(InputManagerSystem::Unify));
    app.add_systems(
        Update,
        (bind_keys.run_if(resource_changed::<Settings>), bind_gamepads, gather).in_set(Step::Input),
    );
}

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
    Next,
    Previous,
    Confirm,
    Done,
    Back,
    Menu,
    Hint,
    Peek,
    Skip,
    BreakIn,
    Manual,
    Click,
}

/// Each control with its meaning, key, gamepad button and that button's name.
#[rustfmt::skip]
pub const CONTROLS: [(Control, &str, KeyCode, GamepadButton, &str); 15] = [
    (Control::Up, "Up", KeyCode::ArrowUp, GamepadButton::DPadUp, "D-pad"),
    (Control::Down, "Down", KeyCode::ArrowDown, GamepadButton::DPadDown, "D-pad"),
    (Control::Left, "Left", KeyCode::ArrowLeft, GamepadButton::DPadLeft, "D-pad"),
    (Control::Right, "Right", KeyCode::ArrowRight, GamepadButton::DPadRight, "D-pad"),
    (Control::Next, "Next choice", KeyCode::Tab, GamepadButton::RightTrigger, "RB"),
    (Control::Previous, "Previous choice", KeyCode::KeyQ, GamepadButton::LeftTrigger, "LB"),
    (Control::Confirm, "Choose", KeyCode::Enter, GamepadButton::South, "A"),
    (Control::Done, "Done or pass", KeyCode::Space, GamepadButton::West, "X"),
    (Control::Back, "Undo or back", KeyCode::Backspace, GamepadButton::East, "B"),
    (Control::Menu, "Menu", KeyCode::Escape, GamepadButton::Start, "Start"),
    (Control::Hint, "Hint", KeyCode::KeyH, GamepadButton::North, "Y"),
    (Control::Peek, "Hold to peek", KeyCode::KeyP, GamepadButton::LeftTrigger2, "LT"),
    (Control::Skip, "Skip animation", KeyCode::KeyS, GamepadButton::RightTrigger2, "RT"),
    (Control::BreakIn, "Break in", KeyCode::KeyB, GamepadButton::Select, "View"),
    (Control::Manual, "Manual", KeyCode::KeyM, GamepadButton::RightThumb, "RS"),
];

impl Control {
    pub fn default_key(self) -> Option<KeyCode> {
        CONTROLS.iter().find(|row| row.0 == self).map(|row| row.2)
    }
}

pub fn key_name(key: KeyCode) -> String {
    let name = format!("{key:?}").replace("Escape", "Esc").replace("Backspace", "Bksp");
    ["Key", "Digit", "Arrow"]
        .iter()
        .find_map(|prefix| name.strip_prefix(prefix))
        .unwrap_or(&name)
        .into()
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Pointer,
    Keyboard,
    Gamepad,
}

/// What the players did in this frame.
#[derive(Resource, Debug, Clone, Default)]
pub struct Input {
    pub pressed: Vec<Control>,
    pub held: Vec<Control>,
    /// The device that was used last.
    pub device: Device,
    /// Seats whose own gamepad broke in.
    pub breaking: Vec<Seat>,
    /// The key that went down, whatever it is bound to.
    pub key: Option<KeyCode>,
}

/// The mouse and the keyboard.
#[derive(Component)]
struct Desk;

/// A press and its release within one slow frame would be missed, so the release waits for the
/// next.
fn stretch_taps<T: Copy + Eq + Hash + Send + Sync + 'static>(
    mut buttons: ResMut<ButtonInput<T>>,
    mut owed: Local<Vec<T>>,
) {
    owed.drain(..).for_each(|button| buttons.release(button));
    owed.extend(buttons.get_just_pressed().filter(|&&button| !buttons.pressed(button)));
    for &button in owed.iter() {
        buttons.reset(button);
        buttons.press(button);
    }
}

fn bind_keys(settings: Res<Settings>, mut map: Single<&mut InputMap<Control>, With<Desk>>) {
    let keys = CONTROLS.iter().filter_map(|row| Some((row.0, settings.key(row.0)?)));
    **map = InputMap::new(keys).with(Control::Click, MouseButton::Left);
}

fn bind_gamepads(mut commands: Commands, pads: Query<Entity, Added<Gamepad>>) {
    use GamepadControlDirection as Stick;
    let stick = [
        (Control::Up, Stick::LEFT_UP),
        (Control::Down, Stick::LEFT_DOWN),
        (Control::Left, Stick::LEFT_LEFT),
        (Control::Right, Stick::LEFT_RIGHT),
    ];
    for pad in &pads {
        let buttons = InputMap::new(CONTROLS.map(|row| (row.0, row.3)));
        commands.entity(pad).insert(
            buttons
                .with_multiple(stick.map(|(control, way)| (control, way.threshold(0.6))))
                .with_gamepad(pad),
        );
    }
}

fn gather(
    mut input: ResMut<Input>,
    desk: Single<&ActionState<Control>, With<Desk>>,
    pads: Query<(Entity, &ActionState<Control>), With<Gamepad>>,
    keys: Res<ButtonInput<KeyCode>>,
    touches: Res<Touches>,
    mut moves: MessageReader<CursorMoved>,
    session: Option<Res<Session>>,
) {
    let mut now = Input {
        pressed: desk.get_just_pressed(),
        held: desk.get_pressed(),
        device: input.device,
        ..default()
    };
    now.key = keys.get_just_pressed().next().copied();
    if touches.any_just_pressed() {
        now.pressed.push(Control::Click);
    }
    now.held.extend(touches.iter().next().map(|_| Control::Click));
    if moves.read().count() > 0 || now.pressed.contains(&Control::Click) {
        now.device = Device::Pointer;
    } else if now.pressed.iter().any(|&control| control <= Control::Confirm) {
        now.device = Device::Keyboard;
    }
    let mut pads: Vec<_> = pads.iter().collect();
    pads.sort_by_key(|pad| pad.0.index());
    let people: Vec<Seat> =
        session.as_ref().map(|session| session.people().into()).unwrap_or_default();
    let asked = session.as_ref().and_then(|session| session.asked()).map(|prompt| prompt.seat);
    let owned = &people
        [..if pads.len() > 1 && people.len() > 1 { pads.len().min(people.len()) } else { 0 }];
    for (index, (_, state)) in pads.into_iter().enumerate() {
        let mut pressed = state.get_just_pressed();
        if !pressed.is_empty() {
            now.device = Device::Gamepad;
        }
        let owner = owned.get(index).copied();
        if let Some(owner) = owner.filter(|_| pressed.contains(&Control::BreakIn)) {
            now.breaking.push(owner);
            pressed.clear();
        }
        // A seat that has a gamepad is answered for by no other.
        if asked.is_none_or(|seat| owner == Some(seat) || !owned.contains(&seat)) {
            now.pressed.extend(pressed);
            now.held.extend(state.get_pressed());
        }
    }
    *input = now;
}
