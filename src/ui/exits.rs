//! The ways in which a press can leave the menu that it was made in.

use bevy::ecs::system::SystemParam;
use bevy::prelude::MessageWriter;
use warpfall_protocol::Request;

use super::clipboard::CopyText;
use super::dialogs::{Dialog, Navigate};
use crate::play::{Go, Intent};

pub enum Exit {
    Go(Go),
    Open(Dialog),
    Close,
    /// Of a table's server.
    Ask(Request),
    Copy(String),
    Intent(Intent),
}

#[derive(SystemParam)]
pub struct Exits<'w> {
    go: MessageWriter<'w, Go>,
    navigate: MessageWriter<'w, Navigate>,
    intents: MessageWriter<'w, Intent>,
    copies: MessageWriter<'w, CopyText>,
}

impl Exits<'_> {
    pub fn take(&mut self, exit: Exit) {
        match exit {
            Exit::Go(destination) => _ = self.go.write(destination),
            Exit::Open(dialog) => _ = self.navigate.write(Navigate::Open(dialog)),
            Exit::Close => _ = self.navigate.write(Navigate::Close),
            Exit::Ask(request) => _ = self.intents.write(Intent::Request(request)),
            Exit::Intent(intent) => _ = self.intents.write(intent),
            Exit::Copy(text) => _ = self.copies.write(CopyText(text)),
        }
    }

    /// Leaves the table for the main menu, with these dialogs stacked on it.
    pub fn leave_for(&mut self, dialogs: impl IntoIterator<Item = Dialog>) {
        self.take(Exit::Go(Go::ToMenu));
        dialogs.into_iter().for_each(|dialog| self.take(Exit::Open(dialog)));
    }

    /// From a replay or another try to the review that it was opened from.
    pub fn back_to_the_list(&mut self) {
        self.take(Exit::Go(Go::ToResult));
        self.take(Exit::Open(Dialog::Review));
    }

    pub fn take_if(&mut self, is_chosen: bool, exit: Exit) {
        if is_chosen {
            self.take(exit);
        }
    }
}
