//! A gallery of aliens to choose from.

mod exhibit;
mod filters;
mod list;

use bevy_egui::egui::Rect;
use warpfall_rules::{Alien, AlienSet};

use super::Scroll;
use super::aliens::alien_page;
use crate::base::theme::{color, size, style};
use crate::text::alien_groups::NO_MATCH;
use crate::ui::draw::paragraph;
use crate::ui::focus::Touch;
use crate::ui::gui::{DOWNWARD, Gui, LEFTWARD, RIGHTWARD, UPWARD};
pub use exhibit::Exhibit;
use filters::Filters;

const COLUMNS: usize = 6;
const TILE_HEIGHT: f32 = 98.0;
/// Up to this many are read through sooner than they are searched.
const FEW: usize = 6;

/// What a gallery remembers from frame to frame.
#[derive(Default)]
pub struct Browsing {
    filters: Filters,
    /// Those whose rows in a handheld's list have been opened.
    unfolded: AlienSet,
}

impl Browsing {
    /// The aliens that the search and the filters let through.
    pub fn found(&self) -> AlienSet {
        self.filters.found()
    }
}

pub struct Gallery<'a> {
    pub exhibits: &'a [Exhibit],
    pub selected: Option<Alien>,
    pub browsing: &'a mut Browsing,
    pub shows_flares: bool,
}

type Pointed<'a> = Option<(&'a Exhibit, Touch)>;

impl Gallery<'_> {
    /// Up to this many are shown as whole pages, side by side.
    pub const MOST_PAGES: usize = 3;

    /// Fills the room that is left. Returns the alien that is pointed at, if it can be chosen.
    pub fn show(mut self, gui: &mut Gui) -> Option<(Alien, Touch)> {
        let pointed = if gui.is_handheld() {
            self.filtered(gui, Self::list)
        } else if self.exhibits.len() <= Self::MOST_PAGES {
            self.pages(gui)
        } else {
            self.tiles_and_page(gui)
        };
        pointed
            .filter(|(exhibit, _)| exhibit.barred.is_none())
            .map(|(exhibit, touch)| (exhibit.alien, touch))
    }
}

impl<'a> Gallery<'a> {
    /// The filters, and under them what they find, which `lay_out` draws.
    fn filtered(
        &mut self,
        gui: &mut Gui,
        lay_out: fn(&mut Self, &mut Gui, &[&'a Exhibit]) -> Pointed<'a>,
    ) -> Pointed<'a> {
        let has_changed = self.exhibits.len() > FEW && self.browsing.filters.bar(gui);
        let mut pointed = None;
        Scroll::new("Gallery").rewound_if(has_changed).show(gui, |gui| {
            // They scroll with the list, as a phone on its side has no room for both.
            self.browsing.filters.groups(gui);
            let found = self.found();
            if found.is_empty() {
                paragraph(gui, NO_MATCH, style::BODY.color(color::GOLD).center());
            }
            pointed = lay_out(self, gui, &found);
        });
        pointed
    }

    fn found(&self) -> Vec<&'a Exhibit> {
        let wanted = self.browsing.found();
        self.exhibits.iter().filter(|exhibit| wanted.contains(exhibit.alien)).collect()
    }

    fn pages(self, gui: &mut Gui) -> Pointed<'a> {
        let mut pointed = None;
        for (cell, exhibit) in
            gui.grid(gui.rest(), self.exhibits.len(), 1).into_iter().zip(self.exhibits)
        {
            let touch = exhibit.frame(gui, cell, self.selected);
            alien_page(gui, cell.shrink(size::PADDING), exhibit.alien, self.shows_flares);
            pointed = touch.is_hot.then_some((exhibit, touch)).or(pointed);
        }
        pointed
    }

    fn tiles_and_page(mut self, gui: &mut Gui) -> Pointed<'a> {
        let (page, tiles) = gui.fill(LEFTWARD(), |gui| (gui.take(size::SIDEBAR), gui.rest()));
        let pointed = gui.within(tiles, DOWNWARD(), |gui| self.filtered(gui, Self::tiles));
        let selected = self.exhibits.iter().find(|exhibit| Some(exhibit.alien) == self.selected);
        let first = || self.found().first().copied();
        self.page(gui, page, pointed.map(|(exhibit, _)| exhibit).or(selected).or_else(first)?);
        pointed
    }

    fn tiles(&mut self, gui: &mut Gui, found: &[&'a Exhibit]) -> Pointed<'a> {
        let mut pointed = None;
        for row in found.chunks(COLUMNS) {
            let cells = gui.strip(TILE_HEIGHT, RIGHTWARD(), |gui| gui.share_out(COLUMNS));
            for (cell, &exhibit) in cells.into_iter().zip(row) {
                let touch = exhibit.frame(gui, cell, self.selected);
                if gui.ui.is_rect_visible(cell) {
                    exhibit.tile(gui, cell);
                }
                pointed = touch.is_hot.then_some((exhibit, touch)).or(pointed);
            }
        }
        pointed
    }

    fn page(&self, gui: &mut Gui, room: Rect, exhibit: &Exhibit) {
        gui.within(room, UPWARD(), |gui| {
            for (words, style) in exhibit.remarks().rev() {
                paragraph(gui, &words, style.center());
            }
            alien_page(gui, gui.rest(), exhibit.alien, self.shows_flares);
        });
    }
}
