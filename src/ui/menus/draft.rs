//! The game that is being set up.

use bevy::prelude::*;
use warpfall_rules::{HouseRules, Player, Seat, Setup};

use crate::play::Go;
use crate::text::{self, Names};

pub fn plugin(app: &mut App) {
    app.add_message::<EditDraft>().add_systems(PreUpdate, edit_draft);
}

#[derive(Resource, Clone, PartialEq)]
pub struct Draft {
    pub setup: Setup,
    pub house_rules: HouseRules,
    pub players: [Player; Seat::ALL.len()],
    pub open_hands: bool,
    /// The seed that a flag gave, which only the first game gets.
    pub first_seed: Option<u64>,
}

/// The draft as a menu wants it to be.
#[derive(Message)]
pub struct EditDraft(pub Draft);

impl Draft {
    pub(super) fn seated(&self) -> &[Player] {
        &self.players[..self.setup.seats().len()]
    }

    /// Why the game can't start.
    pub(super) fn trouble(&self) -> Option<String> {
        let names: Vec<_> =
            self.setup.seats().iter().map(|seat| Names(&self.players).of(seat)).collect();
        let is_taken = |(index, name): &(usize, &String)| {
            names[..*index].iter().any(|earlier| earlier.to_lowercase() == name.to_lowercase())
        };
        let twice =
            names.iter().enumerate().find(is_taken).map(|(_, name)| text::menus::same_name(name));
        self.house_rules.validate(&self.setup).err().map(text::sentence).or(twice)
    }

    /// A preset leaves the seats, and the aliens given to them, as they are.
    pub(super) fn with_preset(&self, preset: Setup) -> Setup {
        Setup { players: self.setup.players, assigned: self.setup.assigned, ..preset }
    }

    pub(super) fn start(&self) -> Go {
        let setup = Setup { seed: self.first_seed.unwrap_or_else(rand::random), ..self.setup };
        Go::NewGame {
            setup,
            house_rules: self.house_rules,
            players: self.seated().to_vec(),
            open_hands: self.open_hands,
        }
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
) {
    if let Some(EditDraft(edited)) = edits.read().last() {
        *draft = edited.clone();
    }
    if departures.read().any(|go| matches!(go, Go::NewGame { .. })) {
        draft.first_seed = None;
    }
}
