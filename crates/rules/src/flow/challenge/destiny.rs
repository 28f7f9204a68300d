//! Destiny names the defense, and the offense aims.

use crate::flow::Step;
use crate::model::{Action, CallOff, Cue, Event, Moment, Question, Seat, SeatSet, Zone, ZoneSet};
use crate::state::{DestinyFace, Game, Phase};

impl Game {
    pub(super) fn draw_destiny(&mut self) {
        if let Some(defense) = self.challenge.kind.given_defense() {
            self.set_defense(defense);
            return self.jump(Phase::Named);
        }
        let face = self.destiny.draw(self.setup.players, self.active.comets, &mut self.dice);
        (self.challenge.flip, self.challenge.defense, self.challenge.nominees) = (None, None, None);
        self.challenge.naming_wild = false;
        self.forget_chosen_defense();
        match face.omen {
            Some(omen) => self.follow_omen(omen),
            None => self.show_destiny(face),
        }
    }

    pub(super) fn show_destiny(&mut self, face: DestinyFace) {
        let (color, reverse) = (face.color, face.reverse && self.active.reverse_cones);
        self.challenge.flip = Some(DestinyFace { reverse, ..face });
        self.challenge.reverse = reverse;
        self.emit(Event::DestinyDrawn { color, reverse });
        self.open_window(Moment::Drawn);
    }

    /// A Wild shows no colour, whichever is named for it.
    pub(crate) fn color_shown(&self) -> Option<Seat> {
        self.flipped_color().filter(|_| !self.challenge.naming_wild)
    }

    pub(crate) fn flipped_color(&self) -> Option<Seat> {
        self.challenge.flip?.color
    }

    pub(crate) fn recolor_flip(&mut self, color: Seat) {
        self.challenge.flip =
            self.challenge.flip.map(|flip| DestinyFace { color: Some(color), ..flip });
    }

    pub(super) fn flip(&mut self) {
        let Some(DestinyFace { color: Some(color), reverse, .. }) = self.challenge.flip else {
            return self.name_wild(None);
        };
        self.let_destiny_stand(color, reverse);
        self.open_window(Moment::Flipped);
    }

    fn let_destiny_stand(&mut self, color: Seat, reverse: bool) {
        self.emit(Event::DestinyFlipped { color, reverse });
        self.warp().destiny_flipped(self, color, reverse);
    }

    pub(crate) fn name_wild(&mut self, answer: Option<Action>) {
        let offense = self.challenge.offense;
        if let Some(Action::Seat(color)) = answer {
            self.challenge.flip = Some(DestinyFace::of(color));
            self.challenge.naming_wild = true;
            self.note_chosen_defense(Some(color), self.nominees_for_a_wild());
            return self.open_window(Moment::Flipped);
        }
        self.ask(Step::NameWild, offense, Question::NameDefense, |game, actions| {
            actions.extend(game.nominees_for_a_wild().iter().map(Action::Seat));
        });
    }

    fn nominees_for_a_wild(&self) -> SeatSet {
        self.challenge.nominees.unwrap_or(self.rivals(self.challenge.offense))
    }

    /// The moons that the offense or its partner holds.
    fn friendly_moons(&self) -> ZoneSet {
        let team = self.with_partners(SeatSet::of(self.challenge.offense));
        team.iter().fold(ZoneSet::EMPTY, |all, seat| all | self.occupied(seat)) & ZoneSet::MOONS
    }

    fn open_moons(&self, system: Seat) -> ZoneSet {
        if self.active.moons {
            ZoneSet::moons_of(system) - self.friendly_moons()
        } else {
            ZoneSet::EMPTY
        }
    }

    pub(super) fn set_defense(&mut self, defense: Seat) {
        self.challenge.defense = Some(defense);
        self.challenge.targets = self.planets_of(defense) | self.open_moons(defense);
    }

