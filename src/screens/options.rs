//! The options behind the presets.

use bevy::prelude::{App, Local, ResMut};
use bevy_egui::egui::Rect;
use warpfall_rules::{AlienSet, Dealing, Expansion, NovaEffect, Setup};

use super::setup::Draft;
use super::{Nav, Overlay, overlay};
use crate::gui::{Button, Cut, Gui, Notices, grid};
use crate::settings::{Preset, Settings};
use crate::theme::{BODY, BOLD, DANGER, MUTED};
use crate::words;

pub fn plugin(app: &mut App) {
    overlay(app, |top| top == Overlay::Options, draw);
}

pub fn summary(setup: &Setup) -> String {
    let novas = format!("{} each ({})", words::count(setup.novas, "Nova"), setup.nova_effect);
    let parts = [
        (setup.reverse_cones, "reverse cones"),
        (setup.flares, "Flares"),
        (setup.novas > 0, &novas),
        (setup.lucre, "Lucre"),
        (setup.moons, "Moons"),
    ];
    let parts = parts.into_iter().filter(|part| part.0).map(|part| part.1.to_string());
    words::list(std::iter::once(words::count(setup.aliens.len(), "alien")).chain(parts))
}

fn draw(
    mut gui: ResMut<Gui>,
    mut nav: ResMut<Nav>,
    mut draft: ResMut<Draft>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
    mut name: Local<String>,
) {
    let mut room = gui.dialog("Options", 960.0, 560.0);
    let (mut foot, setup) = (room.cut_bottom(46.0), &mut draft.setup);
    let sets = [
        (AlienSet::EMPTY, "None"),
        (Setup::first_game().aliens, "First six"),
        (AlienSet::CORE, "Core sixteen"),
        (AlienSet::ALL, "All 48"),
    ];
    gui.setting(&mut room, "Aliens", &mut setup.aliens, &sets);
    gui.setting(
        &mut room,
        "Dealing",
        &mut setup.dealing,
        &[
            (Dealing::Draft, "Two, keep one"),
            (Dealing::Pick, "Free pick"),
            (Dealing::Random, "At random"),
        ],
    );
    let about = |expansion| words::TEXT.expansions[&expansion].as_str();
    toggles(
        &mut gui,
        &mut room,
        "Expansions",
        [
            (&mut setup.reverse_cones, "Reverse cones", about(Expansion::ReverseCones)),
            (&mut setup.flares, "Flares", about(Expansion::Flares)),
            (
                &mut setup.kept_flares,
                "Kept Flares",
                "A used Flare returns to its hand, and works once in each challenge.",
            ),
            (&mut setup.lucre, "Lucre", about(Expansion::Lucre)),
            (&mut setup.moons, "Moons", about(Expansion::Moons)),
        ],
    );
    room.min.y += 16.0;
    gui.setting(
        &mut room,
        "Novas each",
        &mut setup.novas,
        &[(0, "None"), (1, "One"), (2, "Two"), (3, "Three")],
    );
    let names = NovaEffect::ALL.map(|effect| words::title(effect.name()));
    gui.setting(
        &mut room,
        "A Nova gives",
        &mut setup.nova_effect,
        &NovaEffect::ALL.map(|effect| (effect, names[effect.index()].as_str())),
    );
    gui.text(
        room.cut_top(44.0).with_min_x(room.left() + 158.0),
        &words::TEXT.nova_effects[&setup.nova_effect],
        BODY.top(),
    );
    toggles(
        &mut gui,
        &mut room,
        "Nova options",
        [
            (
                &mut setup.nova_pool,
                "Pool",
                "Each player is dealt one more alien, and Novas pick only from those that nobody kept.",
            ),
            (
                &mut setup.praw_curse,
                "Praw curse",
                "While your Nova is in the Praw, you have no powers at all.",
            ),
        ],
    );
    let trouble = setup.validate().err().map(|error| words::capital(&format!("{error}.")));
    gui.text(room, trouble.as_deref().unwrap_or_default(), BOLD.color(DANGER).center());
    if gui.button(
        foot.cut_right(190.0),
        Button { barred: trouble, ..Button::from("Save as a preset") },
    ) {
        let name = Some(name.trim().to_string())
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| format!("My preset {}", settings.presets.len() + 1));
        notices.tell(format!("“{name}” is now among the presets."));
        settings.presets.retain(|preset| preset.name != name);
        settings.presets.push(Preset { name, setup: *setup });
    }
    gui.field(foot.cut_right(260.0), "Name of the preset", &mut name, 24);
    if gui.back(foot.cut_left(140.0)) {
        nav.pop();
    }
}

fn toggles<const N: usize>(
    gui: &mut Gui,
    room: &mut Rect,
    title: &str,
    options: [(&mut bool, &str, &str); N],
) {
    let mut row = room.cut_top(42.0);
    gui.text(row.cut_left(150.0), title, BOLD.color(MUTED));
    for (cell, (value, label, tip)) in grid(row, 5, 1).zip(options) {
        *value ^= gui.button(cell, Button::from(label).on(*value).tip(tip));
    }
}
