//! A gallery on a handheld. A finger can't point at a tile to read its page, so each alien has a
//! short line that unfolds to its text.

use bevy_egui::egui::{Rect, Vec2};
use warpfall_rules::Source;

use super::{Exhibit, FEW, Gallery, Pointed};
use crate::base::theme::style::Style;
use crate::base::theme::{color, size, style};
use crate::text::{self, alien_groups};
use crate::ui::draw::{paragraph, wrap, write_caption};
use crate::ui::gui::{DOWNWARD, Gui, RIGHTWARD};
use crate::ui::widgets::aliens::entry_paragraphs;

const NARROWEST_COLUMN: f32 = 300.0;
const FOLDED_HEIGHT: f32 = 56.0;
const SIGNS_WIDTH: f32 = 28.0;

type Paragraphs = Vec<(String, Style)>;

impl<'a> Gallery<'a> {
    pub(super) fn list(&mut self, gui: &mut Gui, found: &[&'a Exhibit]) -> Pointed<'a> {
        let are_few = found.len() <= FEW;
        let are_ticked = found.iter().any(|exhibit| exhibit.is_ticked.is_some());
        if !are_few {
            let hint =
                if are_ticked { alien_groups::HOLD_TO_READ } else { alien_groups::TAP_TO_READ };
            paragraph(gui, hint, style::SMALL);
        }
        let columns = gui.columns_in(gui.rest().width(), NARROWEST_COLUMN);
        let mut pointed = None;
        for row in found.chunks(columns) {
            let is_unfolded =
                are_few || row.iter().any(|exhibit| self.browsing.unfolded.contains(exhibit.alien));
            pointed = self.row(gui, row, columns, is_unfolded).or(pointed);
        }
        // No row folds again, or the one that was tapped would move away before the second tap.
        if let Some((exhibit, _)) = pointed.filter(|(_, touch)| touch.is_chosen && !are_ticked) {
            self.browsing.unfolded = self.browsing.unfolded.with(exhibit.alien);
        }
        pointed
    }

    fn row(
        &self,
        gui: &mut Gui,
        row: &[&'a Exhibit],
        columns: usize,
        is_unfolded: bool,
    ) -> Pointed<'a> {
        let text_of = |exhibit| if is_unfolded { self.paragraphs(exhibit) } else { Vec::new() };
        let texts: Vec<_> = row.iter().copied().map(text_of).collect();
        let gap = gui.ui.spacing().item_spacing.x;
        let text_width = (gui.rest().width() + gap) / columns as f32 - gap - 2.0 * size::GAP;
        let tallest = texts.iter().map(|text| height(gui, text, text_width)).fold(0.0, f32::max);
        let cells = gui.strip(FOLDED_HEIGHT + tallest, RIGHTWARD(), |gui| gui.share_out(columns));
        let mut pointed = None;
        for ((cell, &exhibit), text) in cells.into_iter().zip(row).zip(&texts) {
            let touch = exhibit.frame(gui, cell, self.selected);
            if gui.ui.is_rect_visible(cell) {
                entry(gui, cell, exhibit, text);
            }
            if touch.is_hot && !is_unfolded {
                gui.tooltip.show(cell, note(exhibit));
            }
            pointed = touch.is_hot.then_some((exhibit, touch)).or(pointed);
        }
        pointed
    }

    fn paragraphs(&self, exhibit: &Exhibit) -> Paragraphs {
        let mut paragraphs = entry_paragraphs(exhibit.alien, self.shows_flares);
        paragraphs.extend(exhibit.remarks());
        paragraphs
    }
}

fn height(gui: &Gui, paragraphs: &Paragraphs, width: f32) -> f32 {
    let gap = gui.ui.spacing().item_spacing.y;
    paragraphs.iter().map(|(words, style)| wrap(gui, words, *style, width).size().y + gap).sum()
}

fn entry(gui: &mut Gui, cell: Rect, exhibit: &Exhibit, paragraphs: &Paragraphs) {
    let (head, body) = cell.split_top_bottom_at_y(cell.top() + FOLDED_HEIGHT);
    let inside = head.shrink(size::TIGHT);
    let picture = Rect::from_min_size(inside.min, Vec2::splat(inside.height()));
    exhibit.portrait(gui, picture);
    exhibit.signs(gui, head);

    let words =
        inside.with_min_x(picture.right() + size::GAP).with_max_x(head.right() - SIGNS_WIDTH);
    let (name, motto) = words.split_top_bottom_at_fraction(0.5);
    let heading = style::SUBHEADING.color(exhibit.ink(color::GOLD));
    write_caption(gui, name, &text::title(exhibit.alien.name()), heading);
    write_caption(gui, motto, &text::menus::motto(exhibit.alien), style::SMALL);

    gui.within(body.shrink2(size::ONLY_ACROSS * size::GAP), DOWNWARD(), |gui| {
        paragraphs.iter().for_each(|(words, style)| paragraph(gui, words, *style));
    });
}

/// What a finger that holds a folded line reads.
fn note(exhibit: &Exhibit) -> text::Note {
    let mut note = text::about_source(Source::Power(exhibit.alien));
    note.body.extend(exhibit.remarks().map(|(words, _)| format!("\n{words}")));
    note
}
