//! Carries commands and requests to the server, and its replies from it.

use bevy::prelude::*;
use warpfall_host::Update as TableUpdate;
use warpfall_protocol::{Refusal, Reply, Request};

use super::connection::{Connection, News};
use super::travel::OnScreen;
use super::visit::Visit;
use crate::base::{Notice, platform};
use crate::play::intent::Intent;
use crate::play::wire::{Received, Sent};

/// A reply that the [`Visit`] has just taken in.
#[derive(Message)]
pub struct Heard(pub Reply);

pub fn listen(
    mut connection: ResMut<Connection>,
    mut visit: ResMut<Visit>,
    time: Res<Time<Real>>,
    mut heard: MessageWriter<Heard>,
) {
    if platform::has_woken() {
        connection.doubt();
    }
    for news in connection.news(&visit, time.delta()) {
        match news {
            News::Lost(reach) => visit.reach = reach,
            News::Frame { replies, is_first } => {
                if is_first {
                    visit.begin_anew();
                }
                // The answer to a ping must not keep a resting screen awake.
                for reply in replies.into_iter().filter(|reply| !matches!(reply, Reply::Done(_))) {
                    let is_old_chat = is_first && matches!(reply, Reply::Chat(_));
                    heard.write_batch((!is_old_chat).then(|| Heard(reply.clone())));
                    visit.take_in(reply);
                }
            }
        }
    }
}

pub fn carry_whole_table(
    visit: Res<Visit>,
    on_screen: Res<OnScreen>,
    mut received: MessageWriter<Received>,
) {
    let whole = visit.table().cloned().map(Box::new).map(TableUpdate::Table);
    received.write_batch(whole.map(|update| Received(on_screen.viewer, update)));
}

pub fn carry_updates(
    mut heard: MessageReader<Heard>,
    visit: Res<Visit>,
    on_screen: Option<Res<OnScreen>>,
    mut received: MessageWriter<Received>,
) {
    // Any others are in the whole table, with which the screen comes back.
    let shown = OnScreen::of(&visit).filter(|now| Some(now) == on_screen.as_deref());
    for Heard(reply) in heard.read() {
        if let (Reply::Update(update), Some(OnScreen { viewer, .. })) = (reply, shown) {
            received.write(Received(viewer, update.clone()));
        }
    }
}

pub fn carry_notices(
    mut heard: MessageReader<Heard>,
    visit: Res<Visit>,
    mut notices: MessageWriter<Notice>,
) {
    let own_seat = visit.lobby().and_then(|lobby| lobby.own_seat);
    let notice = |Heard(reply): &Heard| match reply {
        Reply::Chat(line) if Some(line.seat) != own_seat => Some(Notice::Chat(line.clone())),
        // These are of a press that came too late, and the screen shows why.
        Reply::Refused(
            _,
            Refusal::Move(_) | Refusal::NotNow | Refusal::NoSeat | Refusal::Stopped,
        ) => None,
        Reply::Refused(_, refusal) => Some(Notice::Refused(refusal.clone())),
        _ => None,
    };
    notices.write_batch(heard.read().filter_map(notice));
}

pub fn carry_commands(mut sent: ResMut<Messages<Sent>>, mut connection: ResMut<Connection>) {
    // The server knows the seat by its key.
    for Sent(_, command) in sent.drain().filter(|Sent(_, command)| !command.is_for_one_screen()) {
        connection.ask(Request::Play(command));
    }
}

pub fn carry_requests(mut intents: MessageReader<Intent>, mut connection: ResMut<Connection>) {
    for intent in intents.read() {
        if let Intent::Request(request) = intent {
            connection.ask(request.clone());
        }
    }
}
