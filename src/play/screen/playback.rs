//! Takes updates in, and hands each new event to whatever animates it.

use bevy::prelude::*;
use warpfall_host::{Pause, ReplayGap, Told, Update as TableUpdate};
use warpfall_rules::{Event, Seat, SeatSet};

use super::curtain::{Curtain, follow_question};
use super::stream::{Stream, Streams};
use crate::base::Notice;
use crate::play::intent::Intent;
use crate::play::states::{Screen, Setting};
use crate::play::wire::{Exchange, Received};
use crate::text;

pub fn plugin(app: &mut App) {
    app.add_message::<Shown>().add_message::<ToldAnew>();
    app.add_systems(
        OnEnter(Screen::Table),
        (forget_last_match, open_streams).in_set(Setting::Screen),
    );
    app.add_systems(OnExit(Screen::Table), |mut commands: Commands| {
        commands.remove_resource::<Streams>();
        commands.remove_resource::<Curtain>();
    });
    app.add_systems(
        Update,
        (count_pause_down, take_in_updates, follow_question, show_news)
            .chain()
            .in_set(Exchange::Receive),
    );
}

/// An event that the table has reached, as whoever has the screen may know it.
#[derive(Message)]
pub struct Shown {
    pub event: Event,
    /// Which AI said what about it.
    pub comment: Option<(Seat, String)>,
    /// Those whom the challenge that ends here has brought within one base of the win.
    pub match_point: SeatSet,
}

/// The whole table has come once more, from a host that may have been restarted.
#[derive(Message)]
pub struct ToldAnew;

fn forget_last_match(mut intents: ResMut<Messages<Intent>>, mut shown: ResMut<Messages<Shown>>) {
    intents.clear();
    shown.clear();
}

/// A screen comes to the table once it has been sent a whole one.
fn open_streams(mut commands: Commands, mut received: ResMut<Messages<Received>>) {
    let mut streams = received.drain().filter_map(|Received(viewer, update)| match update {
        TableUpdate::Table(table) => Some(Stream::new(viewer, *table)),
        _ => None,
    });
    if let Some(first) = streams.next() {
        commands.insert_resource(Curtain::before(&first));
        commands.insert_resource(Streams { first, others: streams.collect() });
    }
}

/// A server tells only of a pause's beginning and its end.
fn count_pause_down(mut streams: ResMut<Streams>, time: Res<Time<Real>>) {
    let table = &streams.first.table;
    if let Some(pause) = table.pause.filter(|_| table.company.is_apart) {
        let seconds_left = (pause.seconds_left - time.delta_secs()).max(0.0);
        streams.first.table.pause = Some(Pause { seconds_left, ..pause });
    }
}

fn take_in_updates(
    mut received: ResMut<Messages<Received>>,
    mut streams: ResMut<Streams>,
    mut told_anew: MessageWriter<ToldAnew>,
) {
    for Received(viewer, update) in received.drain() {
        told_anew.write_batch(matches!(update, TableUpdate::Table(_)).then_some(ToldAnew));
        if let Some(stream) = streams.all_mut().find(|stream| stream.viewer == viewer) {
            stream.take_in(update);
        }
    }
}

fn show_news(
    mut streams: ResMut<Streams>,
    curtain: Res<Curtain>,
    mut shown: MessageWriter<Shown>,
    mut notices: MessageWriter<Notice>,
) {
    let stream = streams.of(curtain.viewer(&streams));
    shown.write_batch(stream.news.iter().map(|told @ Told { event, comment, .. }| Shown {
        event: event.clone(),
        comment: comment.map(|comment| (comment.seat, text::comment(comment, stream.names()))),
        match_point: told.recap().map_or(SeatSet::EMPTY, |recap| recap.match_point),
    }));
    let notice = |&ReplayGap { challenge, is_last }| Notice::ReplayHasGap { challenge, is_last };
    notices.write_batch(stream.gaps.iter().map(notice));
    for stream in streams.bypass_change_detection().all_mut() {
        stream.news.clear();
        stream.gaps.clear();
    }
}
