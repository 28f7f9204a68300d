//! A button for each answer that has no place on the table. An invitation that has been
//! given stays, and takes its answer back.

use bevy_egui::egui::{Rect, Vec2};
use warpfall_host::{Shortcut, ShortcutKind};
use warpfall_rules::{Action, Pick, Prompt, Question, Seat, Source, Zone};

use super::answering::{AnswerPlace, Answering, Choose, place_of};
use super::drawers::{Drawer, Toggle};
use super::places::{Claim, KeptBar};
use crate::base::Form;
use crate::base::input::Control;
use crate::base::theme::{color, size};
use crate::play::{Intent, Sight};
use crate::text::{self, hud};
use crate::ui::draw::Icon;
use crate::ui::focus::Role;
use crate::ui::gui::Gui;
use crate::ui::widgets::Button;

const SPECIAL_TOKENS: [(Pick, &str); 3] =
    [(Pick::Nova, "With the Nova"), (Pick::Stack, "The stack"), (Pick::Extra, "An extra token")];
/// The number of tokens that is suggested, which leaves a full base one.
const USUAL_FORCE: u8 = 3;

/// Every button that moves the game on has one width, so that where the pointer is left tells
/// nothing.
pub const DONE_WIDTH: f32 = 120.0;

/// What a button does.
enum OnPress {
    Answer(Action),
    /// Gives an answer that was picked up.
    Confirm(Action),
    Shortcut(Shortcut),
    Retract(Action),
    /// The next token that is picked on the table is of this kind.
    Switch(Pick),
    /// Puts a sheet aside, or brings it back.
    Slide(Drawer),
    /// Silences a source, and passes if nothing else is on offer.
    Silence {
        source: Source,
        passes: bool,
    },
    /// It stands where this answer will be, once that can be given.
    AwaitAnswer(Action),
    AwaitConfirmation,
}

impl OnPress {
    fn claim(&self, width: f32, sight: &Sight) -> Claim {
        let key = match self {
            Self::Answer(Action::Token(_, pick)) | Self::Switch(pick) => format!("{pick:?}"),
            Self::Answer(action) | Self::Retract(action) | Self::AwaitAnswer(action) => {
                action.to_string()
            }
            Self::Confirm(_) | Self::AwaitConfirmation => "Confirm".into(),
            Self::Shortcut(Shortcut { kind: ShortcutKind::DrawCards(_), .. }) => "Draw all".into(),
            Self::Shortcut(shortcut) => format!("{:?}", shortcut.kind),
            Self::Slide(drawer) => format!("{drawer:?}"),
            Self::Silence { source, .. } => format!("Silence {source}"),
        };
        let is_secret = match *self {
            Self::Answer(action) => sight.is_secret(action),
            Self::Switch(_)
            | Self::Silence { .. }
            | Self::Shortcut(Shortcut { kind: ShortcutKind::RevealAndPick, .. }) => {
                sight.is_private()
            }
            _ => false,
        };
        Claim { key, width, is_secret }
    }
}

/// The shortcut that is shown first.
pub fn suggested(shortcuts: &[Shortcut]) -> Option<&Shortcut> {
    shortcuts.iter().rfind(|shortcut| match shortcut.kind {
        ShortcutKind::Send(count) => count <= USUAL_FORCE,
        kind => !matches!(kind, ShortcutKind::LastOffer | ShortcutKind::RevealAndPick),
    })
}

/// A question's buttons, each with its place.
pub struct AnswerButtons {
    seat: Seat,
    cells: Vec<Rect>,
    buttons: Buttons,
}

impl AnswerButtons {
    pub fn new(
        gui: &mut Gui,
        room: Rect,
        prompt: &Prompt,
        sight: &Sight,
        answering: &Answering,
        bar: &mut KeptBar,
    ) -> Self {
        let row = Row { prompt, sight, answering };
        let groups = [
            row.silence(),
            row.sheet(gui.look.form),
            row.raise(),
            row.special_tokens(),
            row.shortcuts(),
            row.answers(),
            row.propose(),
            row.done(),
            row.confirm(),
        ];
        let buttons: Vec<_> = groups.into_iter().flatten().collect();
        let claim =
            |(button, on_press): &(Button, OnPress)| on_press.claim(button.width(gui), sight);
        let claims: Vec<_> = buttons.iter().map(claim).collect();
        Self { seat: prompt.seat, cells: bar.arrange(gui, room, sight, &claims), buttons }
    }

