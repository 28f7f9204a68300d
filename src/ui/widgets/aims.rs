//! A mission's goal and feats, each with its star.

use bevy_egui::egui::Pos2;
use warpfall_campaign::{Ending, Mission};

use crate::base::theme::{color, size, style};
use crate::ui::draw::{Icon, icon, wrap, write};
use crate::ui::gui::Gui;

/// One that is not earned is smaller as well as dimmer.
pub fn star(gui: &Gui, center: Pos2, radius: f32, is_earned: bool) {
    if is_earned {
        icon(gui, Icon::Star, center, radius, color::GOLD);
    } else {
        gui.painter().circle_stroke(center, radius / 2.0, (size::HAIRLINE, color::MUTED));
    }
}

/// Takes as much of a column as they need.
pub fn aims(gui: &mut Gui, mission: &Mission, earned: Ending) {
    let feats = mission
        .feats
        .iter()
        .zip(earned.feats)
        .map(|(feat, is_earned)| ("Feat", feat, is_earned, style::BODY));
    for (kind, aim, is_earned, style) in
        [("Goal", &mission.goal, earned.is_won, style::BOLD)].into_iter().chain(feats)
    {
        let words = format!("{kind}: {}", aim.text);
        let height = wrap(gui, &words, style, gui.rest().width() - size::SMALL_CONTROL).size().y;
        let row = gui.take(height);
        let (sign, rest) = row.split_left_right_at_x(row.left() + size::SMALL_CONTROL);
        star(gui, sign.center(), size::ICON, is_earned);
        write(gui, rest, &words, style);
        gui.announce(
            &words,
            &format!("{words} {}", if is_earned { "Earned" } else { "Not earned" }),
        );
    }
}
