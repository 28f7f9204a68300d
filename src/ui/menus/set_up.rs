//! Setting up a game: presets first, then the seats and the Warp. For a table on a server, who sits
//! where is the lobby's business.

use bevy::prelude::{App, IntoScheduleConfigs, MessageWriter, Res, SystemCondition, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Color32, Rect, Vec2, vec2};
use warpfall_protocol::{Chair, Lobby, Refusal, Request};
use warpfall_rules::{Character, Level, Player, Seat, Setup, Warp};

use super::draft::{Draft, EditDraft};
use super::presets::{BuiltIn, built_in};
use crate::base::Settings;
use crate::base::theme::{color, size, style};
use crate::play::{Go, Screen, Visit};
use crate::text::{self, TEXT, friends, menus};
use crate::ui::Layer;
use crate::ui::dialogs::{Dialog, Doubt};
use crate::ui::draw::{
    Icon, label, label_rest, paragraph, plate, token, write, write_elided, write_from_top,
};
use crate::ui::exits::{Exit, Exits};
use crate::ui::gui::{DOWNWARD, Gui, LEFTWARD, RIGHTWARD, Surface};
use crate::ui::widgets::{
    Button, Scroll, TextField, back_button, beside_back, choice, dialog_with_footer, setting,
};

const WARP_TILE: Vec2 = vec2(96.0, 104.0);
const PRESET_TILE: Vec2 = vec2(100.0, size::FINGER);
pub const PLAYER_COUNTS: [(u8, &str); 4] = [(3, "3"), (4, "4"), (5, "5"), (6, "6")];
const KINDS: [(Option<Level>, &str); 4] = [
    (None, "Person"),
    (Some(Level::Easy), "Easy AI"),
    (Some(Level::Normal), "Normal AI"),
    (Some(Level::Hard), "Hard AI"),
];

pub fn plugin(app: &mut App) {
    let is_showing = in_state(Screen::SetUp).and_then(in_state(Dialog::None));
    app.add_systems(EguiPrimaryContextPass, draw_set_up.in_set(Layer::Screen).run_if(is_showing));
}

fn draw_set_up(
    mut surface: Surface,
    (draft, settings): (Res<Draft>, Res<Settings>),
    visit: Option<Res<Visit>>,
    mut edits: MessageWriter<EditDraft>,
    mut exits: Exits,
) {
    let lobby = visit.as_ref().and_then(|visit| visit.lobby());
    let (title, deed, way_back) = match lobby {
        Some(_) => ("The table's game", "Use this set-up", Go::BackToTable),
        None => ("New game", "Start", Go::ToMenu),
    };
    surface.show("set-up", |gui| {
        let (footer, ()) = dialog_with_footer(gui, title, size::LARGE_DIALOG, |gui| {
            let lay_out = if gui.is_handheld() { in_one_column } else { side_by_side };
            let mut open = |dialog| exits.take(Exit::Open(dialog));
            draft.edit(&mut edits, |draft| lay_out(gui, draft, &settings, lobby, &mut open));
        });
        gui.within(beside_back(gui, footer), LEFTWARD(), |gui| {
            let trouble = trouble(&draft, lobby);
            if Button::new(deed).main_if(true).barred(trouble.clone()).show(gui, size::WIDE_BUTTON)
            {
                take_the_draft(&draft, lobby, &mut exits);
            }
            if let Some(trouble) = trouble.filter(|_| !gui.is_handheld()) {
                label_rest(gui, &trouble, style::BOLD.color(color::DANGER).right());
            }
        });
        exits.take_if(back_button(gui, footer), Exit::Go(way_back));
    });
}

fn trouble(draft: &Draft, lobby: Option<&Lobby>) -> Option<String> {
    let Some(lobby) = lobby else { return draft.trouble() };
    let people = lobby.at_play() | lobby.with_stand_ins();
    let has_too_few_seats = people.len() > draft.setup.seats().len();
    draft.refusal().or(has_too_few_seats.then(|| text::sentence(Refusal::TooFewSeats)))
}

fn take_the_draft(draft: &Draft, lobby: Option<&Lobby>, exits: &mut Exits) {
    let Some(lobby) = lobby else { return exits.take(Exit::Go(draft.start())) };
    exits.take(Exit::Ask(Request::Replan(Box::new(draft.in_place_of(lobby.plan)))));
    exits.take(Exit::Go(Go::BackToTable));
}

type Open<'a> = &'a mut dyn FnMut(Dialog);

