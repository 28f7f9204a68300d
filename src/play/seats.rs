//! The seats, as entities: who plays each, and what it wants to be asked about.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use warpfall_rules::{Action, Card, NovaUse, Prompt, Seat, Source};

use super::ai::Ai;
use super::current::{Moved, is_window};
use super::prompting::{Aside, Prompting};
use super::rounds::{Round, RoundStep};
use super::states::OpenMatch;
use super::{Intent, Match, Screen};
use crate::base::SettingsChange;
use crate::base::settings::Ask;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), spawn_seats.after(OpenMatch));
    app.add_systems(Round, note_wishes.in_set(RoundStep::Follow));
}

#[derive(Component, Clone, Copy)]
pub(super) struct Seated(pub Seat);

/// What a person wants to be asked about at the next chance.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wish {
    /// A break-in, which is the only wish that others see.
    Anything,
    Card(Card),
    Nova,
    /// What a Nova that was just revealed can do.
    RevealedNova,
}

impl Wish {
    pub(super) fn wants(self, source: Source) -> bool {
        match self {
            Wish::Anything => true,
            Wish::Card(card) => source.card() == Some(card),
            Wish::Nova => matches!(source, Source::Nova(_)),
            Wish::RevealedNova => matches!(source, Source::Nova(usage) if usage != NovaUse::Reveal),
        }
    }
}

/// A seat that a person plays.
#[derive(Component, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Person {
    pub wish: Option<Wish>,
    /// What could be used at any time, and was turned down in this challenge.
    pub declined: Vec<Source>,
    /// What this person is not to be asked about in this game.
    pub silenced: Vec<Source>,
}

pub(super) type People<'w, 's> = Query<'w, 's, (&'static Seated, &'static Person)>;

pub(super) fn person<'a>(people: &'a People, seat: Seat) -> Option<&'a Person> {
    people.iter().find(|(seated, _)| seated.0 == seat).map(|(_, person)| person)
}

/// What an answer in a window makes use of. Turning an alien up counts as its power.
pub(super) fn source_of(action: Action) -> Option<Source> {
    match action {
        Action::Use(source) => Some(source),
        Action::Alien(alien) => Some(Source::Power(alien)),
        _ => None,
    }
}

/// What a window offers.
pub(super) fn sources(prompt: &Prompt) -> impl Iterator<Item = Source> + '_ {
    prompt.actions.iter().copied().filter_map(source_of)
}

fn spawn_seats(mut commands: Commands, current: Res<Match>) {
    for (seat, player) in current.game().setup().seats().iter().zip(&current.save().players) {
        let mut entity = commands.spawn((Seated(seat), DespawnOnExit(Screen::Table)));
        match player.ai {
            _ if current.is_replay() => {}
            Some(level) => _ = entity.insert(Ai::new(level)),
            None => _ = entity.insert(current.notes().person(seat)),
        }
    }
}

impl Person {
    fn has_answered_window(&mut self, prompt: &Prompt, action: Action) {
        if action == Action::Done {
            self.declined.extend(sources(prompt));
        }
        let was_granted =
            self.wish.is_some_and(|wish| sources(prompt).any(|source| wish.wants(source)));
        if was_granted {
            // The Nova's power may be wanted in this very window.
            self.wish = (action == Action::Use(Source::Nova(NovaUse::Reveal)))
                .then_some(Wish::RevealedNova);
        }
    }
}

fn note_wishes(
    mut intents: MessageReader<Intent>,
    mut moves: MessageReader<Moved>,
    mut people: Query<(&Seated, &mut Person)>,
    current: Res<Match>,
    prompting: Res<Prompting>,
    mut settings: MessageWriter<SettingsChange>,
) {
    for intent in intents.read() {
        for (&Seated(seat), mut person) in &mut people {
            match *intent {
                Intent::Wish(by, wish) if by == seat => {
                    person.wish = Some(wish).filter(|_| person.wish != Some(wish))
                }
                Intent::Silence(by, source) if by == seat && current.people().len() > 1 => {
                    person.silenced.push(source)
                }
                Intent::Silence(by, source) if by == seat => {
                    _ = settings.write(SettingsChange::Ask(source, Ask::Never))
                }
                Intent::CarryOn if prompting.aside() == Some((seat, &Aside::BreakIn)) => {
                    person.wish = person.wish.filter(|&wish| wish != Wish::Anything);
                }
                _ => {}
            }
        }
    }
    for moved in moves.read() {
        for (&Seated(seat), mut person) in &mut people {
            if moved.is_by_person() && moved.prompt.seat == seat && is_window(&moved.prompt) {
                person.has_answered_window(&moved.prompt, moved.action);
            }
            if moved.before.challenges() != current.game().challenges() {
                person.declined.clear();
                person.wish = person.wish.filter(|&wish| wish != Wish::RevealedNova);
            }
        }
    }
}
