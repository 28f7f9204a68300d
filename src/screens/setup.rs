//! Setting up a game: presets first, then the seats and the Warp.

use bevy::prelude::{App, FromWorld, Local, ResMut, Resource, World};
use bevy_egui::egui::{Color32, Rect};
use warpfall_rules::{Alien, Game, Level, Player, Seat, Setup, Warp};

use super::presets::presets;
use super::{Nav, Overlay, overlay};
use crate::cli::Cli;
use crate::gui::{Button, Cut, Exhibit, Gui, Icon, grid};
use crate::session::new_save;
use crate::settings::Settings;
use crate::theme::{BODY, BOLD, DANGER, MUTED, RAISED, SMALL};
use crate::{platform, words};

pub fn plugin(app: &mut App) {
    app.init_resource::<Draft>();
    overlay(app, |top| top == Overlay::Setup, draw);
    overlay(app, |top| matches!(top, Overlay::AlienFor(_)), assign_alien);
}

#[derive(Resource)]
pub struct Draft {
    pub setup: Setup,
    players: [Player; 6],
}

impl FromWorld for Draft {
    fn from_world(world: &mut World) -> Self {
        let cli = world.resource::<Cli>();
        Self {
            setup: cli.setup().unwrap_or_else(Setup::first_game),
            players: Seat::ALL.map(|seat| Player { name: String::new(), ..cli.person(seat) }),
        }
    }
}

fn draw(
    mut gui: ResMut<Gui>,
    mut nav: ResMut<Nav>,
    mut draft: ResMut<Draft>,
    mut settings: ResMut<Settings>,
    mut cli: ResMut<Cli>,
) {
    let mut room = gui.dialog("New game", 1180.0, 680.0);
    let mut foot = room.cut_bottom(50.0);
    let game =
        Game::new(Setup { seed: cli.seed.unwrap_or_else(platform::fresh_seed), ..draft.setup });
    let trouble = game.as_ref().err().map(|error| words::capital(&format!("{error}.")));
    if gui.button(
        foot.cut_right(220.0),
        Button { barred: trouble.clone(), ..Button::from("Start").main() },
    ) && let Ok(game) = game
    {
        nav.open(new_save(game, draft.players[..draft.setup.players.into()].to_vec()));
        cli.seed = None;
    }
    preset_list(&mut gui, room.cut_left(270.0), &mut draft.setup, &mut settings);
    room.min.x += 16.0;
    let mut row = room.cut_top(36.0);
    gui.text(row.cut_left(80.0), "Players", BOLD.color(MUTED));
    let counts = [(3, "3"), (4, "4"), (5, "5"), (6, "6")];
    draft.setup.players = gui
        .choice(row.cut_left(240.0), "Players", draft.setup.players, &counts)
        .unwrap_or(draft.setup.players);
    for (row, seat) in grid(room.cut_top(246.0), 1, 6).zip(Seat::ALL) {
        if draft.setup.seats().contains(seat) {
            seat_row(&mut gui, row, seat, &mut draft, &mut nav);
        } else {
            gui.plate(row, Color32::TRANSPARENT, RAISED);
            gui.text(row, "An empty seat", SMALL.center());
        }
    }
    gui.text(room.cut_top(24.0), "What happens to lost tokens", BOLD.color(MUTED));
    for (cell, warp) in grid(room.cut_top(104.0), 6, 1).zip(Warp::ALL) {
        let button = Button { picture: Some(warp.name()), ..Button::from(words::warp(warp)) };
        if gui.button(
            cell,
            button.named(format!("Warp {}", words::warp(warp))).on(draft.setup.warp == warp),
        ) {
            draft.setup.warp = warp;
        }
    }
    gui.text(room.cut_top(40.0), &words::TEXT.warps[&draft.setup.warp], BODY.top());
    let mut row = room.cut_top(44.0);
    if gui.button(row.cut_left(170.0), "More options") {
        nav.push(Overlay::Options);
    }
    gui.text(row, &super::options::summary(&draft.setup), SMALL.size(15.0));
    if gui.back(foot.cut_left(140.0)) {
        nav.pop();
    }
    gui.text(foot, &trouble.unwrap_or_default(), BOLD.color(DANGER).right());
}