fn side_by_side(
    gui: &mut Gui,
    draft: &mut Draft,
    settings: &Settings,
    lobby: Option<&Lobby>,
    open: Open,
) {
    gui.fill(RIGHTWARD(), |gui| {
        gui.strip(size::SIDEBAR, DOWNWARD(), |gui| {
            for preset in built_in() {
                let cell = gui.take(size::CONTROL);
                built_in_preset(gui, cell, &preset, draft);
                label(gui, size::TAG, preset.blurb, style::SMALL.center());
            }
            gui.ui.add_space(size::GAP);
            Scroll::new("Presets").show(gui, |gui| own_presets(gui, draft, settings, open));
        });
        gui.ui.add_space(size::MARGIN);
        gui.fill(DOWNWARD(), |gui| {
            seats(gui, draft, lobby, open);
            warps(gui, &mut draft.setup);
            let about = gui.take(size::LARGE_CONTROL);
            write_from_top(gui, about, &TEXT.warps[&draft.setup.warp], style::BODY);
            gui.strip(size::CONTROL, RIGHTWARD(), |gui| {
                more_options(gui, size::CAPTION, lobby, open);
                label_rest(gui, &menus::summary(&draft.setup), style::SMALL);
            });
        });
    });
}

fn in_one_column(
    gui: &mut Gui,
    draft: &mut Draft,
    settings: &Settings,
    lobby: Option<&Lobby>,
    open: Open,
) {
    paragraph(
        gui,
        &trouble(draft, lobby).unwrap_or_default(),
        style::SMALL_BOLD.color(color::DANGER),
    );
    Scroll::new("Set-up").show(gui, |gui| {
        for (cell, preset) in gui.tiles(built_in().len(), PRESET_TILE).into_iter().zip(built_in()) {
            built_in_preset(gui, cell, &preset, draft);
        }
        own_presets(gui, draft, settings, open);
        paragraph(gui, &menus::summary(&draft.setup), style::SMALL);
        choose_aliens(gui, size::FINGER, open);
        more_options(gui, size::FINGER, lobby, open);
        let players = setting(gui, "Players", draft.setup.players, &PLAYER_COUNTS);
        draft.setup.players = players.unwrap_or(draft.setup.players);
        for seat in draft.setup.seats() {
            gui.ui.add_space(size::TIGHT);
            gui.strip(size::FINGER, LEFTWARD(), |gui| {
                let cell = gui.take(size::BUTTON);
                gui.fill(RIGHTWARD(), |gui| {
                    name(gui, seat, draft, lobby, gui.rest().width() - size::CONTROL, open)
                });
                alien(gui, cell, seat, draft, open);
            });
            if lobby.is_none() {
                gui.strip(size::FINGER, RIGHTWARD(), |gui| kind(gui, seat, draft));
            }
        }
        gui.ui.add_space(size::TIGHT);
        if lobby.is_none() {
            open_hands(gui, size::FINGER, draft);
        }
        warps(gui, &mut draft.setup);
        paragraph(gui, &TEXT.warps[&draft.setup.warp], style::BODY);
    });
}

fn choose_aliens(gui: &mut Gui, length: f32, open: Open) {
    if Button::new("Choose aliens").show(gui, length) {
        open(Dialog::AliensInPlay);
    }
}

fn more_options(gui: &mut Gui, length: f32, lobby: Option<&Lobby>, open: Open) {
    if Button::new("More options").show(gui, length) {
        open(Dialog::Options);
    }
    if lobby.is_none() && Button::new("Enter a code").show(gui, length) {
        open(Dialog::Code);
    }
}

fn built_in_preset(gui: &mut Gui, cell: Rect, preset: &BuiltIn, draft: &mut Draft) {
    let setup = draft.with_preset(preset.setup);
    let is_on = draft.setup == setup;
    if Button::new(preset.name).on(is_on).put(gui, cell).is_chosen {
        draft.setup = setup;
    }
}

fn own_presets(gui: &mut Gui, draft: &mut Draft, settings: &Settings, open: Open) {
    for (index, preset) in settings.presets.iter().enumerate() {
        gui.strip(gui.target(size::CONTROL), LEFTWARD(), |gui| {
            let remove = gui.take(gui.target(size::CONTROL));
            let has_aliens = preset.setup.assigned.iter().any(Option::is_some);
            let setup = Setup {
                assigned: if has_aliens { preset.setup.assigned } else { draft.setup.assigned },
                ..preset.setup.with_newest_roster()
            };
            let button =
                Button::new(text::clipped(&preset.name, super::options::LONGEST_PRESET_NAME))
                    .named(format!("Preset {index}"));
            let is_on = draft.setup == setup;
            if button.on(is_on).put(gui, gui.rest()).is_chosen {
                draft.setup = setup;
            }
            if Button::new("")
                .icon(Icon::Cross)
                .named(format!("Remove preset {index}"))
                .put(gui, remove)
                .is_chosen
            {
                open(Dialog::Confirm(Doubt::about_deleting(preset)));
            }
        });
    }
}