    /// From the lower right corner of their `room`.
    pub fn size(&self, room: Rect) -> Vec2 {
        room.max - self.cells.iter().fold(room.max, |corner, cell| corner.min(cell.min))
    }

    pub fn show(self, gui: &mut Gui, sight: &Sight, answering: &mut Answering) {
        for (cell, (button, on_press)) in self.cells.into_iter().zip(self.buttons) {
            let touch = button.put(gui, cell);
            match on_press {
                OnPress::Answer(action) if is_seen_by_all(action) => answering.give(touch, action),
                OnPress::Confirm(action) => answering.give(touch, action),
                OnPress::Answer(action) => answering.give_unless_private(touch, action, sight),
                OnPress::Shortcut(shortcut) => {
                    answering.steps.write_batch(
                        touch.is_hot.then_some(Choose::PointAtShortcut(shortcut.kind)),
                    );
                    answering
                        .intents
                        .write_batch(touch.is_chosen.then_some(Intent::Shortcut(shortcut.kind)));
                }
                _ if !touch.is_chosen => {}
                OnPress::Retract(action) => _ = answering.intents.write(Intent::Retract(action)),
                OnPress::Slide(drawer) => _ = answering.toggles.write(Toggle(drawer)),
                OnPress::Switch(pick) => _ = answering.steps.write(Choose::Pick(pick)),
                OnPress::Silence { source, passes } => {
                    answering.intents.write(Intent::Silence(self.seat, source));
                    answering.intents.write_batch(passes.then_some(Intent::Answer(Action::Done)));
                }
                OnPress::AwaitAnswer(_) | OnPress::AwaitConfirmation => {}
            }
        }
    }
}

/// Whether everyone learns of this answer as it is given, so that the pointer may be left on it.
fn is_seen_by_all(action: Action) -> bool {
    use Action::*;
    matches!(action, Done | Propose | Accept | Use(_) | Alien(_))
}

struct Row<'a, 'w> {
    prompt: &'a Prompt,
    sight: &'a Sight<'a>,
    answering: &'a Answering<'w>,
}

type Buttons = Vec<(Button, OnPress)>;

impl Row<'_, '_> {
    fn offers(&self, action: Action) -> bool {
        self.prompt.actions.contains(&action)
    }

    fn button(&self, action: Action) -> Button {
        let label = text::answer(self.prompt, action, self.sight.scene(), self.sight.names());
        let button =
            Button::new(label)
                .named(action.to_string())
                .on(self.answering.choice.selected == Some(action));
        let colored = |seat: Seat| button.clone().tint(color::of_seat(seat)).icon(Icon::Ship(seat));
        match action {
            Action::Seat(seat) => colored(seat),
            Action::Side(side) => self.sight.scene().main(side).map_or(button.clone(), colored),
            Action::Use(source) => button.note(text::about_source(source)),
            Action::TurnUp(alien) => button.note(text::about_source(Source::Power(alien))),
            Action::Draw => button.in_series("draw"),
            _ => button,
        }
    }

    /// Furthest from where Pass always is.
    fn silence(&self) -> Buttons {
        let uses = self.prompt.actions.iter().filter_map(|action| {
            if let Action::Use(source) = *action { Some(source) } else { None }
        });
        let asked: Vec<_> = uses
            .filter(|source| {
                self.sight.questioning().is_some_and(|asked| !asked.silenced.contains(source))
            })
            .collect();
        let is_offered =
            matches!(self.prompt.question, Question::Window(_)) && self.sight.lesson().is_none();
        let Some(&source) = asked.first().filter(|_| is_offered) else { return Vec::new() };
        let button = Button::new(format!("Don't ask again: {}", text::source(source)))
            .named("Don't ask again")
            .explained(hud::SILENCE);
        vec![(button, OnPress::Silence { source, passes: asked.len() == 1 })]
    }

