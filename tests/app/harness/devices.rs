//! A keyboard, a mouse and gamepads, which send what the window system would.

use bevy::input::ButtonState;
use bevy::input::gamepad::{GamepadConnection, GamepadConnectionEvent};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};
use bevy_egui::egui::{self, Pos2};
use bevy_egui::input::EguiInputEvent;
use bevy_egui::{EguiContext, PrimaryEguiContext};
use leafwing_input_manager::prelude::Buttonlike;

use super::Harness;

#[derive(Clone, Copy, PartialEq)]
pub enum Device {
    Keyboard,
    Mouse,
    Finger,
    Gamepad(Entity),
}

fn meaning(key: KeyCode) -> Key {
    match key {
        KeyCode::Enter => Key::Enter,
        KeyCode::Tab => Key::Tab,
        KeyCode::Escape => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Space => Key::Space,
        KeyCode::ControlLeft => Key::Control,
        KeyCode::ShiftLeft => Key::Shift,
        _ => match format!("{key:?}").strip_prefix("Key") {
            Some(letter) => Key::Character(letter.to_lowercase().into()),
            None => Key::Unidentified(NativeKey::Unidentified),
        },
    }
}

impl Harness {
    pub fn window(&mut self) -> Entity {
        self.app
            .world_mut()
            .query_filtered::<Entity, With<PrimaryWindow>>()
            .single(self.app.world())
            .unwrap()
    }

    pub(super) fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, message: M) {
        self.app.world_mut().write_message(message.clone());
        self.app.world_mut().write_message::<WindowEvent>(message.into());
    }

    pub fn set_key(&mut self, key_code: KeyCode, state: ButtonState) {
        let (window, logical_key) = (self.window(), meaning(key_code));
        let text =
            if let Key::Character(letter) = &logical_key { Some(letter.clone()) } else { None };
        self.send(KeyboardInput { key_code, logical_key, state, text, repeat: false, window });
    }

    pub fn set_mouse_button(&mut self, state: ButtonState) {
        let window = self.window();
        self.send(MouseButtonInput { button: MouseButton::Left, state, window });
    }

    /// `to` is in points, as the spots are, and the window counts in pixels.
    pub fn move_mouse(&mut self, to: Pos2) {
        let world = self.app.world_mut();
        let mut contexts = world.query_filtered::<&mut EguiContext, With<PrimaryEguiContext>>();
        let zoom = contexts.single_mut(world).unwrap().get_mut().zoom_factor();
        let window = self.window();
        self.send(CursorMoved { window, position: Vec2::new(to.x, to.y) * zoom, delta: None });
    }

    pub fn turn_wheel(&mut self, notches: f32) {
        self.scroll(MouseScrollUnit::Line, notches);
    }

    pub fn scroll(&mut self, unit: MouseScrollUnit, y: f32) {
        let window = self.window();
        self.send(MouseWheel { unit, x: 0.0, y, window, phase: TouchPhase::Moved });
        self.frames(4);
    }

    pub fn click(&mut self) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.set_mouse_button(state);
            self.frames(1);
        }
    }

    pub fn key(&mut self, key: KeyCode) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.set_key(key, state);
            self.frames(1);
        }
    }

    pub fn chord(&mut self, modifier: KeyCode, key: KeyCode) {
        self.set_key(modifier, ButtonState::Pressed);
        self.key(key);
        self.set_key(modifier, ButtonState::Released);
        self.frames(2);
    }

    pub fn paste(&mut self, text: &str) {
        self.edit([egui::Event::Paste(text.into())]);
    }

    /// Both within one frame, as they come from a scanner, or on a slow device.
    pub fn paste_and_enter(&mut self, text: &str) {
        let enter = |pressed| egui::Event::Key {
            key: egui::Key::Enter,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: egui::Modifiers::NONE,
        };
        self.edit([egui::Event::Paste(text.into()), enter(true), enter(false)]);
    }

    fn edit(&mut self, events: impl IntoIterator<Item = egui::Event>) {
        let mut contexts =
            self.app.world_mut().query_filtered::<Entity, With<PrimaryEguiContext>>();
        let context = contexts.single(self.app.world()).unwrap();
        let events = events.into_iter().map(|event| EguiInputEvent { context, event });
        self.app.world_mut().write_message_batch(events);
        self.frames(2);
    }

    /// Presses the key or the button, whichever the device has.
    pub fn tap(&mut self, key: KeyCode, button: GamepadButton) {
        let Device::Gamepad(pad) = self.device else { return self.key(key) };
        for value in [1.0, 0.0] {
            button.set_value_as_gamepad(self.app.world_mut(), value, Some(pad));
            self.frames(1);
        }
    }

    pub fn connect(&mut self, gamepad: Entity, is_connected: bool) {
        let plugged =
            GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        let connection = if is_connected { plugged } else { GamepadConnection::Disconnected };
        self.app.world_mut().write_message(GamepadConnectionEvent { gamepad, connection });
        self.frames(4);
    }

    pub fn plug_in(&mut self) -> Entity {
        let gamepad = self.app.world_mut().spawn_empty().id();
        self.connect(gamepad, true);
        gamepad
    }

    /// Brings the pointer or the focus to a spot.
    #[track_caller]
    pub fn go_to(&mut self, name: &str) {
        for _ in 0..200 {
            let Some(spot) = self.spot(name).cloned() else { break };
            if self.device != Device::Mouse {
                if self.focused() == Some(name) {
                    return;
                }
                self.tap(KeyCode::Tab, GamepadButton::RightTrigger);
            } else if spot.reach.contains(spot.rect.center()) {
                self.move_mouse(spot.rect.center());
                return self.frames(1);
            } else {
                // It is scrolled out of view.
                self.move_mouse(Pos2::new(spot.rect.center().x, 360.0));
                self.turn_wheel(if spot.rect.center().y > 360.0 { -1.0 } else { 1.0 });
            }
        }
        panic!(
            "'{name}' can't be reached among {:?}",
            self.spots().iter().map(|spot| &spot.name).collect::<Vec<_>>()
        );
    }

    /// Presses what the pointer or the focus is on.
    pub fn press(&mut self) {
        self.presses += 1;
        if self.device == Device::Mouse {
            self.click()
        } else {
            self.tap(KeyCode::Enter, GamepadButton::South)
        }
    }

    #[track_caller]
    pub fn choose(&mut self, name: &str) {
        self.pause();
        if self.device == Device::Finger {
            let point = self.uncover(name);
            self.hold_at(point, 0);
        } else {
            self.go_to(name);
            self.press();
        }
        self.frames(2);
    }

    #[track_caller]
    pub fn choose_all(&mut self, names: &[&str]) {
        for name in names {
            self.choose(name);
        }
    }
}
