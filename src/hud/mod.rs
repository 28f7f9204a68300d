//! What is drawn over and around the table, and how a person answers a prompt there.

mod board;
mod deal;
mod duel;
mod end;
mod flights;
mod hand;
mod log;
mod pickers;
mod plaques;
mod prompt;
mod replay;
mod stage;
mod tools;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use warpfall_rules::{Action, Prompt, Seat, Source, View};

use crate::gui::{Gui, Layer};
use crate::input::Control;
use crate::screens::{Nav, Overlay};
use crate::session::{Mode, Session, Wish};
use crate::settings::{Ask, Settings};
use crate::table::{Layout, Motion};
use crate::words::Names;
use stage::Stage;

pub fn plugin(app: &mut App) {
    app.add_plugins(stage::plugin);
    app.add_systems(
        EguiPrimaryContextPass,
        (draw, end::draw).chain().in_set(Layer::Screen).run_if(resource_exists::<Session>),
    );
}

/// What a person asked for in this frame.
enum Intent {
    Answer(Action),
    /// Pass, and never stop for these again.
    Mute(Vec<Source>),
    Undo,
    Hint,
    Skip,
    Wish(Seat, Wish),
    Hold(Option<Seat>),
    Open(Overlay),
    NextTip,
    Replay(replay::Command),
}

struct Hud<'a> {
    gui: &'a mut Gui,
    stage: &'a mut Stage,
    session: &'a Session,
    layout: &'a Layout,
    motion: &'a Motion,
    view: View<'a>,
    names: Names<'a>,
    /// The prompt, unless it is behind the curtain.
    prompt: Option<&'a Prompt>,
    /// The answers that have no place on the screen yet. What is left at the end becomes buttons.
    unplaced: Vec<Action>,
    /// The answer that is pointed at.
    hot: Option<Action>,
    peeking: bool,
    intent: Option<Intent>,
}

impl Hud<'_> {
    /// Takes charge of showing `action`, if it is on offer.
    fn place(&mut self, action: Action) -> Option<Action> {
        self.unplaced
            .iter()
            .position(|&offered| offered == action)
            .map(|at| self.unplaced.remove(at))
    }

    fn respond(&mut self, touch: crate::gui::Touch, action: Action) {
        if touch.hot {
            self.hot = Some(action);
        }
        if touch.chosen {
            self.intent = Some(Intent::Answer(action));
        }
    }

    /// A card is picked up first, and played by picking it again.
    fn select(&mut self, touch: crate::gui::Touch, action: Action) {
        let again = touch.chosen && self.stage.selected.replace(action) == Some(action);
        self.respond(crate::gui::Touch { chosen: again, ..touch }, action);
    }

    fn draw(&mut self) {
        self.board();
        self.plaques();
        self.banner();
        self.showdown();
        self.deal();
        self.pickers();
        self.duel();
        let mut side = self.layout.side.with_min_y(self.layout.duel().bottom() + 8.0);
        if matches!(self.session.mode, Mode::Replay(_)) {
            self.replay();
        } else {
            self.hand();
            self.prompt_bar();
        }
        self.coach(&mut side);
        self.log(side);
        self.tools();
        self.flights();
        self.curtain();
    }
}

fn draw(
    mut gui: ResMut<Gui>,
    mut stage: ResMut<Stage>,
    mut session: ResMut<Session>,
    layout: Res<Layout>,
    motion: Res<Motion>,
    mut nav: ResMut<Nav>,
    mut settings: ResMut<Settings>,
) {
    let mut hud = Hud {
        peeking: gui.input.held.contains(&Control::Peek),
        gui: &mut gui,
        stage: &mut stage,
        session: &session,
        layout: &layout,
        motion: &motion,
        view: session.view(),
        names: session.names(),
        prompt: session.asked().filter(|_| session.curtain().is_none()),
        unplaced: session.offered(),
        hot: None,
        intent: None,
    };
    hud.draw();
    let Hud { intent, peeking, .. } = hud;
    // A peek ends with the decision that it was for.
    stage.peek_spent =
        peeking && (stage.peek_spent || (session.peeking && session.asked().is_none()));
    session.peeking = peeking && !stage.peek_spent;
    for &seat in &gui.input.breaking {
        session.toggle_wish(seat, Wish::Anything);
    }
    match intent {
        Some(Intent::Answer(action)) => {
            stage.clear_choice();
            let seat = session.asked().map(|prompt| prompt.seat);
            session.answer(action);
            stage.peek_spent = session.game().pending().map(|prompt| prompt.seat) != seat;
            session.peeking &= !stage.peek_spent;
        }
        Some(Intent::Mute(sources)) => {
            settings.asks.extend(sources.into_iter().map(|source| (source, Ask::Never)));
            session.answer(Action::Done);
        }
        Some(Intent::Undo) => {
            stage.clear_choice();
            session.undo();
        }
        Some(Intent::Hint) => session.ask_for_hint(),
        Some(Intent::Skip) => session.skipping = true,
        Some(Intent::Wish(seat, wish)) => session.toggle_wish(seat, wish),
        Some(Intent::Hold(seat)) => session.holder = seat,
        Some(Intent::Open(overlay)) => nav.push(overlay),
        Some(Intent::NextTip) => session.dismiss_tip(),
        Some(Intent::Replay(command)) => command.run(&mut session),
        None => {}
    }
}
