//! A key is the letter that it types, wherever the keyboard's layout puts that. So a button that
//! says "H" means the key with an H on it, on AZERTY and Dvorak too.

use std::collections::HashMap;

use bevy::input::InputSystems;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::prelude::*;

#[rustfmt::skip]
const LETTERS: [KeyCode; 26] = {
    use KeyCode::*;
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
        KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ]
};
const SIGNS: [(char, KeyCode); 11] = [
    ('-', KeyCode::Minus),
    ('=', KeyCode::Equal),
    (',', KeyCode::Comma),
    ('.', KeyCode::Period),
    (';', KeyCode::Semicolon),
    ('\'', KeyCode::Quote),
    ('/', KeyCode::Slash),
    ('\\', KeyCode::Backslash),
    ('[', KeyCode::BracketLeft),
    (']', KeyCode::BracketRight),
    ('`', KeyCode::Backquote),
];

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, name_keys_by_letter.before(InputSystems));
}

/// Where a layout has no Latin letters, keys keep their places.
fn by_letter(place: KeyCode, meaning: &Key) -> KeyCode {
    let Key::Character(text) = meaning else { return place };
    let Some(typed) = text.chars().next().map(|typed| typed.to_ascii_lowercase()) else {
        return place;
    };
    let mut known = ('a'..='z').zip(LETTERS).chain(SIGNS);
    match known.find(|&(letter, _)| letter == typed) {
        Some((_, key)) => key,
        None if typed.is_ascii() && LETTERS.contains(&place) => {
            KeyCode::Unidentified(NativeKeyCode::Unidentified)
        }
        None => place,
    }
}

fn name_keys_by_letter(
    mut keys: MessageMutator<KeyboardInput>,
    mut pressed_as: Local<HashMap<KeyCode, KeyCode>>,
) {
    for key in keys.read() {
        let (place, named) = (key.key_code, by_letter(key.key_code, &key.logical_key));
        // Shift can change what a key types before it is let go.
        if key.state.is_pressed() && !key.repeat {
            pressed_as.insert(place, named);
        }
        key.key_code = pressed_as.get(&place).copied().unwrap_or(named);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_what_it_types() {
        let typing = |place, text: &str| by_letter(place, &Key::Character(text.into()));
        assert_eq!(typing(KeyCode::KeyJ, "h"), KeyCode::KeyH, "Dvorak");
        assert_eq!(typing(KeyCode::Semicolon, "M"), KeyCode::KeyM, "AZERTY");
        assert_ne!(typing(KeyCode::KeyM, "?"), KeyCode::KeyM, "AZERTY");
        assert_eq!(typing(KeyCode::KeyH, "р"), KeyCode::KeyH, "Russian");
    }
}
