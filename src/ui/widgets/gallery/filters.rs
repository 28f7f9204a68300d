//! The search and the filters over a gallery.

use bevy_egui::egui::{Rect, vec2};
use warpfall_rules::AlienSet;

use crate::base::theme::size;
use crate::text::alien_groups::{Filter, Group, NOTHING_TO_CLEAR};
use crate::text::manual::aliens_with;
use crate::ui::draw::Icon;
use crate::ui::gui::{Gui, RIGHTWARD};
use crate::ui::widgets::{Button, TextField, chosen_in};

/// In less room than this, the search has a row of its own.
const NARROWEST_ROW: f32 = 560.0;
/// The filters' part of a row that they share with the search.
const FILTERS_SHARE: f32 = 0.6;
const NARROWEST_GROUP: f32 = 96.0;
const NARROWEST_GROUP_ON_A_DESK: f32 = 130.0;

#[derive(Default)]
pub struct Filters {
    search: String,
    /// For each filter, the group that it is set to.
    chosen: [Option<Group>; Filter::ALL.len()],
    /// The one whose groups are on offer.
    open: Option<Filter>,
}

impl Filters {
    pub fn found(&self) -> AlienSet {
        let groups = self.chosen.iter().flatten();
        groups.fold(aliens_with(&self.search), |found, group| found & group.aliens())
    }

    /// The search, Clear, and a button for each filter. Returns whether any of them was used.
    pub fn bar(&mut self, gui: &mut Gui) -> bool {
        let height = gui.target(size::SMALL_CONTROL);
        let row = gui.take(height);
        let (search, filters) = if row.width() < NARROWEST_ROW {
            (row, gui.take(height))
        } else {
            let (search, filters) = row.split_left_right_at_fraction(1.0 - FILTERS_SHARE);
            (search.with_max_x(search.right() - size::GAP), filters)
        };
        let has_searched = gui.within(search, RIGHTWARD(), |gui| self.search_and_clear(gui));
        let has_turned = self.filter_buttons(gui, filters);
        has_searched || has_turned
    }

    fn search_and_clear(&mut self, gui: &mut Gui) -> bool {
        let width = gui.rest().width() - size::NARROW_BUTTON - gui.ui.spacing().item_spacing.x;
        let typed = TextField::search(&mut self.search).show(gui, width);
        let is_clear = self.search.is_empty() && self.chosen.iter().all(Option::is_none);
        let clear = Button::new("Clear").barred(is_clear.then_some(NOTHING_TO_CLEAR));
        let is_cleared = clear.show(gui, size::NARROW_BUTTON);
        if is_cleared {
            *self = Self::default();
        }
        typed.has_changed || is_cleared
    }

    fn filter_buttons(&mut self, gui: &mut Gui, row: Rect) -> bool {
        let button = |filter: Filter| {
            let chosen = self.chosen[filter as usize];
            let button = Button::new(chosen.map_or(filter.name(), Group::name))
                .named(filter.name())
                .icon(if self.open == Some(filter) { Icon::Up } else { Icon::Down });
            (button.on(chosen.is_some()), filter)
        };
        let cells = gui.grid(row, Filter::ALL.len(), 1);
        let Some(pressed) = chosen_in(gui, cells, Filter::ALL.map(button).into()) else {
            return false;
        };
        self.open = (self.open != Some(pressed)).then_some(pressed);
        true
    }

    /// The groups of the open filter. They stay after a choice, so that no alien comes under the
    /// pointer.
    pub fn groups(&mut self, gui: &mut Gui) {
        let Some(filter) = self.open else { return };
        let chosen = &mut self.chosen[filter as usize];
        let button = |group: Option<Group>| {
            (Button::new(group.map_or("Any", Group::name)).on(group == *chosen), group)
        };
        let groups = filter.groups().iter().copied().map(Some);
        let buttons: Vec<_> = [None].into_iter().chain(groups).map(button).collect();
        let width = if gui.is_handheld() { NARROWEST_GROUP } else { NARROWEST_GROUP_ON_A_DESK };
        let cells = gui.tiles(buttons.len(), vec2(width, gui.target(size::SMALL_CONTROL)));
        *chosen = chosen_in(gui, cells, buttons).unwrap_or(*chosen);
        gui.ui.add_space(size::GAP);
    }
}
