//! What passes between the screen and its host, and in which order within a frame.

use bevy::prelude::*;
use warpfall_host::{Command, Update as TableUpdate, Viewer};

use super::states::Screen;
use crate::base::Stage;

pub fn plugin(app: &mut App) {
    app.add_message::<Sent>().add_message::<Received>();
    let exchange = (Exchange::Send, Exchange::Host, Exchange::Receive);
    app.configure_sets(
        Update,
        exchange.chain().in_set(Stage::Play).run_if(in_state(Screen::Table)),
    );
}

/// A command, and in whose name it is given.
#[derive(Message)]
pub struct Sent(pub Viewer, pub Command);

/// An update, and whose stream it belongs to.
#[derive(Message)]
pub struct Received(pub Viewer, pub TableUpdate);

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Exchange {
    Send,
    Host,
    Receive,
}
