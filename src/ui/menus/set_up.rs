//! Setting up a game: presets first, then the seats and the Warp.

use bevy::prelude::{
    App, DetectChanges, IntoScheduleConfigs, Local, MessageWriter, Res, State, SystemCondition,
    in_state,
};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Color32;
use warpfall_rules::{Alien, Level, Seat, Setup, Warp};

use super::draft::{Draft, EditDraft};
use super::presets::built_in;
use crate::base::Settings;
use crate::base::theme::{color, size, style};
use crate::play::{Go, Screen};
use crate::text::{self, Names, TEXT, menus};
use crate::ui::Layer;
use crate::ui::dialogs::{Dialog, Doubt, Navigate, add_dialog};
use crate::ui::draw::{Icon, label, label_rest, plate, token, write, write_from_top};
use crate::ui::gui::{DOWNWARD, Gui, LEFTWARD, RIGHTWARD, Surface};
use crate::ui::widgets::{
    Button, Exhibit, Gallery, Scroll, TextField, back_button, choice, dialog_with_footer,
};

const WARP_TILE: f32 = 104.0;
const PLAYER_COUNTS: [(u8, &str); 4] = [(3, "3"), (4, "4"), (5, "5"), (6, "6")];
const KINDS: [(Option<Level>, &str); 4] = [
    (None, "Person"),
    (Some(Level::Easy), "Easy AI"),
    (Some(Level::Normal), "Normal AI"),
    (Some(Level::Hard), "Hard AI"),
];

pub fn plugin(app: &mut App) {
    let is_showing = in_state(Screen::SetUp).and_then(in_state(Dialog::None));
    app.add_systems(EguiPrimaryContextPass, draw_set_up.in_set(Layer::Screen).run_if(is_showing));
    add_dialog(app, |dialog| matches!(dialog, Dialog::AlienFor(_)), assign_alien);
}

fn draw_set_up(
    mut surface: Surface,
    (draft, settings): (Res<Draft>, Res<Settings>),
    mut edits: MessageWriter<EditDraft>,
    mut go: MessageWriter<Go>,
    mut navigate: MessageWriter<Navigate>,
) {
    let mut open = |dialog| _ = navigate.write(Navigate::Open(dialog));
    surface.show("set-up", |gui| {
        let (footer, ()) = dialog_with_footer(gui, "New game", size::LARGE_DIALOG, |gui| {
            draft.edit(&mut edits, |draft| {
                gui.fill(RIGHTWARD(), |gui| {
                    gui.strip(size::SIDEBAR, DOWNWARD(), |gui| {
                        presets(gui, draft, &settings, &mut open)
                    });
                    gui.ui.add_space(size::MARGIN);
                    gui.fill(DOWNWARD(), |gui| {
                        seats(gui, draft, &mut open);
                        warps(gui, &mut draft.setup);
                        gui.strip(size::CONTROL, RIGHTWARD(), |gui| {
                            if Button::new("More options").show(gui, size::WIDE_BUTTON) {
                                open(Dialog::Options);
                            }
                            label_rest(gui, &menus::summary(&draft.setup), style::SMALL);
                        });
                    });
                });
            });
        });
        gui.within(footer.with_min_x(footer.left() + size::WIDE_BUTTON), LEFTWARD(), |gui| {
            if Button::new("Start")
                .main_if(true)
                .barred(draft.trouble())
                .show(gui, size::WIDE_BUTTON)
            {
                go.write(draft.start());
            }
            label_rest(
                gui,
                &draft.trouble().unwrap_or_default(),
                style::BOLD.color(color::DANGER).right(),
            );
        });
        if back_button(gui, footer) {
            go.write(Go::ToMenu);
        }
    });
}