fn seats(gui: &mut Gui, draft: &mut Draft, lobby: Option<&Lobby>, open: Open) {
    gui.strip(size::SMALL_CONTROL, RIGHTWARD(), |gui| {
        label(gui, size::NARROW_BUTTON, "Players", style::BOLD.color(color::MUTED));
        let chosen = gui.strip(size::FIELD, RIGHTWARD(), |gui| {
            choice(gui, "Players", draft.setup.players, &PLAYER_COUNTS)
        });
        draft.setup.players = chosen.unwrap_or(draft.setup.players);
        gui.fill(LEFTWARD(), |gui| {
            choose_aliens(gui, size::CAPTION, open);
            if lobby.is_none() {
                open_hands(gui, size::CAPTION, draft);
            }
        });
    });
    for seat in Seat::ALL {
        let row = gui.take(size::SMALL_CONTROL);
        if draft.setup.seats().contains(seat) {
            gui.within(row, RIGHTWARD(), |gui| {
                name(gui, seat, draft, lobby, size::WIDE_BUTTON, open);
                gui.fill(LEFTWARD(), |gui| {
                    let cell = gui.take(size::CAPTION);
                    if lobby.is_none() {
                        gui.fill(RIGHTWARD(), |gui| kind(gui, seat, draft));
                    }
                    alien(gui, cell, seat, draft, open);
                });
            });
        } else {
            plate(gui, row, Color32::TRANSPARENT, color::RAISED);
            write(gui, row, "An empty seat", style::SMALL.center());
        }
    }
}

fn open_hands(gui: &mut Gui, length: f32, draft: &mut Draft) {
    let is_shared = draft.seated().iter().filter(|player| player.ai.is_none()).count() > 1;
    draft.open_hands ^= Button::new("Open hands")
        .on(draft.open_hands && is_shared)
        .explained(menus::OPEN_HANDS)
        .barred((!is_shared).then_some(menus::OPEN_HANDS_NEED_TWO))
        .show(gui, length);
}

fn name(
    gui: &mut Gui,
    seat: Seat,
    draft: &mut Draft,
    lobby: Option<&Lobby>,
    width: f32,
    open: Open,
) {
    let picture = gui.take(size::SMALL_CONTROL);
    token(gui, seat, picture.center(), size::LARGE_ICON);
    if let Some(lobby) = lobby {
        let room = gui.take(width);
        match lobby.chair(seat).and_then(Chair::name) {
            Some(_) => _ = write_elided(gui, room, &friends::chair_name(lobby, seat), style::BOLD),
            None => {
                rival(gui, room, seat, draft.players[seat].character.map(Character::title), open)
            }
        }
        return;
    }
    let partner = draft.partner_of(seat);
    let beside = partner.as_ref().map_or(0.0, |_| size::NARROW_BUTTON + size::GAP);
    let width = if gui.is_handheld() { width - beside } else { width };
    if draft.players[seat].ai.is_some() {
        let room = gui.take(width);
        rival(gui, room, seat, draft.name_of_rival(seat), open);
    } else {
        TextField::new(
            &text::title(seat.name()),
            &mut draft.players[seat].name,
            Player::LONGEST_NAME,
        )
        .show(gui, width);
    }
    if let Some(partner) = partner {
        let room = gui.take(size::NARROW_BUTTON);
        write_elided(gui, room, &menus::partner(&partner), style::SMALL);
    }
}

fn rival(gui: &mut Gui, cell: Rect, seat: Seat, name: Option<String>, open: Open) {
    let button =
        Button::new(name.unwrap_or("Rival: dealt".into())).named(format!("Rival for {seat}"));
    if button.put(gui, cell).is_chosen {
        open(Dialog::RivalFor(seat));
    }
}

fn kind(gui: &mut Gui, seat: Seat, draft: &mut Draft) {
    let player = &mut draft.players[seat];
    player.ai = choice(gui, seat.name(), player.ai, &KINDS).unwrap_or(player.ai);
}

fn alien(gui: &mut Gui, cell: Rect, seat: Seat, draft: &Draft, open: Open) {
    let alien =
        draft.setup.assigned[seat].map_or("Alien: dealt".into(), |alien| text::title(alien.name()));
    if Button::new(alien).named(format!("Alien for {seat}")).put(gui, cell).is_chosen {
        open(Dialog::AlienFor(seat));
    }
}

fn warps(gui: &mut Gui, setup: &mut Setup) {
    label(gui, size::SMALL_CONTROL, "What happens to lost tokens", style::BOLD.color(color::MUTED));
    for (tile, warp) in gui.tiles(Warp::ALL.len(), WARP_TILE).into_iter().zip(Warp::ALL) {
        let button = Button::new(text::warp(warp))
            .picture(warp.name())
            .named(format!("Warp {}", text::warp(warp)));
        if button.on(setup.warp == warp).put(gui, tile).is_chosen {
            setup.warp = warp;
        }
    }
}
