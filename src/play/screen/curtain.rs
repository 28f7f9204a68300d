//! Whose stream the screen shows. Between people who keep secrets it is the public's, becomes a
//! seat's only by a press, and is public again as soon as the host says that seat's business is done.

use bevy::prelude::*;
use warpfall_host::{Command, WholeTable};
use warpfall_rules::Seat;

use super::stream::{Stream, Streams};
use crate::play::intent::Intent;
use crate::play::wire::Sent;

#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub struct Curtain {
    /// The seat whose secrets nobody at the screen has to look away from: one person plays, hands
    /// are open, or it is a replay.
    open_for: Option<Seat>,
    /// The look lasts only while a control is held.
    is_peeking: bool,
    last_asked: Option<Seat>,
}

impl Curtain {
    pub fn before(Stream { viewer, table, .. }: &Stream) -> Self {
        let WholeTable { company, status, .. } = table;
        let open_hand = company.people.first().filter(|_| !company.keeps_secrets);
        let open_for = viewer
            .seat()
            .or(open_hand)
            .or(status.replay.and(status.lapse.as_ref()).map(|lapse| lapse.prompt.seat));
        Self { open_for, is_peeking: false, last_asked: None }
    }

    /// The seat whose secrets may be drawn.
    pub fn viewer(self, streams: &Streams) -> Option<Seat> {
        self.open_for.or(streams.first.table.status.looking)
    }
}

pub fn pass_screen(
    mut curtain: ResMut<Curtain>,
    mut intents: MessageReader<Intent>,
    streams: Res<Streams>,
    mut sent: MessageWriter<Sent>,
) {
    let WholeTable { company, status, .. } = &streams.first.table;
    let mut next = *curtain;
    let mut send = |seat: Option<Seat>, command| _ = sent.write(Sent(seat.into(), command));
    for intent in intents.read() {
        match *intent {
            Intent::Watch(seat) => {
                next.open_for = Some(seat).filter(|_| next.open_for != Some(seat))
            }
            Intent::TakeScreen(seat) if company.keeps_secrets => {
                next.is_peeking = false;
                send(Some(seat), Command::Look);
            }
            Intent::TakeScreen(seat) if company.people.contains(seat) => next.open_for = Some(seat),
            Intent::GiveScreenBack => send(status.looking, Command::StopLooking),
            Intent::Peek(true) if next.viewer(&streams).is_none() => {
                next.is_peeking = true;
                send(status.waiting.map(|waiting| waiting.seat), Command::Look);
            }
            Intent::Peek(false) if std::mem::take(&mut next.is_peeking) => {
                send(status.looking, Command::StopLooking)
            }
            _ => {}
        }
    }
    curtain.set_if_neq(next);
}

/// With open hands the screen follows the question.
pub fn follow_question(mut curtain: ResMut<Curtain>, streams: Res<Streams>) {
    let WholeTable { company, status, .. } = &streams.first.table;
    let asked =
        status.waiting.map(|waiting| waiting.seat).filter(|&seat| company.people.contains(seat));
    let is_new = asked != curtain.last_asked && !company.keeps_secrets;
    let next = Curtain {
        open_for: asked.filter(|_| is_new).or(curtain.open_for),
        is_peeking: curtain.is_peeking && status.looking.is_some(),
        last_asked: asked,
    };
    curtain.set_if_neq(next);
}
