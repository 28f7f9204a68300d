//! What each request does, and who may make it.

use warpfall_host::{Command, Host, Preferences, SavedMatch, TableNotes, Viewer};
use warpfall_protocol::{Key, Numbered, Phase, Refusal, Reply, Request};
use warpfall_rules::{Dice, Game, Seat, Setup};
use warpfall_saves::Save;

use super::thinking::is_any_hard;
use super::{Table, Visitor};

type Outcome = Result<(), Refusal>;

/// Whom a request comes from.
#[derive(Clone, Copy)]
struct Sender {
    key: Option<Key>,
    seat: Option<Seat>,
    is_organiser: bool,
}

impl Sender {
    fn seat(self) -> Result<Seat, Refusal> {
        self.seat.ok_or(Refusal::NoSeat)
    }

    fn as_organiser(self) -> Outcome {
        self.is_organiser.then_some(()).ok_or(Refusal::NotTheOrganiser)
    }

    fn as_one_of_the_company(self) -> Outcome {
        self.as_organiser().or(self.seat().map(drop))
    }
}

impl Table {
    /// `draw_seed` gives the seed of a game, if the request starts one.
    pub fn hear(
        &mut self,
        visitor: Visitor,
        Numbered { number, request }: Numbered,
        draw_seed: impl Fn() -> u64,
    ) {
        let Some(device) = self.devices.get_mut(&visitor) else { return };
        let (key, is_new) = (device.key, number > device.last_request);
        device.last_request = device.last_request.max(number);
        let is_organiser = key == Some(self.room.organiser);
        let sender = Sender { key, seat: self.room.seat_of(key), is_organiser };
        let outcome =
            if is_new { self.obey(sender, request, draw_seed) } else { Err(Refusal::Repeated) };
        self.go_on(0.0);
        if let Some(device) = self.devices.get_mut(&visitor) {
            device.outcomes.push(match outcome {
                Ok(()) => Reply::Done(number),
                Err(refusal) => Reply::Refused(number, refusal),
            });
        }
    }

    fn obey(&mut self, sender: Sender, request: Request, draw_seed: impl Fn() -> u64) -> Outcome {
        match request {
            Request::Ping => Ok(()),
            Request::Sit(name) => self.sit(sender, &name),
            Request::Play(command) => self.play(sender.seat()?, command),
            Request::Chat(text) => self.room.say(sender.seat()?, &text),
            Request::Leave => self.remove(sender.seat()?),
            Request::Shelved => {
                self.room.replays_due.retain(|_, key| Some(*key) != sender.key);
                self.finished.take_if(|_| self.room.replays_due.is_empty());
                Ok(())
            }
            Request::SeatStandIn(seat) => self.seat_stand_in(sender, seat),
            Request::TakeBack => self.set_stand_in(sender.seat()?, false),
            Request::PlayAgain => {
                sender.as_one_of_the_company().and(self.is_at(Phase::Over))?;
                self.start(draw_seed)
            }
            Request::Replan(plan) => {
                sender.as_organiser().and(self.is_between_games())?;
                self.room.replan(*plan)
            }
            Request::Swap(one, other) => {
                sender.as_organiser().and(self.is_between_games())?;
                self.room.swap(one, other)
            }
            Request::Remove(seat) => sender.as_organiser().and_then(|()| self.remove(seat)),
            Request::Start => {
                sender.as_organiser().and(self.is_at(Phase::Gathering))?;
                self.start(draw_seed)
            }
        }
    }

    fn is_at(&self, phase: Phase) -> Outcome {
        (self.phase() == phase).then_some(()).ok_or(Refusal::NotNow)
    }

    fn is_between_games(&self) -> Outcome {
        self.is_at(Phase::Gathering).or(self.is_at(Phase::Over))
    }

    fn host_at_play(&mut self) -> Result<&mut Host, Refusal> {
        self.is_at(Phase::Playing)?;
        self.host.as_deref_mut().ok_or(Refusal::NotNow)
    }

