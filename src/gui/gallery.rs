//! A gallery of aliens to choose from, and the page that describes one.

use bevy_egui::egui::{Color32, Rect, vec2};
use warpfall_rules::{Action, Alien};

use super::{Cut, Gui, Icon, Spot, Touch, grid};
use crate::theme::{
    self, BODY, BOLD, DANGER, EDGE, GLOW, GOLD, HEADING, INK, MUTED, RAISED, SMALL, TEXT,
};
use crate::words;

const COLUMNS: usize = 6;
const ROWS: usize = 4;

pub struct Exhibit {
    pub alien: Alien,
    pub barred: Option<String>,
    pub useful: bool,
}

impl Gui {
    pub(crate) fn alien_page(&mut self, mut room: Rect, alien: Alien, flares: bool) {
        let text = &words::TEXT.aliens[&alien];
        let side = (room.height() * if flares { 0.26 } else { 0.48 }).round();
        self.portrait(
            Rect::from_center_size(room.cut_top(side).center(), vec2(side, side)),
            alien,
            Color32::WHITE,
        );
        self.text(room.cut_top(26.0), &words::title(alien.name()), HEADING.size(22.0).center());
        self.text(room.cut_top(16.0).translate(vec2(0.0, -6.0)), &text.motto, SMALL.center());
        if flares {
            for (title, body) in [("Super Flare", &text.super_), ("Wild Flare", &text.wild)] {
                let galley = self.wrap(&format!("{title}: {body}"), SMALL, room.width());
                let strip = room.cut_bottom(galley.size().y.min(room.height() * 0.4));
                self.text(strip, galley.text(), SMALL.color(theme::mix(GOLD, TEXT, 0.5)).center());
                self.painter.hline(strip.x_range(), strip.top() - 4.0, (1.0, EDGE));
            }
        }
        self.text(room, &text.power, BODY.top().center());
    }

    /// Returns the alien that is pointed at, if it can be chosen.
    pub(crate) fn gallery(
        &mut self,
        mut room: Rect,
        exhibits: &[Exhibit],
        selected: Option<Alien>,
        search: &mut String,
        flares: bool,
    ) -> Option<(Alien, Touch)> {
        let mut pointed = None;
        let mut frame = |gui: &mut Gui, cell: Rect, exhibit: &Exhibit| {
            let action = exhibit.barred.is_none().then_some(Action::Alien(exhibit.alien));
            let touch =
                gui.spot(Spot::new(format!("Alien {}", exhibit.alien), cell).answering(action));
            gui.plate(
                cell,
                if action.is_some() { RAISED } else { INK },
                if exhibit.useful { GLOW } else { EDGE },
            );
            if touch.hot || selected == Some(exhibit.alien) {
                gui.outline(cell, 2.5, if selected == Some(exhibit.alien) { GOLD } else { TEXT });
            }
            pointed = touch.hot.then_some((exhibit.alien, touch)).or(pointed);
        };
        if exhibits.len() <= 3 {
            for (cell, exhibit) in grid(room, exhibits.len(), 1).zip(exhibits) {
                frame(self, cell, exhibit);
                self.alien_page(cell.shrink(14.0), exhibit.alien, flares);
            }
            return pointed;
        }
        let mut page = room.cut_right(280.0);
        let mut bar = room.cut_top(34.0);
        if self.field(bar.cut_left(360.0), "Search", search, 30) {
            self.rewind("Gallery");
        }
        let found = |exhibit: &&Exhibit| {
            let text = &words::TEXT.aliens[&exhibit.alien];
            format!("{} {} {}", exhibit.alien, text.motto, text.power)
                .to_lowercase()
                .contains(&search.trim().to_lowercase())
        };
        let found: Vec<_> = exhibits.iter().filter(found).collect();
        let shown = &found[self.pages("Gallery", bar, found.len(), COLUMNS * ROWS)];
        for (cell, exhibit) in grid(room, COLUMNS, ROWS).zip(shown) {
            frame(self, cell, exhibit);
            let (mut inner, open) = (cell.shrink(4.0), exhibit.barred.is_none());
            self.text(
                inner.cut_bottom(16.0),
                &words::title(exhibit.alien.name()),
                BOLD.size(13.0).color(if open { TEXT } else { MUTED }).center(),
            );
            let picture = Rect::from_center_size(
                inner.center() + vec2(0.0, 3.0),
                vec2(1.0, 1.0) * (inner.height() + 4.0),
            );
            self.portrait(
                picture,
                exhibit.alien,
                if open { Color32::WHITE } else { Color32::from_gray(80) },
            );
            if exhibit.useful {
                self.icon(Icon::Star, cell.right_top() + vec2(-10.0, 10.0), 7.0, GLOW);
            }
        }
        let wanted = pointed.map(|pointed| pointed.0).or(selected);
        let exhibit = exhibits
            .iter()
            .find(|exhibit| Some(exhibit.alien) == wanted)
            .or(shown.first().copied())?;
        match &exhibit.barred {
            Some(why) => _ = self.text(page.cut_bottom(44.0), why, BOLD.color(DANGER).center()),
            None if exhibit.useful => {
                _ = self.text(page.cut_bottom(24.0), "Useful now", BOLD.color(GLOW).center())
            }
            None => {}
        }
        self.alien_page(page, exhibit.alien, flares);
        pointed.filter(|_| exhibit.barred.is_none())
    }
}
