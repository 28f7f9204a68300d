//! The game that is being set up.

use bevy::prelude::*;
use warpfall_protocol::{Plan, Rival};
use warpfall_rules::{AlienSet, Character, HouseRule, Level, Player, Seat, Setup};

use crate::base::settings::LastSetUp;
use crate::base::{Settings, SettingsChange};
use crate::play::{Go, Visit, fresh_seed, with_a_cast};
use crate::text::{self, Names};

pub fn plugin(app: &mut App) {
    app.add_message::<EditDraft>().add_systems(PreUpdate, edit_draft);
}

#[derive(Resource, Clone, PartialEq)]
pub struct Draft {
    pub setup: Setup,

    pub players: [Player; Seat::ALL.len()],
    pub open_hands: bool,
    /// The seed that a flag gave, which only the first game gets.
    pub first_seed: Option<u64>,
    pub flags_name: NamedByFlags,
}

#[derive(Clone, Copy, PartialEq)]
pub struct NamedByFlags {
    pub options: bool,
    pub seats: bool,
}

/// The draft as a menu wants it to be.
#[derive(Message)]
pub struct EditDraft(pub Draft);

impl Draft {
    pub(super) fn seated(&self) -> &[Player] {
        &self.players[..self.setup.seats().len()]
    }

    /// Nothing for a person, or for a rival that is still to be dealt and has no name of its own.
    pub(super) fn name_of_rival(&self, seat: Seat) -> Option<String> {
        let player = Some(&self.players[seat]).filter(|player| player.ai.is_some())?;
        let own = (!player.name.trim().is_empty()).then(|| Names(&self.players).of(seat));
        own.or(player.character.map(Character::title))
    }

    fn name_of(&self, seat: Seat) -> String {
        self.name_of_rival(seat).unwrap_or_else(|| Names(&self.players).of(seat))
    }

    /// Why the game can't start.
    pub(super) fn trouble(&self) -> Option<String> {
        let names: Vec<_> = self.setup.seats().iter().map(|seat| self.name_of(seat)).collect();
        let is_taken = |(index, name): &(usize, &String)| {
            names[..*index].iter().any(|earlier| earlier.to_lowercase() == name.to_lowercase())
        };
        let twice =
            names.iter().enumerate().find(is_taken).map(|(_, name)| text::menus::same_name(name));
        self.refusal().or(twice)
    }

    /// Why the rules allow no such game.
    pub(super) fn refusal(&self) -> Option<String> {
        let error = self.setup.validate().err()?;
        Some(text::sentence(text::menus::refusal(&error)))
    }

    /// Switches a house rule, and takes more aliens if that is all that it lacks.
    pub(super) fn toggle(&mut self, rule: HouseRule) {
        if self.setup.house_rules.contains(rule) {
            return self.setup.house_rules = self.setup.house_rules.without(rule);
        }
        self.setup.house_rules = self.setup.house_rules.with(rule);
        if rule == HouseRule::Double {
            let sets = [self.setup.aliens, AlienSet::CORE, self.setup.roster.aliens()];
            let mut wider = sets.into_iter().map(|aliens| Setup { aliens, ..self.setup });
            let playable = wider.find(|setup| setup.validate().is_ok());
            self.setup = playable.unwrap_or(self.setup);
        }
    }

    /// The name of a seat's partner.
    pub(super) fn partner_of(&self, seat: Seat) -> Option<String> {
        let partner = self.setup.partner(seat)?;
        self.setup.players.is_multiple_of(2).then(|| self.name_of(partner))
    }

    /// Goes on from the last set-up, in whatever the flags leave open.
    fn recall(&mut self, last: &LastSetUp) {
        if !self.flags_name.options {
            self.setup = Setup { seed: self.setup.seed, ..last.setup.with_newest_roster() };
        }
        for (player, remembered) in self.players.iter_mut().zip(&last.players) {
            player.name = text::clipped(&remembered.name, Player::LONGEST_NAME);
            if !self.flags_name.seats {
                (player.ai, player.character) = (remembered.ai, remembered.character);
            }
        }
        self.open_hands = last.open_hands;
    }

    fn to_remember(&self) -> LastSetUp {
        let Self { setup, players, open_hands, .. } = self.clone();
        LastSetUp { setup, players, open_hands }
    }

    /// A preset leaves the seats, and the aliens given to them, as they are.
    pub(super) fn with_preset(&self, preset: Setup) -> Setup {
        Setup { players: self.setup.players, assigned: self.setup.assigned, ..preset }
    }

    pub(super) fn start(&self) -> Go {
        let setup = Setup { seed: self.first_seed.unwrap_or_else(fresh_seed), ..self.setup };
        Go::NewGame {
            setup,
            players: with_a_cast(self.seated().to_vec(), setup.seed),
            open_hands: self.open_hands,
        }
    }

    /// For a table on a server, at which a rival plays each seat that no person takes.
    pub fn plan(&self, speed: f32) -> Plan {
        let rival = |player: &Player| Rival {
            level: player.ai.unwrap_or(Level::Normal),
            character: player.character,
        };
        // A set-up that was left halfway must not keep the table from opening.
        let setup = if self.refusal().is_none() { self.setup } else { Setup::first_game() };
        Plan { setup, rivals: self.players.each_ref().map(rival), allows_hints: false, speed }
    }

    /// The table's plan, with this game and these rivals.
    pub(super) fn in_place_of(&self, plan: Plan) -> Plan {
        let rival =
            |seat: Seat| Rival { character: self.players[seat].character, ..plan.rivals[seat] };
        Plan { setup: self.setup, rivals: Seat::ALL.map(rival), ..plan }
    }

    fn take_over(&mut self, plan: Plan) {
        self.setup = plan.setup;
        self.players
            .iter_mut()
            .zip(plan.rivals)
            .for_each(|(player, rival)| player.character = rival.character);
    }

    /// Lets a menu change a copy, and asks for that to become the draft.
    pub(super) fn edit(
        &self,
        edits: &mut MessageWriter<EditDraft>,
        change: impl FnOnce(&mut Draft),
    ) {
        let mut edited = self.clone();
        change(&mut edited);
        if edited != *self {
            edits.write(EditDraft(edited));
        }
    }
}

fn edit_draft(
    mut draft: ResMut<Draft>,
    mut edits: MessageReader<EditDraft>,
    mut departures: MessageReader<Go>,
    (settings, mut changes): (Res<Settings>, MessageWriter<SettingsChange>),
    visit: Option<Res<Visit>>,
    mut was_edited: Local<bool>,
) {
    // In a browser the settings arrive some frames after the start.
    if let Some(last) =
        settings.last_set_up.as_ref().filter(|_| settings.is_changed() && !*was_edited)
    {
        draft.recall(last);
    }
    if let Some(EditDraft(edited)) = edits.read().last() {
        (*draft, *was_edited) = (edited.clone(), true);
        changes.write(SettingsChange::SetUp(Box::new(draft.to_remember())));
    }
    for departure in departures.read() {
        match (departure, visit.as_ref().and_then(|visit| visit.lobby())) {
            (Go::NewGame { .. }, _) => draft.first_seed = None,
            (Go::ToSetUp, Some(lobby)) => {
                draft.take_over(lobby.plan);
                *was_edited = true;
            }
            _ => {}
        }
    }
}
