//! The options behind the presets.

use bevy::prelude::{App, Local, MessageWriter, Res};
use warpfall_rules::{AlienSet, Dealing, Expansion, HouseRule, NovaEffect, Setup};

use super::draft::{Draft, EditDraft};
use crate::base::settings::Preset;
use crate::base::theme::{color, size, style};
use crate::base::{Notice, Settings, SettingsChange};
use crate::text::{self, TEXT, menus};
use crate::ui::dialogs::{Dialog, Navigate, add_dialog};
use crate::ui::draw::{paragraph, write_from_top};
use crate::ui::gui::{Gui, LEFTWARD, Surface};
use crate::ui::widgets::{
    Button, TextField, back_button, captioned, captioned_cells, captioned_cells_for, column,
    dialog_with_footer, setting,
};

pub const LONGEST_PRESET_NAME: usize = 24;
const TOGGLES_IN_A_ROW: usize = 5;
const DEALINGS: [(Dealing, &str); 3] = [
    (Dealing::Draft, "Two, keep one"),
    (Dealing::Pick, "Free pick"),
    (Dealing::Random, "At random"),
];
const NOVA_COUNTS: [(u8, &str); 4] = [(0, "None"), (1, "One"), (2, "Two"), (3, "Three")];

pub fn plugin(app: &mut App) {
    add_dialog(app, |dialog| *dialog == Dialog::Options, draw_options);
}

fn draw_options(
    mut surface: Surface,
    (draft, settings): (Res<Draft>, Res<Settings>),
    (mut edits, mut changes): (MessageWriter<EditDraft>, MessageWriter<SettingsChange>),
    (mut navigate, mut notices): (MessageWriter<Navigate>, MessageWriter<Notice>),
    mut typed_name: Local<String>,
) {
    let trouble = draft.refusal();
    let is_taken = |name: &String| settings.presets.iter().any(|preset| preset.name == *name);
    let unnamed = || (1..).map(|number| format!("My preset {number}")).find(|name| !is_taken(name));
    let name = Some(typed_name.trim().to_string())
        .filter(|name| !name.is_empty())
        .or_else(unnamed)
        .unwrap_or_default();
    surface.show("options", |gui| {
        let (footer, ()) = dialog_with_footer(gui, "Options", size::LARGE_DIALOG, |gui| {
            column(gui, "Options", |gui| {
                draft.edit(&mut edits, |draft| {
                    aliens_and_expansions(gui, &mut draft.setup);
                    house_rules(gui, draft);
                    gui.ui.add_space(size::MARGIN);
                    novas(gui, &mut draft.setup);
                    if draft.setup.novas > 0 && draft.setup.nova_effect == NovaEffect::Power {
                        paragraph(gui, menus::TAMING_NOVAS, style::SMALL);
                    }
                });
                paragraph(
                    gui,
                    trouble.as_deref().unwrap_or_default(),
                    style::BOLD.color(color::DANGER).center(),
                );
                if gui.is_handheld() {
                    name_field(&mut typed_name).show(gui, size::FINGER);
                }
            })
        });
        gui.within(footer, LEFTWARD(), |gui| {
            let barred = trouble.or(is_taken(&name).then(|| menus::preset_name_is_taken(&name)));
            if Button::new("Save as a preset").barred(barred).show(gui, size::WIDE_BUTTON) {
                notices.write(Notice::PresetSaved(name.clone()));
                changes.write(SettingsChange::SavePreset(Preset { name, setup: draft.setup }));
                typed_name.clear();
            }
            if !gui.is_handheld() {
                name_field(&mut typed_name).show(gui, size::FIELD);
            }
        });
        if back_button(gui, footer) {
            navigate.write(Navigate::Close);
        }
    });
}

fn name_field(name: &mut String) -> TextField<'_> {
    TextField::new("Name of the preset", name, LONGEST_PRESET_NAME)
}

fn aliens_and_expansions(gui: &mut Gui, setup: &mut Setup) {
    let all = format!("All {}", setup.roster.aliens().len());
    let sets = [
        (AlienSet::EMPTY, "None"),
        (Setup::first_game().aliens, "First six"),
        (AlienSet::CORE, "Core sixteen"),
        (setup.roster.aliens(), &all),
    ];
    setup.aliens = setting(gui, "Aliens", setup.aliens, &sets).unwrap_or(setup.aliens);
    setup.dealing = setting(gui, "Dealing", setup.dealing, &DEALINGS).unwrap_or(setup.dealing);
    let about = |expansion| TEXT.expansions[&expansion].as_str();
    toggles(
        gui,
        "Expansions",
        [
            (&mut setup.reverse_cones, "Reverse cones", about(Expansion::ReverseCones)),
            (&mut setup.flares, "Flares", about(Expansion::Flares)),
            (&mut setup.kept_flares, "Kept Flares", menus::KEPT_FLARES),
            (&mut setup.lucre, "Lucre", about(Expansion::Lucre)),
            (&mut setup.moons, "Moons", about(Expansion::Moons)),
        ],
    );
    toggles(
        gui,
        "More cards",
        [
            (&mut setup.reinforcements, "Reinforcements", about(Expansion::Reinforcements)),
            (&mut setup.kickers, "Kickers", about(Expansion::Kickers)),
            (&mut setup.comets, "Comets", about(Expansion::Comets)),
        ],
    );
}

fn house_rules(gui: &mut Gui, draft: &mut Draft) {
    for (cell, rule) in
        captioned_cells(gui, "House rules", HouseRule::ALL.len()).into_iter().zip(HouseRule::ALL)
    {
        let button =
            Button::new(menus::house_rule(rule)).on(draft.setup.house_rules.contains(rule));
        if button.explained(&TEXT.house_rules[&rule]).put(gui, cell).is_chosen {
            draft.toggle(rule);
        }
    }
}

fn novas(gui: &mut Gui, setup: &mut Setup) {
    setup.novas = setting(gui, "Novas each", setup.novas, &NOVA_COUNTS).unwrap_or(setup.novas);
    let names = NovaEffect::ALL.map(|effect| text::title(effect.name()));
    let effects = NovaEffect::ALL.map(|effect| (effect, names[effect.index()].as_str()));
    setup.nova_effect =
        setting(gui, "A Nova gives", setup.nova_effect, &effects).unwrap_or(setup.nova_effect);
    let about = &TEXT.nova_effects[&setup.nova_effect];
    if gui.is_handheld() {
        paragraph(gui, about, style::BODY);
    } else {
        captioned(gui, "", |gui| write_from_top(gui, gui.rest(), about, style::BODY));
    }
    toggles(
        gui,
        "Nova options",
        [
            (&mut setup.nova_pool, "Pool", menus::NOVA_POOL),
            (&mut setup.praw_curse, "Praw curse", menus::PRAW_CURSE),
        ],
    );
}

fn toggles<const N: usize>(gui: &mut Gui, caption: &str, options: [(&mut bool, &str, &str); N]) {
    let words = options.iter().flat_map(|(_, label, _)| label.split(' '));
    let longest_word = words.max_by_key(|word| word.len()).unwrap_or_default();
    let count = if gui.is_handheld() { N } else { TOGGLES_IN_A_ROW };
    let cells = captioned_cells_for(gui, caption, count, longest_word);
    for (cell, (is_on, label, about)) in cells.into_iter().zip(options) {
        *is_on ^= Button::new(label).on(*is_on).explained(about).put(gui, cell).is_chosen;
    }
}
