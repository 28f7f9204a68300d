//! Cards and coins on their way across the table. Cards fly face down, so they show nothing.

use bevy_egui::egui::{Pos2, Rect, vec2};
use warpfall_rules::{Event, Pile, Seat, Side};

use super::Hud;
use crate::table::smooth;
use crate::theme;

const SECONDS: f32 = 0.5;
const MOST: u8 = 8;

pub struct Flight {
    cargo: Cargo,
    /// Seconds since it set off; below 0 while it waits for its turn.
    age: f32,
}

#[derive(Clone, Copy)]
enum Cargo {
    Card { from: Pile, to: Pile },
    Coin { seat: Seat, gained: bool },
}

impl Flight {
    pub fn all_of(event: &Event) -> impl Iterator<Item = Flight> {
        let load = match *event {
            Event::CardsMoved { from, to, count, .. } => Some((Cargo::Card { from, to }, count)),
            Event::CardPlayed { seat, .. } => {
                Some((Cargo::Card { from: Pile::Hand(seat), to: Pile::FaceDown(seat) }, 1))
            }
            Event::LucreChanged { seat, change } => Some((
                Cargo::Coin { seat, gained: change > 0 },
                change.unsigned_abs().try_into().unwrap_or(MOST),
            )),
            _ => None,
        };
        load.into_iter().flat_map(|(cargo, count)| {
            (0..count.min(MOST)).map(move |place| Flight { cargo, age: -0.07 * f32::from(place) })
        })
    }

    /// Returns whether it is still under way.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.age += seconds;
        self.age < SECONDS
    }
}

impl Hud<'_> {
    fn anchor(&self, pile: Pile) -> Pos2 {
        let duel = self.layout.duel();
        match pile {
            Pile::Table => duel.center(),
            Pile::FaceDown(seat) => duel.lerp_inside(vec2(
                if self.view.side_of(seat) == Some(Side::Defense) { 0.75 } else { 0.25 },
                0.4,
            )),
            _ => match pile.owner() {
                Some(seat) if self.session.viewer() == Some(seat) => self.layout.hand.center(),
                Some(seat) => self.layout.plaque(seat).center(),
                None => self.layout.discards().center(),
            },
        }
    }

    pub(super) fn flights(&self) {
        for flight in self.stage.flights.iter().filter(|flight| flight.age > 0.0) {
            let t = flight.age / SECONDS;
            let lift = (t * std::f32::consts::PI).sin();
            let along = |from: Pos2, to| from.lerp(to, smooth(t)) - vec2(0.0, 26.0 * lift);
            match flight.cargo {
                Cargo::Card { from, to } if self.anchor(from) != self.anchor(to) => {
                    let color = to.owner().or(from.owner()).map_or(theme::WARP, theme::seat);
                    let size = vec2(44.0, 58.0) * (0.6 + 0.5 * lift);
                    self.gui.card_back(
                        Rect::from_center_size(along(self.anchor(from), self.anchor(to)), size),
                        color,
                    );
                }
                Cargo::Card { .. } => {}
                Cargo::Coin { seat, gained } => {
                    let (bank, own) = (self.layout.discards().center(), self.layout.treasury(seat));
                    self.gui.coin(
                        if gained { along(bank, own) } else { along(own, bank) },
                        7.0 + 6.0 * lift,
                    );
                }
            }
        }
    }
}
