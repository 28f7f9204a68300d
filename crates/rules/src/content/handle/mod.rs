//! All that an ability can reach: the words of the rulebook, and not the engine behind them.
//!
//! A condition gets a [`Position`], which answers questions. An effect gets a [`Handle`], which
//! does that too, and acts. Neither leads to the steps, the prompt, the piles or the board, so no
//! ability can move a card unseen or leave a loss half done. Each file here lists one subject.

/// Lets abilities ask what the method of [`Game`] with this name answers.
macro_rules! may_ask {
    ($(fn $name:ident($($argument:ident: $ty:ty),*) -> $answer:ty;)+) => {
        impl<G: std::ops::Deref<Target = $crate::Game>> super::Access<G> {$(
            #[inline]
            pub fn $name(&self, $($argument: $ty),*) -> $answer {
                self.game.$name($($argument),*)
            }
        )+}
    };
}

/// Lets effects do what the method of [`Game`] with this name does.
macro_rules! may_do {
    ($(fn $name:ident($($argument:ident: $ty:ty),*) $(-> $result:ty)?;)+) => {
        impl super::Handle<'_> {$(
            #[inline]
            pub fn $name(&mut self, $($argument: $ty),*) $(-> $result)? {
                self.game.$name($($argument),*)
            }
        )+}
    };
}

mod cards;
mod challenge;
mod novas;
mod players;
mod powers;
mod questions;
mod tokens;

use crate::model::{Dice, Event};
use crate::state::Game;

#[derive(Clone, Copy)]
pub(crate) struct Access<G> {
    game: G,
}

pub(crate) type Position<'a> = Access<&'a Game>;
pub(crate) type Handle<'a> = Access<&'a mut Game>;

impl Game {
    pub(crate) fn position(&self) -> Position<'_> {
        Access { game: self }
    }

    pub(crate) fn handle(&mut self) -> Handle<'_> {
        Access { game: self }
    }
}

impl Handle<'_> {
    /// For a function that conditions use too.
    pub fn position(&self) -> Position<'_> {
        self.game.position()
    }

    pub fn dice(&mut self) -> &mut Dice {
        &mut self.game.dice
    }

    pub fn emit(&mut self, event: Event) {
        self.game.emit(event);
    }
}
