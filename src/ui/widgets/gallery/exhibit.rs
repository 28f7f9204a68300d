//! One alien in a gallery, with what is to be said of it there.

use bevy_egui::egui::{Color32, Rect, Vec2};
use warpfall_rules::{Action, Alien};

use crate::base::theme::style::Style;
use crate::base::theme::{color, size, style};
use crate::text;
use crate::ui::draw::{Icon, icon, outline, plate, portrait, square, write_caption};
use crate::ui::focus::{Spot, Touch};
use crate::ui::gui::Gui;
use crate::ui::widgets::spot;

pub struct Exhibit {
    pub alien: Alien,
    /// Why it can't be chosen.
    pub barred: Option<String>,
    pub is_useful: bool,
    /// The player holds its Flare.
    pub has_flare: bool,
    /// What picking it would come to.
    pub prospect: Option<String>,
    /// Where many are chosen, whether it is among them.
    pub is_ticked: Option<bool>,
}

impl Exhibit {
    pub fn of(alien: Alien) -> Self {
        Self {
            alien,
            barred: None,
            is_useful: false,
            has_flare: false,
            prospect: None,
            is_ticked: None,
        }
    }

    /// What is written under its description.
    pub(super) fn remarks(&self) -> impl DoubleEndedIterator<Item = (String, Style)> {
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

    fn is_dim(&self) -> bool {
        self.barred.is_some() || self.is_ticked == Some(false)
    }

    pub(super) fn portrait(&self, gui: &Gui, rect: Rect) {
        let tint = match (&self.barred, self.is_ticked) {
            (Some(_), _) => color::GREYED,
            (None, Some(false)) => color::mix(color::GREYED, color::UNTINTED, color::SOFT),
            (None, _) => color::UNTINTED,
        };
        portrait(gui, rect, self.alien, tint);
    }

    /// The colour of its name, which is `usual` unless it is out of play.
    pub(super) fn ink(&self, usual: Color32) -> Color32 {
        if self.is_dim() { color::MUTED } else { usual }
    }

    pub(super) fn frame(&self, gui: &mut Gui, cell: Rect, selected: Option<Alien>) -> Touch {
        let action = self.barred.is_none().then_some(Action::Alien(self.alien));
        let spoken = |is_on| text::menus::spoken(&text::title(self.alien.name()), is_on, true);
        let place = Spot::answering(format!("Alien {}", self.alien), cell, action)
            .in_series(action.map(|action| action.to_string()));
        let touch = spot(gui, Spot { caption: self.is_ticked.map(spoken), ..place });
        plate(
            gui,
            cell,
            if self.is_dim() { color::INK } else { color::RAISED },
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

    pub(super) fn tile(&self, gui: &mut Gui, cell: Rect) {
        let (picture, name) =
            cell.shrink(size::TIGHT).split_top_bottom_at_y(cell.bottom() - size::TIGHT - size::TAG);
        self.portrait(gui, square(picture.center(), picture.height() / 2.0));
        let style = style::SMALL_BOLD.color(self.ink(color::TEXT)).center();
        write_caption(gui, name, &text::title(self.alien.name()), style);
        self.signs(gui, cell);
    }

    /// They go down the right side of `cell`.
    pub(super) fn signs(&self, gui: &Gui, cell: Rect) {
        let signs = [
            (self.is_ticked == Some(true), Icon::Tick, color::GLOW),
            (self.is_useful, Icon::Star, color::GLOW),
            (self.has_flare, Icon::Cards, color::GOLD),
        ];
        let mut center = cell.right_top() + Vec2::new(-size::TAG, size::TAG);
        for (_, sign, tint) in signs.into_iter().filter(|&(holds, ..)| holds) {
            icon(gui, sign, center, size::ICON, tint);
            center.y += size::TEXT_ROW;
        }
    }
}
