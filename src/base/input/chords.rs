//! egui judges all the keys of a frame by the modifiers that are down at its end. So a Ctrl+A that
//! is over within one slow frame would type an "a". Here the modifier's release waits for the next.

use std::collections::VecDeque;

use bevy::ecs::message::MessageCursor;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(First, keep_chords_whole.after(bevy::ecs::message::MessageUpdateSystems));
}

fn is_modifier(input: &KeyboardInput) -> bool {
    matches!(input.logical_key, Key::Control | Key::Super | Key::Meta | Key::Shift | Key::Alt)
}

fn keep_chords_whole(
    mut inputs: ResMut<Messages<KeyboardInput>>,
    mut cursor: Local<MessageCursor<KeyboardInput>>,
    mut waiting: Local<VecDeque<KeyboardInput>>,
) {
    waiting.extend(cursor.read(&inputs).cloned());
    let first_key =
        waiting.iter().position(|input| input.state.is_pressed() && !is_modifier(input));
    let next_change =
        first_key.and_then(|key| Some(key + waiting.iter().skip(key).position(is_modifier)?));
    let due = next_change.unwrap_or(waiting.len());
    inputs.clear();
    inputs.write_batch(waiting.drain(..due));
    cursor.clear(&inputs);
}