    fn sit(&mut self, sender: Sender, name: &str) -> Outcome {
        let (key, taken) = (sender.key.ok_or(Refusal::NoSeat)?, self.room.taken());
        if self.is_between_games().is_ok() {
            let seat = sender.seat.or((self.room.plan.setup.seats() - taken).first());
            return self.room.seat(seat.ok_or(Refusal::NoSeatFree)?, key, name).map(drop);
        }
        if sender.seat.is_some() {
            return Err(Refusal::NotNow);
        }
        let vacant = (self.host_at_play()?.people() - taken).first().ok_or(Refusal::NoSeatFree)?;
        let name = self.room.seat(vacant, key, name)?;
        self.host_at_play()?.rename(vacant, name);
        self.on_disk.outdate_the_save();
        self.seat_stand_ins();
        self.begin_every_feed_anew();
        Ok(())
    }

    fn play(&mut self, seat: Seat, mut command: Command) -> Outcome {
        match &mut command {
            Command::Hint(_) if !self.room.plan.allows_hints => return Err(Refusal::NoHints),
            Command::Hint(_) if !self.take_a_place_to_think() => {
                return Err(Refusal::NoRoomToThink);
            }
            Command::Prefer(Preferences { reaction_time, .. }) => {
                let (shortest, longest) = Preferences::REACTION_TIMES.into_inner();
                *reaction_time = reaction_time.clamp(shortest, longest);
            }
            _ => {}
        }
        let goes_back = matches!(command, Command::Undo(_) | Command::Retract(..));
        self.host_at_play()?.obey(Viewer::Seat(seat), command)?;
        if goes_back {
            self.on_disk.outdate_the_save();
        }
        Ok(())
    }

    /// AIs alone would play the game to its end in an instant.
    fn can_go_on_without(&self, seat: Seat) -> Outcome {
        let can = self.is_between_games().is_ok() || self.room.at_play().without(seat).any();
        can.then_some(()).ok_or(Refusal::NobodyWouldPlay)
    }

    fn remove(&mut self, seat: Seat) -> Outcome {
        self.can_go_on_without(seat)?;
        self.room.people.remove(&seat).ok_or(Refusal::NobodyThere)?;
        self.seat_stand_ins();
        Ok(())
    }

    fn seat_stand_in(&mut self, sender: Sender, seat: Seat) -> Outcome {
        sender.as_one_of_the_company()?;
        if self.is_present(seat) && sender.seat != Some(seat) && !sender.is_organiser {
            return Err(Refusal::StillHere);
        }
        self.is_at(Phase::Playing).and(self.can_go_on_without(seat))?;
        self.set_stand_in(seat, true)
    }

    fn set_stand_in(&mut self, seat: Seat, has_stand_in: bool) -> Outcome {
        self.room.people.get_mut(&seat).ok_or(Refusal::NobodyThere)?.has_stand_in = has_stand_in;
        self.seat_stand_ins();
        Ok(())
    }

    fn start(&mut self, draw_seed: impl Fn() -> u64) -> Outcome {
        // Everyone sees the cast, so it must tell nothing of the game's own seed.
        let (seed, players) = (draw_seed(), self.room.players(&mut Dice::new(draw_seed())));
        if self.room.at_play().is_empty() {
            return Err(Refusal::NobodyWouldPlay);
        } else if is_any_hard(&players) && !self.take_a_place_to_think() {
            return Err(Refusal::NoRoomToThink);
        }
        let game = Game::new(Setup { seed, ..self.room.plan.setup })
            .map_err(|error| Refusal::Unplayable(error.to_string()))?;
        self.room.keep_the_rivals_of(&players);
        let saved = SavedMatch { save: Save::new(game, players), notes: TableNotes::default() };
        let questions_asked = self.host.as_deref().map_or(0, Host::questions_asked);
        self.host = Some(Box::new(Host::open_apart(saved, questions_asked)));
        self.room.games_begun += 1;
        self.on_disk.outdate_the_save();
        self.seat_stand_ins();
        self.begin_every_feed_anew();
        Ok(())
    }
}