fn preset_list(gui: &mut Gui, mut room: Rect, setup: &mut Setup, settings: &mut ResMut<Settings>) {
    for (name, blurb, preset) in presets() {
        let preset = Setup { players: setup.players, ..preset };
        if gui.button(room.cut_top(44.0), Button::from(name).on(*setup == preset)) {
            *setup = preset;
        }
        room.min.y -= 6.0;
        gui.text(room.cut_top(20.0), blurb, SMALL.size(13.0).center());
    }
    let page = gui.pages("Presets", room.cut_bottom(26.0), settings.presets.len(), 3);
    for (mut row, index) in grid(room, 1, 3).zip(page) {
        let (remove, Some(preset)) = (row.cut_right(36.0), settings.presets.get(index)) else {
            break;
        };
        if gui.button(
            row,
            Button::from(words::clipped(&preset.name, 24))
                .named(format!("Preset {index}"))
                .on(*setup == preset.setup),
        ) {
            *setup = preset.setup;
        }
        if gui.button(
            remove,
            Button::default().named(format!("Remove preset {index}")).icon(Icon::Cross),
        ) {
            settings.presets.remove(index);
        }
    }
}

fn seat_row(gui: &mut Gui, mut row: Rect, seat: Seat, draft: &mut Draft, nav: &mut Nav) {
    let player = &mut draft.players[seat];
    gui.token(seat, row.cut_left(32.0).center(), 16.0);
    gui.field(
        row.cut_left(190.0),
        &words::title(seat.name()),
        &mut player.name,
        words::LONGEST_NAME,
    );
    let alien = draft.setup.assigned[seat]
        .map_or("Alien: dealt".into(), |alien| words::title(alien.name()));
    let kinds = [
        (None, "Person"),
        (Some(Level::Easy), "Easy AI"),
        (Some(Level::Normal), "Normal AI"),
        (Some(Level::Hard), "Hard AI"),
    ];
    let last = row.cut_right(150.0);
    player.ai = gui.choice(row, seat.name(), player.ai, &kinds).unwrap_or(player.ai);
    if gui.button(last, Button::from(alien).named(format!("Alien for {seat}"))) {
        nav.push(Overlay::AlienFor(seat));
    }
}

fn assign_alien(
    mut gui: ResMut<Gui>,
    nav: ResMut<Nav>,
    mut draft: ResMut<Draft>,
    mut search: Local<String>,
    mut selected: Local<Option<Alien>>,
) {
    let (Some(Overlay::AlienFor(seat)), mut nav) = (nav.showing, nav) else { return };
    if nav.fresh {
        (*search, *selected) = (String::new(), None);
    }
    let mut room = gui.dialog(
        &format!("An alien for {}", words::Names(&draft.players).of(seat)),
        1020.0,
        640.0,
    );
    let mut foot = room.cut_bottom(46.0);
    let exhibit = |alien| {
        let mut setup = Setup {
            novas: draft.setup.novas,
            players: draft.setup.players,
            assigned: draft.setup.assigned,
            ..Setup::default()
        };
        setup.assigned[seat] = Some(alien);
        Exhibit {
            alien,
            barred: setup.validate().err().map(|error| words::capital(&format!("{error}."))),
            useful: false,
        }
    };
    let mut exhibits = Alien::ALL.map(exhibit);
    exhibits.sort_by_key(|exhibit| exhibit.alien.name());
    let picked = gui
        .gallery(room, &exhibits, *selected, &mut search, draft.setup.flares)
        .filter(|pointed| pointed.1.chosen);
    let again = picked.is_some_and(|(alien, _)| selected.replace(alien) == Some(alien));
    let confirmed = gui.button(
        foot.cut_right(200.0),
        Button::from("Take this alien").unless(selected.is_none(), "Pick an alien first."),
    );
    let dealt = gui.button(foot.cut_right(200.0), "Deal it as usual");
    if again || confirmed || dealt {
        draft.setup.assigned[seat] = selected.filter(|_| !dealt);
    }
    if gui.back(foot.cut_left(140.0)) || again || confirmed || dealt {
        nav.pop();
    }
}
