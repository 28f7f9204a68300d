//! While a question lasts, whatever answers it keeps its place, so that no press puts another action
//! where the pointer is.

use std::mem::{Discriminant, discriminant};

use bevy_egui::egui::{Pos2, Rect, Vec2};
use warpfall_rules::{Cue, Question, Seat};

use crate::play::Sight;
use crate::ui::gui::Gui;
use crate::ui::widgets::cells_before;

/// One question, however many presses it takes.
#[derive(Clone, Copy, PartialEq)]
pub struct Occasion {
    challenge: u32,
    seat: Seat,
    kind: Discriminant<Question>,
    window: Option<Cue>,
}

impl Occasion {
    pub fn of(sight: &Sight) -> Option<Self> {
        let prompt = sight.prompt()?;
        Some(Self {
            challenge: sight.scene().challenges(),
            seat: prompt.seat,
            kind: discriminant(&prompt.question),
            window: if let Question::Window(cue) = prompt.question { Some(cue) } else { None },
        })
    }
}

/// A size that only grows while a question lasts, for one viewer and in one pane.
#[derive(Default)]
pub struct KeptSize {
    made_for: Option<(Occasion, Option<Seat>, f32)>,
    size: Vec2,
}

impl KeptSize {
    pub fn at_least(&mut self, needed: Vec2, sight: &Sight, pane_width: f32) -> Vec2 {
        let now = Occasion::of(sight).map(|occasion| (occasion, sight.viewer(), pane_width));
        let goes_on = now.is_some() && now == self.made_for;
        (self.made_for, self.size) = (now, if goes_on { self.size.max(needed) } else { needed });
        self.size
    }
}

/// Things in a row, in which one that goes leaves a gap.
pub struct KeptRow<T> {
    made_for: Option<(Occasion, Option<Seat>)>,
    places: Vec<T>,
}

/// A place in a row, with what is or was in it.
#[derive(Clone, Copy)]
pub struct Place<T> {
    pub thing: T,
    pub is_taken: bool,
}

impl<T> Default for KeptRow<T> {
    fn default() -> Self {
        Self { made_for: None, places: Vec::new() }
    }
}

impl<T: Copy> KeptRow<T> {
    /// A thing that is new to the row came by a press elsewhere, so then the row is laid out anew.
    pub fn arrange(
        &mut self,
        sight: &Sight,
        things: &[T],
        is_same: impl Fn(&T, &T) -> bool,
    ) -> Vec<Place<T>> {
        let now = Occasion::of(sight).map(|occasion| (occasion, sight.viewer()));
        let mut unplaced = things.to_vec();
        let fill = |was: &T| match unplaced.iter().position(|thing| is_same(thing, was)) {
            Some(index) => Place { thing: unplaced.remove(index), is_taken: true },
            None => Place { thing: *was, is_taken: false },
        };
        let kept: Vec<_> = self.places.iter().map(fill).collect();
        if self.holds_for(sight) && unplaced.is_empty() {
            return kept;
        }
        *self = Self { made_for: now, places: things.to_vec() };
        things.iter().map(|&thing| Place { thing, is_taken: true }).collect()
    }

    /// Whether it was laid out for the question that is up.
    pub fn holds_for(&self, sight: &Sight) -> bool {
        Occasion::of(sight).is_some_and(|now| self.made_for == Some((now, sight.viewer())))
    }
}

/// What a button asks of the bar under the question.
#[derive(Clone, PartialEq)]
pub struct Claim {
    /// The same for as long as the button does the same thing.
    pub key: String,
    pub width: f32,
    /// It must not move the public ones, or their places would tell of it.
    pub is_secret: bool,
}

/// The cells of the bar under the question. When its buttons change, the one under the pointer and
/// those after it stay where they are, or leave a gap.
#[derive(Default)]
pub struct KeptBar {
    /// With the corner that it grows from, and its width.
    made_for: Option<(Occasion, Pos2, f32)>,
    claims: Vec<Claim>,
    was_private: bool,
    /// By key, in reading order.
    cells: Vec<(String, Rect)>,
}

impl KeptBar {
    /// A cell for each claim.
    pub fn arrange(
        &mut self,
        gui: &mut Gui,
        room: Rect,
        sight: &Sight,
        claims: &[Claim],
    ) -> Vec<Rect> {
        let made_for = Occasion::of(sight).map(|occasion| (occasion, room.max, room.width()));
        if self.made_for != made_for {
            *self = Self { made_for, ..Self::default() };
        }
        if self.claims != claims || self.was_private != sight.is_private() {
            (self.claims, self.was_private) = (claims.to_vec(), sight.is_private());
            self.keep_from(gui.focus.pointer.position);
            self.place(gui, room, |claim| !claim.is_secret);
            self.place(gui, room, |claim| claim.is_secret);
        }
        claims.iter().filter_map(|claim| self.cell(claim)).collect()
    }

    fn cell(&self, claim: &Claim) -> Option<Rect> {
        self.cells.iter().find(|(key, _)| *key == claim.key).map(|&(_, cell)| cell)
    }

    fn keep_from(&mut self, pointer: Option<Pos2>) {
        let is_pointed_at = |(_, cell): &(_, Rect)| pointer.is_some_and(|at| cell.contains(at));
        let first_kept = self.cells.iter().position(is_pointed_at);
        self.cells.drain(..first_kept.unwrap_or(self.cells.len()));
    }

    /// Gives cells to those of the chosen claims that have none, before all that are taken.
    fn place(&mut self, gui: &mut Gui, room: Rect, is_chosen: fn(&Claim) -> bool) {
        let is_waiting = |claim: &&Claim| is_chosen(claim) && self.cell(claim).is_none();
        let (keys, widths): (Vec<_>, Vec<_>) = self
            .claims
            .iter()
            .filter(is_waiting)
            .map(|claim| (claim.key.clone(), claim.width))
            .unzip();
        let cells = cells_before(gui, room, self.cells.first().map(|&(_, cell)| cell), &widths);
        self.cells.splice(..0, keys.into_iter().zip(cells));
    }
}
