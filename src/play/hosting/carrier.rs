//! Carries commands and time to the host, and updates from it.

use bevy::prelude::*;
use warpfall_host::Tick;

use super::current::Match;
use crate::base::Pace;
use crate::play::wire::{Received, Sent};

pub fn carry_commands(mut sent: ResMut<Messages<Sent>>, mut current: ResMut<Match>) {
    for Sent(sender, command) in sent.drain() {
        // A refusal is of a press that came too late, and the screen shows why.
        current.host.obey(sender, command).ok();
    }
}

pub fn let_time_pass(mut current: ResMut<Match>, time: Res<Time>, pace: Res<Pace>) {
    current.host.advance(Tick { seconds: time.delta_secs(), speed: pace.speed });
}

pub fn carry_updates(current: ResMut<Match>, mut received: MessageWriter<Received>) {
    let Match { host, feeds, .. } = current.into_inner();
    for feed in feeds {
        let viewer = feed.viewer();
        received.write_batch(feed.updates(host).into_iter().map(|update| Received(viewer, update)));
    }
}
