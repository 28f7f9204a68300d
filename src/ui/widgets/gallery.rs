//! A gallery of aliens to choose from.

use bevy_egui::egui::{Rect, Vec2};
use warpfall_rules::{Action, Alien};

use super::aliens::{alien_page, entry, entry_height, entry_paragraphs};
use super::{Scroll, TextField, spot};
use crate::base::theme::style::Style;
use crate::base::theme::{color, size, style};
use crate::text::{self, manual::aliens_with};
use crate::ui::draw::{
    Icon, icon, label_rest, outline, paragraph, plate, portrait, square, write_caption,
};
use crate::ui::focus::{Spot, Touch};
use crate::ui::gui::{DOWNWARD, Gui, LEFTWARD, RIGHTWARD, UPWARD};

const COLUMNS: usize = 6;
const TILE_HEIGHT: f32 = 98.0;

pub struct Exhibit {
    pub alien: Alien,
    /// Why it can't be chosen.
    pub barred: Option<String>,
    pub is_useful: bool,
    /// The player holds its Flare.
    pub has_flare: bool,
    /// What picking it would come to.
    pub prospect: Option<String>,
}

pub struct Gallery<'a> {
    pub exhibits: &'a [Exhibit],
    pub selected: Option<Alien>,
    pub search: &'a mut String,
    pub shows_flares: bool,
}

impl Exhibit {
    pub fn of(alien: Alien) -> Self {
        Self { alien, barred: None, is_useful: false, has_flare: false, prospect: None }
    }

    /// What is written under its description.
    fn remarks(&self) -> impl DoubleEndedIterator<Item = (String, Style)> {
        let remarks = [
            (self.barred.clone(), color::DANGER),
            (self.is_useful.then(|| "Useful now".into()), color::GLOW),
            (self.prospect.clone(), color::TEXT),
            (self.has_flare.then(|| text::hud::HOLDS_THE_FLARE.into()), color::GOLD),
        ];
        remarks
            .into_iter()
            .filter_map(|(words, tint)| Some((words?, style::SMALL_BOLD.color(tint))))
    }

    fn frame(&self, gui: &mut Gui, cell: Rect, selected: Option<Alien>) -> Touch {
        let action = self.barred.is_none().then_some(Action::Alien(self.alien));
        let touch = spot(
            gui,
            Spot::answering(format!("Alien {}", self.alien), cell, action)
                .in_series(action.map(|action| action.to_string())),
        );
        plate(
            gui,
            cell,
            if action.is_some() { color::RAISED } else { color::INK },
            if self.is_useful { color::GLOW } else { color::EDGE },
        );
        if touch.is_hot || selected == Some(self.alien) {
            outline(
                gui,
                cell.shrink(size::LINE),
                size::LINE,
                if selected == Some(self.alien) { color::GOLD } else { color::TEXT },
            );
        }
        touch
    }

    fn tile(&self, gui: &mut Gui, cell: Rect) {
        let is_open = self.barred.is_none();
        let (picture, name) =
            cell.shrink(size::TIGHT).split_top_bottom_at_y(cell.bottom() - size::TIGHT - size::TAG);
        portrait(
            gui,
            square(picture.center(), picture.height() / 2.0),
            self.alien,
            if is_open { color::UNTINTED } else { color::GREYED },
        );
        write_caption(
            gui,
            name,
            &text::title(self.alien.name()),
            style::SMALL_BOLD.color(if is_open { color::TEXT } else { color::MUTED }).center(),
        );
        if self.has_flare {
            icon(
                gui,
                Icon::Cards,
                cell.left_top() + Vec2::splat(size::PADDING),
                size::ICON,
                color::GOLD,
            );
        }
        if self.is_useful {
            icon(
                gui,
                Icon::Star,
                cell.right_top() + Vec2::new(-size::PADDING, size::PADDING),
                size::ICON,
                color::GLOW,
            );
        }
    }
}

impl Gallery<'_> {
    /// Up to this many are shown as whole pages, side by side.
    pub const MOST_PAGES: usize = 3;

    /// Fills the room that is left. Returns the alien that is pointed at, if it can be chosen.
    pub fn show(self, gui: &mut Gui) -> Option<(Alien, Touch)> {
        let pointed = if gui.is_handheld() {
            self.list(gui)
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
    /// A finger can't point at a tile to read its page, so each alien comes with its text.
    fn list(self, gui: &mut Gui) -> Option<(&'a Exhibit, Touch)> {
        let is_long = self.exhibits.len() > Self::MOST_PAGES;
        let is_new = is_long && TextField::search(self.search).show(gui, size::FINGER).has_changed;
        let (wanted, mut pointed) = (aliens_with(self.search), None);
        let mut found =
            self.exhibits.iter().filter(|exhibit| wanted.contains(exhibit.alien)).peekable();
        Scroll::new("Gallery").rewound_if(is_new).show(gui, |gui| {
            if found.peek().is_none() {
                paragraph(gui, text::menus::NOTHING_FOUND, style::BODY.color(color::MUTED));
            }
            for exhibit in found {
                let mut paragraphs = entry_paragraphs(exhibit.alien, self.shows_flares);
                paragraphs.extend(exhibit.remarks());
                let margins = 2.0 * size::GAP;
                let cell = gui
                    .take(entry_height(gui, &paragraphs, gui.rest().width() - margins) + margins);
                let touch = exhibit.frame(gui, cell, self.selected);
                if gui.ui.is_rect_visible(cell) {
                    gui.within(cell.shrink(size::GAP), DOWNWARD(), |gui| {
                        entry(gui, exhibit.alien, &paragraphs)
                    });
                }
                pointed = touch.is_hot.then_some((exhibit, touch)).or(pointed);
            }
        });
        pointed
    }

    fn pages(self, gui: &mut Gui) -> Option<(&'a Exhibit, Touch)> {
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

    fn tiles_and_page(self, gui: &mut Gui) -> Option<(&'a Exhibit, Touch)> {
        let (page, tiles) = gui.fill(LEFTWARD(), |gui| (gui.take(size::SIDEBAR), gui.rest()));
        let (mut pointed, mut first) = (None, None);
        gui.within(tiles, DOWNWARD(), |gui| {
            let typed = gui.strip(size::SMALL_CONTROL, RIGHTWARD(), |gui| {
                TextField::search(self.search).show(gui, size::FIELD)
            });
            let wanted = aliens_with(self.search);
            let found: Vec<_> =
                self.exhibits.iter().filter(|exhibit| wanted.contains(exhibit.alien)).collect();
            first = found.first().copied();
            if found.is_empty() {
                label_rest(
                    gui,
                    text::menus::NOTHING_FOUND,
                    style::BODY.color(color::MUTED).center(),
                );
            }
            Scroll::new("Gallery").rewound_if(typed.has_changed).show(gui, |gui| {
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
            });
        });
        let selected = self.exhibits.iter().find(|exhibit| Some(exhibit.alien) == self.selected);
        let exhibit = pointed.map(|(exhibit, _)| exhibit).or(selected).or(first)?;
        gui.within(page, UPWARD(), |gui| {
            for (words, style) in exhibit.remarks().rev() {
                paragraph(gui, &words, style.center());
            }
            alien_page(gui, gui.rest(), exhibit.alien, self.shows_flares);
        });
        pointed
    }
}
