//! With several people and several gamepads, each gamepad belongs to one seat.

use bevy::prelude::*;
use leafwing_input_manager::prelude::ActionState;
use warpfall_host::Wish;
use warpfall_rules::Seat;

use super::sight::Sight;
use crate::base::input::{Control, OwnPad};
use crate::base::{Notice, Stage};
use crate::play::intent::Intent;
use crate::play::states::{Screen, TableIsSet};

pub fn plugin(app: &mut App) {
    let systems = (hand_out_pads, notice_lost_pads, let_pads_wait, break_in_by_pad).chain();
    app.add_systems(Update, systems.in_set(Stage::Arrange).run_if(in_state(Screen::Table)));
    app.add_systems(OnEnter(Screen::Table), seat_people.in_set(TableIsSet));
    app.add_systems(OnExit(Screen::Table), collect_pads);
}

/// A seat that a person plays.
#[derive(Component, Clone, Copy)]
struct Seated(Seat);

/// A seat's gamepad. Bevy keeps the entity while it is unplugged, so it comes back to its seat.
#[derive(Component)]
struct Pad(Entity);

fn seat_people(mut commands: Commands, sight: Sight) {
    for seat in sight.people() {
        commands.spawn((Seated(seat), DespawnOnExit(Screen::Table)));
    }
}

fn hand_out_pads(
    mut commands: Commands,
    people: Query<(Entity, &Seated, Option<&Pad>)>,
    pads: Query<(Entity, Has<OwnPad>), With<Gamepad>>,
) {
    // One gamepad is passed round.
    if people.count() < 2 || pads.count() < 2 {
        return;
    }
    let mut free: Vec<_> =
        pads.iter().filter(|&(_, is_owned)| !is_owned).map(|(pad, _)| pad).collect();
    free.sort_by_key(|pad| pad.index());
    let mut wanting: Vec<_> =
        people.iter().filter(|(.., pad)| pad.is_none_or(|pad| !pads.contains(pad.0))).collect();
    wanting.sort_by_key(|(_, seated, _)| seated.0);
    for ((seat, _, lost), pad) in wanting.into_iter().zip(free) {
        if let Some(lost) = lost {
            commands.entity(lost.0).try_remove::<OwnPad>();
        }
        commands.entity(seat).insert(Pad(pad));
        commands.entity(pad).insert(OwnPad { must_wait: false });
    }
}

fn collect_pads(mut commands: Commands, pads: Query<Entity, With<OwnPad>>) {
    for pad in &pads {
        commands.entity(pad).remove::<OwnPad>();
    }
}

fn notice_lost_pads(
    mut unplugged: RemovedComponents<Gamepad>,
    seats: Query<(&Seated, &Pad)>,
    sight: Sight,
    mut notices: MessageWriter<Notice>,
) {
    for lost in unplugged.read() {
        let owner = seats.iter().find(|(_, pad)| pad.0 == lost).map(|(seated, _)| seated.0);
        let only_person = sight.people().first().filter(|_| sight.people().len() == 1);
        notices.write_batch(owner.or(only_person).map(Notice::PadLost));
    }
}

/// A seat that has a gamepad is answered for by no other.
fn let_pads_wait(
    sight: Sight,
    seats: Query<(&Seated, &Pad)>,
    mut pads: Query<(Entity, &mut OwnPad), With<Gamepad>>,
) {
    let asked = seats
        .iter()
        .find(|(seated, pad)| sight.waiting_for() == Some(seated.0) && pads.contains(pad.0));
    for (pad, mut own) in &mut pads {
        own.set_if_neq(OwnPad { must_wait: asked.is_some_and(|(_, asked)| asked.0 != pad) });
    }
}

fn break_in_by_pad(
    seats: Query<(&Seated, &Pad)>,
    pads: Query<&ActionState<Control>>,
    mut intents: MessageWriter<Intent>,
) {
    for (&Seated(seat), pad) in &seats {
        if pads.get(pad.0).is_ok_and(|pad| pad.just_pressed(&Control::BreakIn)) {
            intents.write(Intent::Wish(seat, Wish::Anything));
        }
    }
}
