//! Each player's aliens, coins and standing with the others.

use serde::{Deserialize, Serialize};
use warpfall_rules::{Alien, AlienSet, Lasting, Promise, Remark, Seat, View, Word};

use super::Scene;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Player {
    partner: Option<Seat>,
    aliens: AlienSet,
    /// Named to their own seat alone.
    face_down: AlienSet,
    face_down_count: usize,
    powers: AlienSet,
    lasting: Vec<(Alien, Lasting)>,
    can_pick_a_power: bool,
    lucre: u8,
    favours: [i8; Seat::ALL.len()],
    word: Word,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    promises: Vec<Promise>,
    sayable: Vec<Remark>,
}

impl Player {
    pub fn of(seat: Seat, view: View) -> Self {
        let is_seated = view.seats().contains(seat);
        Self {
            partner: view.partner(seat),
            aliens: view.aliens(seat),
            face_down: view.face_down().filter(|_| view.seat() == Some(seat)),
            face_down_count: view.face_down_count(seat),
            powers: view.powers(seat),
            lasting: view.lasting(seat).collect(),
            can_pick_a_power: view.can_pick_a_power(seat),
            lucre: view.lucre(seat),
            favours: Seat::ALL.map(|guest| view.favour(seat, guest)),
            word: view.word(seat),
            promises: view.promises(seat).collect(),
            sayable: if is_seated { view.sayable(seat) } else { Vec::new() },
        }
    }
}

impl Scene {
    /// The seat that `seat` wins together with, if there are teams.
    pub fn partner(&self, seat: Seat) -> Option<Seat> {
        self.players[seat].partner
    }

    /// All of `seat`'s own aliens that are shown.
    pub fn aliens(&self, seat: Seat) -> AlienSet {
        self.players[seat].aliens
    }

    /// The viewer's aliens that lie face down.
    pub fn face_down(&self) -> AlienSet {
        self.seat().map_or(AlienSet::EMPTY, |seat| self.players[seat].face_down)
    }

    pub fn face_down_count(&self, seat: Seat) -> usize {
        self.players[seat].face_down_count
    }

    /// The powers that `seat` can use now, borrowed ones too.
    pub fn powers(&self, seat: Seat) -> AlienSet {
        self.players[seat].powers
    }

    /// What `seat`'s powers keep from challenge to challenge, as far as the viewer is shown it.
    pub fn lasting(&self, seat: Seat) -> impl Iterator<Item = (Alien, Lasting)> {
        self.players[seat].lasting.iter().copied()
    }

    /// Whether a revealed Nova of `seat` can still pick a power in this challenge.
    pub fn can_pick_a_power(&self, seat: Seat) -> bool {
        self.players[seat].can_pick_a_power
    }

    pub fn lucre(&self, seat: Seat) -> u8 {
        self.players[seat].lucre
    }

    /// From -3 to 3: how much more often `guest` has lately joined `host` than refused it.
    pub fn favour(&self, host: Seat, guest: Seat) -> i8 {
        self.players[host].favours[guest]
    }

    /// How good `seat`'s word has been.
    pub fn word(&self, seat: Seat) -> Word {
        self.players[seat].word
    }

    /// Those of `seat`'s that are yet to be judged.
    pub fn promises(&self, seat: Seat) -> &[Promise] {
        &self.players[seat].promises
    }

    /// What the rules would let `seat` say: answers first.
    pub fn sayable(&self, seat: Seat) -> &[Remark] {
        &self.players[seat].sayable
    }
}
