//! While a question lasts, whatever answers it keeps its place, so that no press puts another action
//! where the pointer is.

use std::mem::{Discriminant, discriminant};

use bevy_egui::egui::Rect;
use warpfall_rules::{Cue, Question, Seat};

use crate::play::Sight;
use crate::ui::gui::Gui;
use crate::ui::widgets::{cell_beside, cells_from_corner};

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
            challenge: sight.view().challenges(),
            seat: prompt.seat,
            kind: discriminant(&prompt.question),
            window: if let Question::Window(cue) = prompt.question { Some(cue) } else { None },
        })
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
pub struct Claim {
    /// The same for as long as the button does the same thing.
    pub key: String,
    pub width: f32,
    pub kind: ClaimKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ClaimKind {
    Public,
    /// It must not move the public ones, or their places would tell of it.
    Secret,
    /// It comes by a press elsewhere and belongs in the corner, so the bar is laid out anew for it.
    Confirmation,
}

struct Cell {
    key: String,
    rect: Rect,
    /// Before any squeezing.
    width: f32,
    /// Its place may depend on a secret.
    is_private: bool,
}

/// The cells of the bar under the question.
#[derive(Default)]
pub struct KeptBar {
    made_for: Option<(Occasion, Rect)>,
    cells: Vec<Cell>,
}

impl KeptBar {
    /// A cell for each claim. One that comes late gets room that no other has had.
    pub fn arrange(
        &mut self,
        gui: &mut Gui,
        room: Rect,
        sight: &Sight,
        claims: &[Claim],
    ) -> Vec<Rect> {
        let now = Occasion::of(sight).map(|occasion| (occasion, room));
        let lacks_room = |claim: &Claim| {
            claim.kind == ClaimKind::Confirmation
                && self.cell(claim).is_none_or(|cell| cell.width < claim.width)
        };
        if self.made_for != now || claims.iter().any(lacks_room) {
            *self = Self { made_for: now, cells: public_cells(gui, room, claims) };
        }
        // The pointer gives away the place that it was left on in any case.
        let is_pointed_at =
            |cell: &Cell| gui.focus.pointer.position.is_some_and(|at| cell.rect.contains(at));
        self.cells.retain(|cell| sight.is_private() || !cell.is_private || is_pointed_at(cell));
        for claim in claims.iter().rev() {
            if self.cell(claim).is_none() {
                let taken: Vec<_> = self.cells.iter().map(|cell| cell.rect).collect();
                let rect = cell_beside(gui, room, &taken, claim.width);
                self.cells.push(Cell { is_private: sight.is_private(), ..Cell::of(claim, rect) });
            }
        }
        claims.iter().filter_map(|claim| self.cell(claim)).map(|cell| cell.rect).collect()
    }

    fn cell(&self, claim: &Claim) -> Option<&Cell> {
        self.cells.iter().find(|cell| cell.key == claim.key)
    }
}

impl Cell {
    fn of(claim: &Claim, rect: Rect) -> Self {
        Self { key: claim.key.clone(), rect, width: claim.width, is_private: false }
    }
}

fn public_cells(gui: &mut Gui, room: Rect, claims: &[Claim]) -> Vec<Cell> {
    let public = claims.iter().filter(|claim| claim.kind != ClaimKind::Secret);
    let widths: Vec<_> = public.clone().map(|claim| claim.width).collect();
    let rects = cells_from_corner(gui, room, &widths);
    public.zip(rects).map(|(claim, rect)| Cell::of(claim, rect)).collect()
}
