//! Which spot is pointed at, focused or chosen. Input is matched against the spots of the frame
//! before.

mod double_press;
mod spot;

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};
use bevy_egui::{EguiInput, EguiPrimaryContextPass, PrimaryEguiContext};
use warpfall_rules::Seat;

use super::Layer;
use super::dialogs::Dialog;
use crate::base::Stage;
use crate::base::input::{Control, Device, InputContext, Pointer, Presses};
use crate::play::{Screen, Sight};
use crate::table::Clicked;
use double_press::{DoublePressGuard, Press};
pub use spot::{Role, Spot};

pub fn plugin(app: &mut App) {
    app.init_resource::<Focus>();
    app.add_systems(Update, (keep_keys_from_egui, drop_repeated_modifiers).in_set(Stage::Input));
    app.add_systems(
        EguiPrimaryContextPass,
        (steer.in_set(Layer::Begin), (settle, set_input_context).in_set(Layer::End)),
    );
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Touch {
    /// Pointed at or focused.
    pub is_hot: bool,
    pub is_chosen: bool,
}

#[derive(Resource, Default)]
pub struct Focus {
    spots: Vec<Spot>,
    /// What lay over the board in the last frame, and in this one so far.
    sheets: Vec<egui::Rect>,
    next_sheets: Vec<egui::Rect>,
    /// Barriers so far in this frame, and in all of the last. Only what is over the last one takes
    /// input.
    depth: usize,
    top: usize,
    focused: Option<String>,
    hot: Option<String>,
    /// The spot on which the pointer went down.
    pressed_on: Option<String>,
    /// The spot that a finger has asked about.
    asked_about: Option<String>,
    /// The press that falls on the hot spot in this frame.
    press: Option<Press>,
    /// Presses that came as the screen changed, and found nothing. They get one frame more.
    unheard: Vec<Press>,
    /// Whose secrets the spots may be.
    viewer: Option<Seat>,
    has_new_viewer: bool,
    guard: DoublePressGuard,
    /// The spot that was to be focused first in the last frame.
    last_main: Option<(Role, String)>,
    has_chosen: bool,
    /// A key or a gamepad moved the focus in this frame.
    has_moved: bool,
    presses: Presses,
    pub(super) pointer: Pointer,
    /// A widget wants the keyboard to itself.
    pub(super) keyboard_claim: Option<InputContext>,
    /// A text field was left with a key that also steers.
    pub(super) owed_step: Option<Control>,
}

impl Focus {
    /// What can be reached now, in the order of the Next control.
    pub fn spots(&self) -> &[Spot] {
        &self.spots
    }

    pub fn focused(&self) -> Option<&str> {
        self.focused.as_deref()
    }

    pub(super) fn focus_on(&mut self, name: &str) {
        self.focused = Some(name.into());
    }

    pub(super) fn presses(&self) -> &Presses {
        &self.presses
    }

    pub(super) fn is_on_top(&self) -> bool {
        self.depth == self.top
    }

    pub(super) fn has_moved(&self) -> bool {
        self.has_moved
    }

    /// A pointer that rests where it clicked is not asking about what lies there now.
    pub(super) fn is_resting(&self) -> bool {
        match self.presses.device {
            Device::Pointer if self.pointer.is_finger => self.asked_about != self.hot,
            Device::Pointer => self.pointer.position.is_some_and(|at| self.guard.rests_at(at)),
            _ => false,
        }
    }

    pub(super) fn is_finger_lifted(&self) -> bool {
        let is_finger = self.presses.device == Device::Pointer && self.pointer.is_finger;
        is_finger && self.pointer.pressed_at.is_none()
    }

    /// A finger can't hover, so a tap that does nothing else asks for the note.
    pub(super) fn ask_about_hot_spot(&mut self) {
        self.asked_about = self.hot.clone();
    }

    /// Makes a spot reachable, also by these controls, and tells what is being done to it.
    pub(super) fn add(&mut self, spot: Spot, shortcuts: &[Control]) -> Touch {
        let is_hot = self.is_on_top() && self.hot.as_ref() == Some(&spot.name);
        let shortcut =
            shortcuts.iter().copied().find(|&control| self.take(control)).map(Press::Control);
        let press = self.press.take_if(|_| is_hot).or(shortcut);
        let is_chosen = press.is_some_and(|press| self.guard.admits(press, &spot));
        self.has_chosen |= is_chosen && spot.role != Role::Label;
        if is_chosen && spot.role == Role::Label {
            self.ask_about_hot_spot();
        }
        self.spots.push(spot);
        Touch { is_hot, is_chosen }
    }

    /// Whether a control was pressed for what is being drawn. Only the first to ask is told.
    pub(super) fn take(&mut self, control: Control) -> bool {
        let index = self
            .presses
            .pressed
            .iter()
            .position(|&pressed| pressed == control)
            .filter(|_| self.is_on_top());
        index.map(|index| self.presses.pressed.remove(index)).is_some()
    }

    /// Puts everything drawn so far out of reach.
    pub(super) fn barrier(&mut self) {
        self.spots.clear();
        self.depth += 1;
    }

    /// Whether this point is on a sheet that lies over the board.
    pub(super) fn is_on_sheet(&self, point: Pos2) -> bool {
        self.sheets.iter().any(|sheet| sheet.contains(point))
    }

    /// Where the pointer is, if it can be reading what is being drawn.
    pub(super) fn reading_at(&self) -> Option<Pos2> {
        let reads = self.presses.device == Device::Pointer
            && (!self.pointer.is_finger || self.pointer.is_reading);
        let sheets_to_come = self.sheets.iter().skip(self.next_sheets.len());
        let is_in_view = |point: &Pos2| sheets_to_come.clone().all(|sheet| !sheet.contains(*point));
        self.pointer.position.filter(|_| reads && self.is_on_top()).filter(is_in_view)
    }

    /// Keeps the pointer, its drags and its wheel from what lies under `rect`.
    pub(super) fn cover(&mut self, name: &str, rect: egui::Rect) {
        self.add(Spot::new(name, rect, Role::Label), &[]);
        self.next_sheets.push(rect);
    }

    fn spot_at(&self, point: Pos2) -> Option<&Spot> {
        self.spots.iter().rfind(|spot| spot.reach.contains(point))
    }

    fn move_focus(&mut self) {
        let current = self.spots.iter().position(|spot| Some(&spot.name) == self.focused.as_ref());
        let mut controls =
            self.owed_step.take().into_iter().chain(self.presses.pressed.iter().copied());
        let next = controls.find_map(|control| spot::neighbour(&self.spots, current, control));
        self.has_moved = next.is_some();
        if let Some(next) = next {
            self.focused = Some(next.name.clone());
            self.guard.forget();
        }
    }

    fn follow_pointer(&mut self, is_clicked: bool) {
        let pointed_at = self.pointer.position.and_then(|point| self.spot_at(point));
        self.hot = pointed_at.map(|spot| spot.name.clone());
        // What has come under a pointer that is already down is not what it was pressed for.
        if self.pointer.just_pressed {
            (self.pressed_on, self.asked_about) = (self.hot.clone(), None);
        }
        if self.pointer.is_finger {
            // A finger that has been lifted points at nothing new.
            self.hot.take_if(|hot| Some(&*hot) != self.pressed_on.as_ref());
        }
        if self.pointer.is_reading {
            self.ask_about_hot_spot();
        }
        let is_a_click = is_clicked && self.pressed_on == self.hot;
        self.press = self.pointer.position.filter(|_| is_a_click).map(Press::Click);
    }

    fn follow_keys(&mut self) {
        self.hot = self.focused.clone();
        let is_confirmed = self.presses.pressed.contains(&Control::Confirm);
        self.press = is_confirmed.then_some(Press::Control(Control::Confirm));
    }

    /// Where the focus was in private is private too.
    fn forget_last_viewer(&mut self) {
        (self.focused, self.hot, self.asked_about, self.last_main) = (None, None, None, None);
        self.has_moved = false;
    }

    /// A spot that is drawn after a new barrier, or for a new viewer, can't take input until the
    /// next frame. Keys that steer or confirm were meant for the focus as it was, and do not wait.
    fn keep_unheard_presses(&mut self) {
        if self.is_on_top() && !self.has_new_viewer {
            return;
        }
        let click = self.press.filter(|press| matches!(press, Press::Click(_)));
        let is_a_shortcut = |control: &Control| !control.steers() && *control != Control::Confirm;
        let shortcuts = self.presses.pressed.iter().copied().filter(is_a_shortcut);
        self.unheard = shortcuts.map(Press::Control).chain(click).collect();
    }
}

fn steer(
    mut focus: ResMut<Focus>,
    (presses, pointer, time): (Res<Presses>, Res<Pointer>, Res<Time<Real>>),
    sight: Option<Sight>,
) {
    let focus = &mut *focus;
    (focus.presses, focus.pointer, focus.guard.now) =
        (presses.clone(), pointer.clone(), time.elapsed());
    (focus.top, focus.has_chosen, focus.keyboard_claim) =
        (std::mem::take(&mut focus.depth), false, None);
    focus.sheets = std::mem::take(&mut focus.next_sheets);
    let mut is_clicked = pointer.clicked;
    for press in focus.unheard.drain(..) {
        match press {
            Press::Click(_) => is_clicked |= !pointer.just_pressed,
            Press::Control(control) => focus.presses.pressed.push(control),
        }
    }
    focus.move_focus();
    if presses.device == Device::Pointer {
        focus.follow_pointer(is_clicked);
    } else {
        focus.follow_keys();
    }
    if focus.press.is_some() && focus.hot.is_some() {
        focus.focused = focus.hot.clone();
    }
    let viewer = sight.and_then(|sight| sight.viewer());
    focus.has_new_viewer = std::mem::replace(&mut focus.viewer, viewer) != viewer;
    if focus.has_new_viewer {
        focus.forget_last_viewer();
    }
    focus.spots.clear();
}

/// The focus goes to a main spot that has just appeared, and never stays on one that is gone.
fn settle(mut focus: ResMut<Focus>, mut clicks: MessageWriter<Clicked>) {
    let focus = &mut *focus;
    let main =
        focus.spots.iter().filter(|spot| spot.role <= Role::Main).min_by_key(|spot| spot.role);
    let main = main.map(|spot| (spot.role, spot.name.clone()));
    let current = focus.spots.iter().find(|spot| Some(&spot.name) == focus.focused.as_ref());
    let is_fresh = match (&main, &focus.last_main) {
        (None, _) => false,
        (Some(_), None) => true,
        (Some((role, _)), Some((last_role, _))) => role < last_role || !focus.is_on_top(),
    };
    // A button that has confirmed one answer may wait, barred, for the next.
    let has_served = |spot: &Spot| {
        spot.role > Role::Main && focus.last_main == Some((Role::Suggested, spot.name.clone()))
    };
    let has_gone_dead = current.is_some_and(|spot| spot.role == Role::Label || has_served(spot))
        && main != focus.last_main;
    if (current.is_none() || is_fresh || has_gone_dead) && focus.keyboard_claim.is_none() {
        focus.focused = main.clone().map(|(_, name)| name);
    }
    focus.last_main = main;
    focus.keep_unheard_presses();
    if focus.has_chosen {
        clicks.write(Clicked);
    }
}

fn set_input_context(
    focus: Res<Focus>,
    screen: Res<State<Screen>>,
    dialog: Res<State<Dialog>>,
    mut context: ResMut<InputContext>,
) {
    let is_at_table = *screen == Screen::Table && *dialog == Dialog::None;
    context.set_if_neq(focus.keyboard_claim.unwrap_or(if is_at_table {
        InputContext::Table
    } else {
        InputContext::Menus
    }));
}

/// Unless a field is being typed in, keys are controls, and egui must not steer by them too.
fn keep_keys_from_egui(
    context: Res<InputContext>,
    mut input: Single<&mut EguiInput, With<PrimaryEguiContext>>,
) {
    if *context != InputContext::Typing {
        input.events.retain(|event| {
            !matches!(event, egui::Event::Key { pressed: true, .. } | egui::Event::Text(_))
        });
    }
}

/// bevy_egui reports the modifier keys in every frame, and egui answers any report by asking for
/// another frame, so the game would never rest.
fn drop_repeated_modifiers(
    mut input: Single<&mut EguiInput, With<PrimaryEguiContext>>,
    mut last: Local<egui::Modifiers>,
) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(held) => std::mem::replace(&mut *last, held) != held,
        _ => true,
    });
}