fn presets(gui: &mut Gui, draft: &mut Draft, settings: &Settings, open: &mut impl FnMut(Dialog)) {
    for preset in built_in() {
        let setup = draft.with_preset(preset.setup);
        if Button::new(preset.name).on(draft.setup == setup).show(gui, size::CONTROL) {
            draft.setup = setup;
        }
        label(gui, size::TAG, preset.blurb, style::SMALL.center());
    }
    gui.ui.add_space(size::GAP);
    Scroll::new("Presets").show(gui, |gui| {
        for (index, preset) in settings.presets.iter().enumerate() {
            gui.strip(size::CONTROL, LEFTWARD(), |gui| {
                let remove = gui.take(size::CONTROL);
                let has_aliens = preset.setup.assigned.iter().any(Option::is_some);
                let setup = Setup {
                    assigned: if has_aliens { preset.setup.assigned } else { draft.setup.assigned },
                    ..preset.setup
                };
                let button =
                    Button::new(text::clipped(&preset.name, super::options::LONGEST_PRESET_NAME))
                        .named(format!("Preset {index}"));
                if button.on(draft.setup == setup).put(gui, gui.rest()).is_chosen {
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
    });
}

fn seats(gui: &mut Gui, draft: &mut Draft, open: &mut impl FnMut(Dialog)) {
    gui.strip(size::SMALL_CONTROL, RIGHTWARD(), |gui| {
        label(gui, size::NARROW_BUTTON, "Players", style::BOLD.color(color::MUTED));
        let chosen = gui.strip(size::FIELD, RIGHTWARD(), |gui| {
            choice(gui, "Players", draft.setup.players, &PLAYER_COUNTS)
        });
        draft.setup.players = chosen.unwrap_or(draft.setup.players);
        let is_shared = draft.seated().iter().filter(|player| player.ai.is_none()).count() > 1;
        let button = Button::new("Open hands")
            .on(draft.open_hands && is_shared)
            .explained(menus::OPEN_HANDS);
        draft.open_hands ^= gui.fill(LEFTWARD(), |gui| {
            button
                .barred((!is_shared).then_some(menus::OPEN_HANDS_NEED_TWO))
                .show(gui, size::CAPTION)
        });
    });
    for seat in Seat::ALL {
        let row = gui.take(size::SMALL_CONTROL);
        if draft.setup.seats().contains(seat) {
            gui.within(row, RIGHTWARD(), |gui| seat_row(gui, seat, draft, open));
        } else {
            plate(gui, row, Color32::TRANSPARENT, color::RAISED);
            write(gui, row, "An empty seat", style::SMALL.center());
        }
    }
}

fn seat_row(gui: &mut Gui, seat: Seat, draft: &mut Draft, open: &mut impl FnMut(Dialog)) {
    let (player, picture) = (&mut draft.players[seat], gui.take(size::SMALL_CONTROL));
    token(gui, seat, picture.center(), size::LARGE_ICON);
    TextField::new(&text::title(seat.name()), &mut player.name, text::LONGEST_NAME)
        .show(gui, size::WIDE_BUTTON);
    gui.fill(LEFTWARD(), |gui| {
        let last = gui.take(size::CAPTION);
        player.ai = gui
            .fill(RIGHTWARD(), |gui| choice(gui, seat.name(), player.ai, &KINDS))
            .unwrap_or(player.ai);
        let alien = draft.setup.assigned[seat]
            .map_or("Alien: dealt".into(), |alien| text::title(alien.name()));
        if Button::new(alien).named(format!("Alien for {seat}")).put(gui, last).is_chosen {
            open(Dialog::AlienFor(seat));
        }
    });
}

fn warps(gui: &mut Gui, setup: &mut Setup) {
    label(gui, size::SMALL_CONTROL, "What happens to lost tokens", style::BOLD.color(color::MUTED));
    let tiles = gui.strip(WARP_TILE, RIGHTWARD(), |gui| gui.share_out(Warp::ALL.len()));
    for (tile, warp) in tiles.into_iter().zip(Warp::ALL) {
        let button = Button::new(text::warp(warp))
            .picture(warp.name())
            .named(format!("Warp {}", text::warp(warp)));
        if button.on(setup.warp == warp).put(gui, tile).is_chosen {
            setup.warp = warp;
        }
    }
    let about = gui.take(size::LARGE_CONTROL);
    write_from_top(gui, about, &TEXT.warps[&setup.warp], style::BODY);
}

fn exhibit(setup: &Setup, seat: Seat, alien: Alien) -> Exhibit {
    // Other options may be at odds too; only this alien's own trouble is told here.
    let mut trial = Setup {
        novas: setup.novas,
        players: setup.players,
        assigned: setup.assigned,
        ..Setup::default()
    };
    trial.assigned[seat] = Some(alien);
    Exhibit { alien, barred: trial.validate().err().map(text::sentence), is_useful: false }
}

#[derive(Default)]
struct AlienChoice {
    search: String,
    selected: Option<Alien>,
}

fn assign_alien(
    mut surface: Surface,
    (draft, dialog): (Res<Draft>, Res<State<Dialog>>),
    mut edits: MessageWriter<EditDraft>,
    mut navigate: MessageWriter<Navigate>,
    mut choice: Local<AlienChoice>,
) {
    let Dialog::AlienFor(seat) = *dialog.get() else { return };
    if dialog.is_changed() {
        *choice = AlienChoice::default();
    }
    let AlienChoice { search, selected } = &mut *choice;
    let mut exhibits = Alien::ALL.map(|alien| exhibit(&draft.setup, seat, alien));
    exhibits.sort_by_key(|exhibit| exhibit.alien.name());
    surface.show("alien", |gui| {
        let gallery = Gallery {
            exhibits: &exhibits,
            selected: *selected,
            search,
            shows_flares: draft.setup.flares,
        };
        let title = format!("An alien for {}", Names(&draft.players).of(seat));
        let (footer, pointed) =
            dialog_with_footer(gui, &title, size::LARGE_DIALOG, |gui| gallery.show(gui));
        let is_picked_again = pointed.is_some_and(|(alien, touch)| {
            touch.is_chosen && selected.replace(alien) == Some(alien)
        });
        let (is_taken, is_dealt) = gui.within(footer, LEFTWARD(), |gui| {
            let take = Button::new("Take this alien")
                .barred(selected.is_none().then_some(menus::PICK_AN_ALIEN));
            (
                take.show(gui, size::WIDE_BUTTON) || is_picked_again,
                Button::new("Deal it as usual").show(gui, size::WIDE_BUTTON),
            )
        });
        if is_taken || is_dealt {
            draft.edit(&mut edits, |draft| {
                draft.setup.assigned[seat] = selected.filter(|_| is_taken)
            });
        }
        if back_button(gui, footer) || is_taken || is_dealt {
            navigate.write(Navigate::Close);
        }
    });
}
