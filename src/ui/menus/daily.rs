//! The daily game, and its result.

use bevy::prelude::*;
use bevy_egui::egui::{Vec2, vec2};

use crate::base::theme::{color, size, style};
use crate::base::{Progress, store};
use crate::play::{Go, ShelfIntent, Tries, TryAt, daily_recipe};
use crate::text::{self, campaign, menus};
use crate::ui::clipboard::CopyText;
use crate::ui::dialogs::{Dialog, Navigate, add_dialog};
use crate::ui::draw::{emblem, paragraph};
use crate::ui::gui::Surface;
use crate::ui::widgets::{
    Button, Scroll, back_button, beside_back, dialog_with_footer, footer_choice,
};

const DIALOG: Vec2 = vec2(620.0, 440.0);

pub fn plugin(app: &mut App) {
    add_dialog(app, |dialog| *dialog == Dialog::Daily, draw_daily);
}

enum WayOn {
    GoOn(ShelfIntent),
    Play,
    Copy,
}

fn draw_daily(
    mut surface: Surface,
    progress: Res<Progress>,
    mut tries: Tries,
    (mut go, mut navigate): (MessageWriter<Go>, MessageWriter<Navigate>),
    mut clipboard: MessageWriter<CopyText>,
) {
    let today = store::today();
    let recipe = daily_recipe(today);
    let result = progress.daily_result(today).map(|result| campaign::daily_result(today, result));
    let unfinished = tries.unfinished(&TryAt::Daily(today));
    surface.show("daily", |gui| {
        let (footer, ()) = dialog_with_footer(gui, "Daily game", DIALOG, |gui| {
            Scroll::new("Daily").of_text().show(gui, |gui| {
                let picture = gui.take(size::PORTRAIT);
                emblem(gui, picture, recipe.setup.warp.name());
                let heading =
                    format!("{}: {}", campaign::day(today), text::warp(recipe.setup.warp));
                paragraph(gui, &heading, style::LARGE_BOLD.center());
                paragraph(gui, &menus::summary(&recipe.setup), style::BODY.center());
                paragraph(gui, campaign::ABOUT_DAILY, style::SMALL.center());
                paragraph(
                    gui,
                    result.as_deref().unwrap_or_default(),
                    style::BOLD.color(color::GOLD).center(),
                );
            })
        });
        let play = match unfinished {
            Some(_) => Button::new("Start again"),
            None => Button::new("Play").main_if(result.is_none()),
        };
        let copy = Button::new("Copy the result")
            .barred(result.is_none().then_some(campaign::NO_RESULT_YET));
        let go_on =
            unfinished.map(|opening| (Button::new("Go on").main_if(true), WayOn::GoOn(opening)));
        let ways = go_on.into_iter().chain([(play, WayOn::Play), (copy, WayOn::Copy)]);
        match footer_choice(gui, beside_back(gui, footer), ways.collect()) {
            Some(WayOn::GoOn(opening)) => tries.go_on(opening),
            Some(WayOn::Play) => _ = go.write(Go::Daily(today)),
            Some(WayOn::Copy) => _ = clipboard.write_batch(result.map(CopyText)),
            None => {}
        }
        if back_button(gui, footer) {
            navigate.write(Navigate::Close);
        }
    });
}