    /// A sheet that lies over the board can be put aside.
    fn sheet(&self, form: Form) -> Buttons {
        let is_on_a_sheet = |&action: &Action| {
            matches!(
                place_of(action, self.prompt, self.sight.scene()),
                AnswerPlace::Gallery | AnswerPlace::CardSheet
            )
        };
        let (drawer, aside, back) = match self.prompt.question {
            Question::Deal if form.is_cramped() => (Drawer::Offer, "Pick a base", "The offer"),
            _ if self.prompt.actions.iter().any(is_on_a_sheet) => {
                (Drawer::Picker, "See the table", "The choice")
            }
            _ => return Vec::new(),
        };
        let button = Button::new(if self.answering.drawers.is_open(drawer) { aside } else { back });
        vec![(
            button.named(format!("{drawer:?} drawer")).at_least(size::BUTTON),
            OnPress::Slide(drawer),
        )]
    }

    fn raise(&self) -> Buttons {
        let raise = Action::Token(Zone::Praw, Pick::Plain);
        let button = || self.button(raise).named("Raise").tint(color::PRAW).answering(raise);
        Vec::from_iter(self.offers(raise).then(|| (button(), OnPress::Answer(raise))))
    }

    fn special_tokens(&self) -> Buttons {
        let button_for = |&(pick, label): &(Pick, &str)| {
            let answers: Vec<_> = self
                .prompt
                .actions
                .iter()
                .filter(|action| matches!(action, Action::Token(_, kind) if *kind == pick))
                .collect();
            let switch = Button::new(label).icon(Icon::Star).tint(color::GOLD).on(self
                .answering
                .choice
                .pick
                == Some(pick));
            match answers[..] {
                [] => None,
                [&only] => {
                    let button = Button::new(text::special_token(self.prompt.question, pick))
                        .icon(Icon::Star)
                        .tint(color::GOLD);
                    Some((
                        button.on(self.answering.choice.selected == Some(only)).answering(only),
                        OnPress::Answer(only),
                    ))
                }
                _ => Some((switch.explained(hud::PICK_A_PLACE), OnPress::Switch(pick))),
            }
        };
        SPECIAL_TOKENS.iter().filter_map(button_for).collect()
    }

    fn shortcuts(&self) -> Buttons {
        let shortcuts = self.sight.shortcuts();
        let suggested = suggested(shortcuts).filter(|_| self.answering.choice.selected.is_none());
        let button_for = |shortcut: &Shortcut| {
            let label = match (shortcut.kind, self.prompt.question) {
                (ShortcutKind::Send(count), question) => {
                    text::sending(count.into(), !matches!(question, Question::Send { sent: 0, .. }))
                }
                (ShortcutKind::DrawCards(count), _) => format!("Draw {count} cards"),
                (
                    ShortcutKind::BringHome,
                    Question::Retrieve | Question::Reward { .. } | Question::Free { .. },
                ) => "Bring home as shown".into(),
                (ShortcutKind::BringHome, _) => "Put it as shown".into(),
                (ShortcutKind::Lose, _) => "Lose as shown".into(),
                (ShortcutKind::RevealAndPick, _) => hud::REVEAL_AND_PICK.into(),
                (ShortcutKind::LastOffer, _) => "My last offer".into(),
                (ShortcutKind::Spread, _) => {
                    return (
                        self.button(Action::Spread).answering(Action::Spread).role(Role::Suggested),
                        OnPress::Shortcut(shortcut.clone()),
                    );
                }
            };
            let button = match (suggested == Some(shortcut), self.offers(Action::Done)) {
                (true, false) => Button::new(label).role(Role::Suggested).shortcut(Control::Done),
                (true, true) if !matches!(self.prompt.question, Question::Send { .. }) => {
                    Button::new(label).role(Role::Suggested)
                }
                _ => Button::new(label).role(Role::Main).tint(color::GOLD),
            };
            (button, OnPress::Shortcut(shortcut.clone()))
        };
        shortcuts.iter().map(button_for).collect()
    }

