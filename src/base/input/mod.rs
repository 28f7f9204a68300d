//! Keyboard, gamepads, mouse and touch, through one input map.

mod chords;
mod controls;
mod layouts;
mod maps;
mod modifiers;
mod pointer;

use std::hash::Hash;

use bevy::input::InputSystems;
use bevy::prelude::*;
use leafwing_input_manager::plugin::InputManagerSystem;
use leafwing_input_manager::prelude::*;

use super::{Settings, Stage, platform};
pub use controls::{Control, PadInput};
use modifiers::Modifiers;
pub use pointer::Pointer;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        maps::plugin,
        maps::follow::<Control>,
        chords::plugin,
        layouts::plugin,
        pointer::plugin,
    ));
    app.init_resource::<Presses>().init_resource::<InputContext>();
    app.world_mut().spawn((Keyboard, InputMap::<Control>::default()));
    let stretch = (stretch_taps::<KeyCode>, stretch_taps::<MouseButton>);
    app.add_systems(PreUpdate, stretch.after(InputSystems).before(InputManagerSystem::Unify));
    let bind = (bind_keys.run_if(resource_changed::<Settings>), bind_gamepads);
    app.add_systems(
        Update,
        (bind, enter_context, gather_presses)
            .chain()
            .in_set(Stage::Input)
            .after(pointer::follow_pointer),
    );
}

/// What the controls are for just now. `ui` sets it.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum InputContext {
    /// Every control works.
    Table,
    /// Only those that steer and choose.
    #[default]
    Menus,
    /// The keyboard types, and is no control.
    Typing,
    /// The next key is to be bound, and is no control.
    Rebinding,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Pointer,
    Keyboard,
    Gamepad,
}

/// What the players did with keys and gamepads in this frame.
#[derive(Resource, Debug, Clone, Default)]
pub struct Presses {
    pub pressed: Vec<Control>,
    pub held: Vec<Control>,
    /// The device that was used last.
    pub device: Device,
    /// While rebinding, the key that went down.
    pub key: Option<KeyCode>,
}

#[derive(Component)]
struct Keyboard;

/// A gamepad that belongs to one seat. It breaks in for that seat alone.
#[derive(Component, PartialEq)]
pub struct OwnPad {
    /// Another seat's gamepad is being asked.
    pub must_wait: bool,
}

/// A press and its release within one slow frame would be missed, so the release waits for the
/// next.
fn stretch_taps<Button: Copy + Eq + Hash + Send + Sync + 'static>(
    mut buttons: ResMut<ButtonInput<Button>>,
    mut owed: Local<Vec<Button>>,
) {
    owed.drain(..).for_each(|button| buttons.release(button));
    owed.extend(buttons.get_just_pressed().filter(|&&button| !buttons.pressed(button)));
    for &button in owed.iter() {
        buttons.reset(button);
        buttons.press(button);
    }
}

fn bind_keys(
    settings: Res<Settings>,
    mut map: Single<&mut InputMap<Control>, With<Keyboard>>,
    mut keys: ResMut<ButtonInput<KeyCode>>,
) {
    let bindings = Control::all().filter_map(|control| Some((control, settings.key(control)?)));
    if map.set_if_neq(InputMap::new(bindings)) {
        // The key that has just been bound is still down, and must not act.
        keys.reset_all();
    }
}

fn bind_gamepads(mut commands: Commands, pads: Query<Entity, Added<Gamepad>>) {
    for pad in &pads {
        commands.entity(pad).insert(controls::pad_map(pad));
    }
}

/// Switches off, on each device, the controls that the context does not have.
fn enter_context(
    context: Res<InputContext>,
    window: Single<&Window>,
    mut devices: Query<(&mut ActionState<Control>, Has<Keyboard>)>,
) {
    let keyboard_is_busy = matches!(*context, InputContext::Typing | InputContext::Rebinding);
    for (mut state, is_keyboard) in &mut devices {
        // Unlike keys, a gamepad's presses reach a window in the background.
        let is_off =
            if is_keyboard { keyboard_is_busy } else { !platform::has_focus(window.focused) };
        for control in Control::all() {
            if !is_off && (*context == InputContext::Table || control.works_in_menus()) {
                state.enable_action(&control);
            } else {
                state.disable_action(&control);
            }
        }
    }
}

fn gather_presses(
    mut presses: ResMut<Presses>,
    keyboard: Single<&ActionState<Control>, With<Keyboard>>,
    pads: Query<(&ActionState<Control>, Option<&OwnPad>), With<Gamepad>>,
    pointer: Res<Pointer>,
    context: Res<InputContext>,
    (keys, settings): (Res<ButtonInput<KeyCode>>, Res<Settings>),
) {
    let modifiers = Modifiers::held(&keys, &settings);
    let mut now = Presses {
        pressed: modifiers.applied_to(keyboard.get_just_pressed()),
        held: modifiers.applied_to(keyboard.get_pressed()),
        device: presses.device,
        key: keys
            .get_just_pressed()
            .next()
            .copied()
            .filter(|_| *context == InputContext::Rebinding),
    };
    if pointer.is_active {
        now.device = Device::Pointer;
    } else if now.pressed.iter().any(|&control| control.steers() || control == Control::Confirm) {
        now.device = Device::Keyboard;
    }
    for (pad, own) in pads.iter().filter(|(_, own)| own.is_none_or(|own| !own.must_wait)) {
        let mut pressed = pad.get_just_pressed();
        if !pressed.is_empty() {
            now.device = Device::Gamepad;
        }
        pressed.retain(|&control| own.is_none() || control != Control::BreakIn);
        now.pressed.extend(pressed);
        now.held.extend(pad.get_pressed());
    }
    *presses = now;
}
