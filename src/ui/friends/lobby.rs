//! The lobby: a screen of its own until the first game begins, and then a dialog over the table.

use bevy::prelude::{App, If, IntoScheduleConfigs, Local, Res, SystemCondition, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Rect;
use warpfall_protocol::{Link, Lobby, Phase, Plan, Request};
use warpfall_rules::Player;

use super::chairs::chairs;
use super::invitation::invitation;
use crate::base::KnownTables;
use crate::base::theme::{size, style};
use crate::play::{Go, Screen, Visit};
use crate::text::friends;
use crate::ui::Layer;
use crate::ui::dialogs::{Dialog, add_dialog};
use crate::ui::draw::paragraph;
use crate::ui::exits::{Exit, Exits};
use crate::ui::gui::{DOWNWARD, Gui, LEFTWARD, RIGHTWARD, Surface};
use crate::ui::menus::{PLAYER_COUNTS, SPEEDS, SWITCH};
use crate::ui::widgets::{
    Button, Scroll, TextField, back_button, beside_back, dialog_with_footer, footer_choice, setting,
};

const INVITATION_WIDTH: f32 = 340.0;

pub fn plugin(app: &mut App) {
    let is_showing = in_state(Screen::Lobby).and_then(in_state(Dialog::None));
    app.add_systems(EguiPrimaryContextPass, draw_lobby.in_set(Layer::Screen).run_if(is_showing));
    add_dialog(app, |dialog| *dialog == Dialog::Lobby, draw_lobby);
}

/// What the lobby is drawn from, and where its presses go.
struct Room<'a, 'w> {
    lobby: &'a Lobby,
    link: Link,
    typed_name: &'a mut String,
    exits: &'a mut Exits<'w>,
}

fn draw_lobby(
    mut surface: Surface,
    visit: If<Res<Visit>>,
    known: Res<KnownTables>,
    mut exits: Exits,
    mut typed_name: Local<Option<String>>,
) {
    let Some((lobby, link)) = visit.lobby().zip(visit.invitation()) else { return };
    let typed_name = typed_name.get_or_insert_with(|| known.last_name().unwrap_or_default().into());
    let mut room = Room { lobby, link, typed_name, exits: &mut exits };
    surface.show("lobby", |gui| {
        let (footer, ()) = dialog_with_footer(gui, "The table", size::LARGE_DIALOG, |gui| {
            if gui.is_handheld() { room.in_one_column(gui) } else { room.side_by_side(gui) }
        });
        room.footer(gui, footer);
    });
}

impl Room<'_, '_> {
    fn side_by_side(&mut self, gui: &mut Gui) {
        gui.fill(RIGHTWARD(), |gui| {
            gui.strip(INVITATION_WIDTH, DOWNWARD(), |gui| {
                invitation(gui, &self.link, self.lobby, self.exits)
            });
            gui.ui.add_space(size::MARGIN);
            gui.fill(DOWNWARD(), |gui| {
                self.own_standing(gui);
                Scroll::new("Lobby").show(gui, |gui| self.seats_and_plan(gui));
            });
        });
    }

    /// Whoever opens a table has the link to show, and everyone else has used it.
    fn in_one_column(&mut self, gui: &mut Gui) {
        let is_inviting = self.lobby.is_organiser && self.lobby.phase == Phase::Gathering;
        self.own_standing(gui);
        Scroll::new("Lobby").show(gui, |gui| {
            if is_inviting {
                invitation(gui, &self.link, self.lobby, self.exits);
            }
            self.seats_and_plan(gui);
            if !is_inviting {
                invitation(gui, &self.link, self.lobby, self.exits);
            }
        });
    }

    fn own_standing(&mut self, gui: &mut Gui) {
        if self.lobby.own_seat.is_none() && self.lobby.free_seats().any() {
            gui.strip(gui.target(size::CONTROL), LEFTWARD(), |gui| self.sitting_down(gui));
        }
        let standing = friends::standing(self.lobby);
        paragraph(gui, &standing, style::SMALL);
        gui.announce("standing", &standing);
    }

    fn sitting_down(&mut self, gui: &mut Gui) {
        let beside = gui.take(size::BUTTON);
        let field = TextField::new("Your name", self.typed_name, Player::LONGEST_NAME);
        let is_submitted = field.show(gui, gui.rest().width()).is_submitted;
        let has_no_name = self.typed_name.trim().is_empty();
        let sit = Button::new("Take a seat")
            .main_if(true)
            .barred(has_no_name.then_some(friends::TYPE_A_NAME));
        let sits = sit.put(gui, beside).is_chosen || (is_submitted && !has_no_name);
        self.exits.take_if(sits, Exit::Ask(Request::Sit(self.typed_name.clone())));
    }

    fn seats_and_plan(&mut self, gui: &mut Gui) {
        chairs(gui, self.lobby, self.exits);
        if self.lobby.own_seat.is_some() {
            let moves = Button::new("Move my seat to another device").show(gui, size::CONTROL);
            self.exits.take_if(moves, Exit::Open(Dialog::MoveSeat));
        }
        paragraph(gui, &friends::plan(self.lobby), style::BODY);
        if self.lobby.is_organiser && self.lobby.phase != Phase::Playing {
            let plan = replanned(gui, self.lobby.plan);
            self.exits.take_if(plan != self.lobby.plan, Exit::Ask(Request::Replan(Box::new(plan))));
        }
    }

    fn footer(&mut self, gui: &mut Gui, footer: Rect) {
        let lobby = self.lobby;
        let nobody_plays = lobby.at_play().is_empty().then_some(friends::NOBODY_SITS);
        let start = |label, request| {
            (Button::new(label).main_if(true).barred(nobody_plays), Exit::Ask(request))
        };
        let start = match lobby.phase {
            Phase::Gathering if lobby.is_organiser => Some(start("Start", Request::Start)),
            Phase::Over if lobby.has_a_say() => Some(start("Play again", Request::PlayAgain)),
            _ => None,
        };
        let may_replan = lobby.is_organiser && lobby.phase != Phase::Playing;
        let set_up = may_replan.then(|| (Button::new("Set-up"), Exit::Go(Go::ToSetUp)));
        let chat = (Button::new("Chat"), Exit::Open(Dialog::Talk));
        let offers = start.into_iter().chain(set_up).chain([chat]).collect();
        let chosen = footer_choice(gui, beside_back(gui, footer), offers);
        chosen.into_iter().for_each(|exit| self.exits.take(exit));
        let way_out =
            if lobby.phase == Phase::Gathering { Exit::Go(Go::ToMenu) } else { Exit::Close };
        self.exits.take_if(back_button(gui, footer), way_out);
    }
}

fn replanned(gui: &mut Gui, mut plan: Plan) -> Plan {
    let players = setting(gui, "Players", plan.setup.players, &PLAYER_COUNTS);
    plan.setup.players = players.unwrap_or(plan.setup.players);
    plan.allows_hints =
        setting(gui, "Hints", plan.allows_hints, &SWITCH).unwrap_or(plan.allows_hints);
    plan.speed = setting(gui, "Animation", plan.speed, &SPEEDS).unwrap_or(plan.speed);
    plan
}
