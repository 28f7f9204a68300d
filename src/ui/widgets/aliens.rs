//! An alien's description: as a page, or as an entry in a scrolling column.

use bevy_egui::egui::Rect;
use warpfall_rules::Alien;

use crate::base::theme::style::Style;
use crate::base::theme::{color, size, style};
use crate::text::{self, TEXT};
use crate::ui::draw::{
    label, label_rest, paragraph, portrait, square, wrap, write, write_from_top,
};
use crate::ui::gui::{DOWNWARD, Gui, RIGHTWARD, UPWARD};

const ENTRY_PORTRAIT: f32 = 60.0;
/// The portrait's part of a page's height.
const PORTRAIT_SHARE: f32 = 0.46;
const PORTRAIT_SHARE_WITH_FLARES: f32 = 0.24;
/// The most that one Flare's text takes of what is left.
const FLARE_SHARE: f32 = 0.4;

pub fn alien_page(gui: &mut Gui, rect: Rect, alien: Alien, shows_flares: bool) {
    let about = &TEXT.aliens[&alien];
    gui.within(rect, DOWNWARD(), |gui| {
        let picture = gui.take(
            (rect.height()
                * if shows_flares { PORTRAIT_SHARE_WITH_FLARES } else { PORTRAIT_SHARE })
            .round(),
        );
        portrait(gui, square(picture.center(), picture.height() / 2.0), alien, color::UNTINTED);
        label(gui, size::TEXT_ROW, &text::title(alien.name()), style::SUBHEADING.center());
        label(gui, size::TAG, &text::menus::motto(alien), style::SMALL.center());
        gui.fill(UPWARD(), |gui| {
            let flares = [("Super Flare", &about.super_flare), ("Wild Flare", &about.wild_flare)];
            for (title, body) in flares.into_iter().filter(|_| shows_flares) {
                let (words, style) = (
                    format!("{title}: {body}"),
                    style::SMALL.color(color::mix(color::GOLD, color::TEXT, color::HALF)).center(),
                );
                let strip = gui.take(
                    wrap(gui, &words, style, rect.width())
                        .size()
                        .y
                        .min(gui.rest().height() * FLARE_SHARE),
                );
                write(gui, strip, &words, style);
                gui.painter().hline(
                    strip.x_range(),
                    strip.top() - size::HEAVY_LINE,
                    (size::HAIRLINE, color::EDGE),
                );
            }
            write_from_top(gui, gui.rest(), &about.power, style::BODY.center());
        });
    });
}

/// What is written under an alien's picture in a list.
pub(super) fn entry_paragraphs(alien: Alien, shows_flares: bool) -> Vec<(String, Style)> {
    let about = &TEXT.aliens[&alien];
    let flares = [("Wild Flare", &about.wild_flare), ("Super Flare", &about.super_flare)];
    let flares = flares.into_iter().filter(|_| shows_flares);
    let flares = flares.map(|(title, body)| (format!("{title}: {body}"), style::SMALL));
    [(about.power.clone(), style::SMALL.color(color::TEXT))].into_iter().chain(flares).collect()
}

/// Describes an alien in a scrolling column.
pub fn alien_entry(gui: &mut Gui, alien: Alien, shows_flares: bool) {
    gui.strip(ENTRY_PORTRAIT, RIGHTWARD(), |gui| {
        let picture = gui.take(ENTRY_PORTRAIT);
        portrait(gui, picture, alien, color::UNTINTED);
        gui.fill(DOWNWARD(), |gui| {
            label(gui, size::TOKEN, &text::title(alien.name()), style::SUBHEADING);
            label_rest(gui, &text::menus::motto(alien), style::SMALL);
        });
    });
    for (words, style) in entry_paragraphs(alien, shows_flares) {
        paragraph(gui, &words, style);
    }
}
