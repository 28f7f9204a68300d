//! What the tests see of the host. It takes the whole `App`, which no system has.

use bevy::prelude::App;
use warpfall_host::{Host, Told};

use super::current::Match;
use crate::text::{self, Names};

pub fn host_of(app: &App) -> Option<&Host> {
    app.world().get_resource::<Match>().map(|current| &current.host)
}

/// Every line of the log, with its secret reading in brackets.
pub fn whole_log(host: &Host) -> Vec<String> {
    let names = Names(&host.save().players);
    let words = |told: &Told| text::log_line(told, names).map(|(_, words)| words);
    let line = |told: &Told| {
        let public =
            told.event.seen_by(None).and_then(|event| words(&Told { event, ..told.clone() }));
        match words(told).filter(|whole| Some(whole) != public.as_ref()) {
            Some(secret) => Some(format!("{} [{secret}]", public.unwrap_or_default())),
            None => public,
        }
    };
    let following = |told| text::lines_that_follow(told, names).into_iter().map(|(_, words)| words);
    host.story().flat_map(|told| line(told).into_iter().chain(following(told))).collect()
}