    fn answers(&self) -> Buttons {
        if let Question::Invite(_) = self.prompt.question {
            return self
                .sight
                .scene()
                .seats()
                .iter()
                .map(Action::Seat)
                .filter_map(|guest| self.invitation(guest))
                .collect();
        }
        let is_here = |&action: &Action| {
            ![Action::Done, Action::Spread, Action::Propose].contains(&action)
                && place_of(action, self.prompt, self.sight.scene()) == AnswerPlace::Bar
        };

        self.prompt
            .actions
            .iter()
            .copied()
            .filter(is_here)
            .map(|action| (self.button(action).answering(action), OnPress::Answer(action)))
            .collect()
    }

    fn invitation(&self, guest: Action) -> Option<(Button, OnPress)> {
        let (Question::Invite(side), Action::Seat(seat)) = (self.prompt.question, guest) else {
            return None;
        };
        if self.offers(guest) {
            return Some((self.button(guest).answering(guest), OnPress::Answer(guest)));
        }
        self.sight.invited(side).contains(seat).then(|| {
            (self.button(guest).role(Role::Main).icon(Icon::Tick).on(true), OnPress::Retract(guest))
        })
    }

    fn can_propose(&self) -> bool {
        self.offers(Action::Propose) && self.selected().is_none()
    }

    fn propose(&self) -> Buttons {
        if self.prompt.question != Question::Deal {
            return Vec::new();
        }
        let button = self.button(Action::Propose);
        if self.can_propose() {
            let button = button.answering(Action::Propose).shortcut(Control::Done);
            return vec![(button, OnPress::Answer(Action::Propose))];
        }
        let why_not = match self.sight.scene().offers_left() {
            0 => hud::NO_OFFER_IS_LEFT,
            _ if self.answering.choice.has_unconfirmed_term() => hud::CONFIRM_FIRST,
            _ => hud::DRAFT_FIRST,
        };
        vec![(button.barred(Some(why_not)), OnPress::AwaitAnswer(Action::Propose))]
    }

    fn selected(&self) -> Option<Action> {
        self.answering.choice.selected.filter(|&action| self.offers(action))
    }

    fn done(&self) -> Buttons {
        let done = match self.prompt.question {
            Question::Invite(side) => {
                Button::new(text::end_of_invitations(self.sight.invited(side)))
                    .named(Action::Done.to_string())
            }
            _ => self.button(Action::Done),
        };
        let done = done.at_least(DONE_WIDTH);
        if self.offers(Action::Done) {
            let is_the_way_on = self.selected().is_none() && !self.can_propose();
            let done = if is_the_way_on { done.shortcut(Control::Done) } else { done };
            vec![(done.answering(Action::Done), OnPress::Answer(Action::Done))]
        } else if let Question::Send { .. } = self.prompt.question {
            vec![(done.barred(Some(hud::SEND_ONE_FIRST)), OnPress::AwaitAnswer(Action::Done))]
        } else {
            Vec::new()
        }
    }

    /// The button that confirms what was picked up. In private its size must not depend on the
    /// secret, or the pointer would be left in a telling place.
    fn confirm(&self) -> Buttons {
        let button = |label| Button::new(label).named("Confirm").at_least(size::BUTTON);
        let Some(action) = self.selected() else {
            let is_awaited = match self.prompt.question {
                Question::Window(_) => false,
                // Both sides bargain with the same row, so that Propose never turns into Accept.
                Question::Deal => self.sight.keeps_secrets(),
                _ => self.sight.is_private(),
            };
            let awaited = button("Confirm".into()).barred(Some(hud::PICK_FIRST));
            return Vec::from_iter(is_awaited.then_some((awaited, OnPress::AwaitConfirmation)));
        };
        let label = if self.sight.is_private() {
            "Confirm".into()
        } else {
            text::answer(self.prompt, action, self.sight.scene(), self.sight.names())
        };
        let confirm = button(label).answering(action).role(Role::Suggested).tint(color::GOLD);
        let confirm = confirm.shortcut(Control::Done).in_series(action.to_string());
        vec![(confirm, OnPress::Confirm(action))]
    }
}