    /// The offense picks the defense, whatever destiny has shown.
    pub(crate) fn choose_defense(&mut self, defense: Seat) {
        self.set_defense(defense);
        self.note_chosen_defense(Some(defense), self.rivals(self.challenge.offense));
    }

    pub(super) fn name_defense(&mut self) {
        // M7: a Wild has the colour that is attacked, whatever was named first.
        if std::mem::take(&mut self.challenge.naming_wild)
            && let Some(attacked) = self.challenge.defense.or(self.flipped_color())
        {
            self.recolor_flip(attacked);
            self.let_destiny_stand(attacked, false);
        }
        match self.flipped_color() {
            _ if self.challenge.defense.is_some() => {}
            Some(color) if Some(color) == self.partner(self.challenge.offense) => {
                self.jump(Phase::Draw)
            }
            Some(color) if color != self.challenge.offense => self.set_defense(color),
            _ => self.own_color(None),
        }
    }

    /// Only the defense can still ask to be left alone in this challenge.
    pub(super) fn announce_defense(&mut self) {
        self.drop_pleas_of(self.seats().filter(|seat| Some(seat) != self.challenge.defense));
        if self.challenge.defense.is_some() {
            self.open_window_now(Moment::Named);
        }
    }

    pub(crate) fn own_color(&mut self, answer: Option<Action>) {
        let offense = self.challenge.offense;
        match answer {
            Some(Action::Zone(zone)) => {
                self.challenge.targets = ZoneSet::of(zone);
                self.name_defender(None);
            }
            Some(_) => self.jump(Phase::Draw),
            None => {
                self.ask(Step::OwnColor, offense, Question::OwnColor, |game, actions| {
                    let foreign = game.bases_of(game.rivals(offense));
                    let planets = game.planets_of(offense) - (game.bases(offense) - foreign);
                    actions.extend((planets | game.open_moons(offense)).iter().map(Action::Zone));
                    actions.push(Action::Done);
                });
            }
        }
    }

    /// In its own system the offense says whose base it challenges.
    pub(crate) fn name_defender(&mut self, answer: Option<Action>) {
        let offense = self.challenge.offense;
        if let Some(Action::Seat(defense)) = answer {
            self.challenge.defense = Some(defense);
            self.note_chosen_defense(Some(defense), SeatSet::of(defense));
        } else if let Some(zone) = self.challenge.targets.first() {
            self.ask(Step::NameDefender, offense, Question::Opponent, |game, actions| {
                actions
                    .extend((game.occupants(zone) & game.rivals(offense)).iter().map(Action::Seat));
            });
        }
    }

    /// The sides stay as they are.
    pub(crate) fn move_the_cone(&mut self, target: Zone) {
        self.challenge.target = Some(target);
        self.emit(Event::Aimed {
            offense: self.challenge.offense,
            target,
            defense: self.challenge.defense,
        });
    }

    pub(crate) fn aim(&mut self, answer: Option<Action>) {
        let offense = self.challenge.offense;
        if let Some(Action::Zone(target)) = answer {
            if target.is_moon() {
                let occupant = self.occupants(target).first();
                if occupant != self.challenge.defense {
                    self.note_chosen_defense(occupant, SeatSet::EMPTY);
                    if occupant.is_some() {
                        self.open_window(Moment::Named);
                    }
                }
                self.challenge.defense = occupant;
            }
            self.open_window_if_awaited(Cue::about(Moment::Aimed, offense));
            return self.move_the_cone(target);
        }
        let armed = (self.occupied(offense) & ZoneSet::SITES.with(Zone::Cone)).any();
        let aiming = armed
            && self.ask(Step::Aim, offense, Question::Aim, |game, actions| {
                let closed = if game.active.moons { game.friendly_moons() } else { ZoneSet::MOONS };
                actions.extend((game.challenge.targets - closed).iter().map(Action::Zone));
            });
        if !aiming {
            self.call_off(if armed { CallOff::NoTarget } else { CallOff::NoTokens });
        }
    }
}
