//! Turns what the people at this screen ask for into commands, each in the right seat's name.

use bevy::prelude::*;
use warpfall_host::{Ask, Command, Preferences, QuestionNumber, Viewer};

use super::curtain::pass_screen;
use super::playback::ToldAnew;
use super::sight::Sight;
use super::stream::Streams;
use crate::base::{Settings, SettingsChange};
use crate::play::intent::Intent;
use crate::play::states::TableState;
use crate::play::wire::{Exchange, Sent};

pub fn plugin(app: &mut App) {
    let is_new = || resource_added::<Streams>;
    let are_unknown = preferences_have_changed.or_eager(on_message::<ToldAnew>);
    let systems = (
        send_preferences.run_if(are_unknown.or_eager(is_new())),
        send_halt.run_if(state_changed::<TableState>.or_eager(is_new())),
        send_intents,
        pass_screen,
    );
    app.add_systems(Update, systems.chain().in_set(Exchange::Send));
}

/// Other settings change with every frame of a drag, and a server limits what it is sent.
fn preferences_have_changed(settings: Res<Settings>, mut last: Local<Preferences>) -> bool {
    settings.is_changed() && std::mem::replace(&mut *last, settings.preferences()) != *last
}

fn send_preferences(settings: Res<Settings>, sight: Sight, mut sent: MessageWriter<Sent>) {
    let prefer = |seat| Sent(Viewer::Seat(seat), Command::Prefer(settings.preferences()));
    sent.write_batch(sight.people().iter().map(prefer));
}

fn send_halt(state: Res<State<TableState>>, mut sent: MessageWriter<Sent>) {
    sent.write(Sent(Viewer::Public, Command::Halt(*state == TableState::Paused)));
}

fn send_intents(
    mut intents: MessageReader<Intent>,
    sight: Sight,
    mut sent: MessageWriter<Sent>,
    mut settings: MessageWriter<SettingsChange>,
) {
    let people = sight.people();
    for intent in intents.read() {
        match *intent {
            // One person's word holds for every game on this device.
            Intent::Silence(_, source) if people.len() == 1 => {
                settings.write(SettingsChange::Ask(source, Ask::Never));
            }
            Intent::Skip if people.any() => {
                sent.write_batch(
                    people.iter().map(|seat| Sent(Viewer::Seat(seat), Command::WaveOn)),
                );
            }
            _ => _ = sent.write_batch(command_for(intent, &sight)),
        }
    }
}

fn command_for(intent: &Intent, sight: &Sight) -> Option<Sent> {
    let from_asked = |command: &dyn Fn(QuestionNumber) -> Command| {
        sight.waiting().map(|waiting| Sent(Viewer::Seat(waiting.seat), command(waiting.number)))
    };
    let from_anyone = |command| Some(Sent(Viewer::Public, command));
    match *intent {
        Intent::Answer(action) => from_asked(&|number| Command::Answer(number, action)),
        Intent::Shortcut(kind) => from_asked(&|number| Command::Shortcut(number, kind)),
        Intent::Undo => from_asked(&Command::Undo),
        Intent::Retract(action) => from_asked(&|number| Command::Retract(number, action)),
        // A hint is drawn from the hand, so it is as secret as the hand.
        Intent::Hint => {
            from_asked(&Command::Hint).filter(|_| sight.viewer() == sight.waiting_for())
        }
        Intent::CarryOn => from_asked(&Command::CarryOn),
        Intent::Say(remark) => Some(Sent(Viewer::Seat(remark.seat), Command::Say(remark))),
        Intent::Wish(seat, wish) => Some(Sent(Viewer::Seat(seat), Command::Wish(wish))),
        Intent::Silence(seat, source) => Some(Sent(Viewer::Seat(seat), Command::Silence(source))),
        Intent::Skip => from_anyone(Command::WaveOn),
        Intent::Review => from_anyone(Command::Review),
        Intent::NextTip => from_anyone(Command::NextTip),
        Intent::Replay(command) => from_anyone(Command::Replay(command)),
        // The curtain, the table's state and `joining/` see to these.
        Intent::Request(_)
        | Intent::TakeScreen(_)
        | Intent::GiveScreenBack
        | Intent::Peek(_)
        | Intent::Watch(_)
        | Intent::Pause(_) => None,
    }
}
