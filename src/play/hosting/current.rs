//! The match that this process hosts.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use warpfall_campaign::Recipe;
use warpfall_host::{Feed, Host, Viewer};
use warpfall_rules::{Game, Seat};

use crate::base::store;
use crate::play::saving::claim::Keeping;
use crate::play::saving::file::SaveFile;

#[derive(Resource)]
pub(in crate::play) struct Match {
    pub host: Host,
    pub keeping: Keeping,
    pub(super) feeds: Vec<Feed>,
    /// Its end has been entered in the record, now or in an earlier sitting.
    pub(super) is_entered: bool,
}

impl Match {
    /// A shared screen gets the public's stream and its people's. A replay shows any seat's.
    pub(super) fn new(host: Host, keeping: Keeping) -> Self {
        let seats = if host.is_replay() { host.game().setup().seats() } else { host.people() };
        let viewers = std::iter::once(Viewer::Public).chain(seats.iter().map(Viewer::Seat));
        Self {
            feeds: viewers.map(Feed::new).collect(),
            is_entered: host.is_decided(),
            host,
            keeping,
        }
    }

    /// A replay has none.
    pub fn file(&self) -> Option<SaveFile> {
        Some(SaveFile { last_move: Some(store::now()), ..self.host.saved()?.into() })
    }
}

/// What is in no update, since it would give the deal away, but is the right of whoever hosts.
#[derive(SystemParam)]
pub struct HostFacts<'w> {
    current: Option<Res<'w, Match>>,
}

impl HostFacts<'_> {
    /// What would make this game again, unless it began from a position.
    pub fn recipe(&self) -> Option<Recipe> {
        let save = self.current.as_ref()?.host.save();
        let levels =
            Seat::ALL.map(|seat| save.players.get(seat.index()).and_then(|player| player.ai));
        let setup = *save.start().setup();
        (Game::new(setup).as_ref() == Ok(save.start())).then(|| Recipe::new(setup, levels))
    }

    /// A digest of the game, once someone has won it.
    pub fn fingerprint(&self) -> Option<String> {
        let game = self.current.as_ref()?.host.game();
        game.winners().any().then(|| game.fingerprint())
    }
}
