//! One scripted person, from the lobby to the replay, over as many connections as it takes.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, sleep, sleep_until};
use warpfall_host::Command;
use warpfall_protocol::{
    Chair, Hello, Key, Line, Mirror, Phase, Plan, Refusal, Reply, Request, RequestNumber,
    ScriptedPerson, Site, TableCode,
};
use warpfall_rules::{Dice, Seat};

use super::socket::Socket;
use super::stopwatch::{Sights, Stopwatch};
use super::{Failure, Tally};

/// How long a server that was there may be gone.
const PATIENCE: Duration = Duration::from_secs(60);

/// The people of one table.
pub struct Party {
    site: Site,
    plan: Plan,
    people: usize,
    thinking_time: Duration,
    code: watch::Sender<Option<TableCode>>,
    timing: Mutex<(Stopwatch, Sights)>,
    tally: Mutex<Tally>,
}

impl Party {
    pub fn new(site: Site, plan: Plan, people: usize, thinking_time: Duration) -> Self {
        let (code, timing, tally) = Default::default();
        Self { site, plan, people, thinking_time, code, timing, tally }
    }

    pub(super) fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn start_timing(&self, mover: Seat) {
        let (stopwatch, sights) = &mut *self.timing.lock().unwrap_or_else(PoisonError::into_inner);
        stopwatch.start(mover, sights);
    }

    fn note_what_is_seen(&self, mirror: &Mirror) {
        let Some(table) = &mirror.table else { return };
        let Some(seat) = table.scene.seat() else { return };
        let (stopwatch, sights) = &mut *self.timing.lock().unwrap_or_else(PoisonError::into_inner);
        sights.note(seat, table);
        self.tally().delays.extend(stopwatch.stop(seat, sights));
    }
}

pub struct Guest {
    party: Arc<Party>,
    /// The first opens the table.
    place: usize,
    key: Key,
    script: ScriptedPerson,
    dice: Dice,
    /// Over the connections that have ended.
    bytes: usize,
    last_heard: Option<Instant>,
}

/// What a guest has to keep in mind during one connection.
#[derive(Default)]
struct Sitting {
    mirror: Mirror,
    /// It is sent once its time has come.
    planned: Option<(Instant, Request)>,
    unanswered: Option<(RequestNumber, Request, Instant)>,
    has_waved: bool,
}

impl Guest {
    pub fn new(party: &Arc<Party>, place: usize, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let (key, script) = (Key::from_chance(rand::random()), ScriptedPerson::new(dice.seed()));
        Self { party: Arc::clone(party), place, key, script, dice, bytes: 0, last_heard: None }
    }

    pub async fn play(mut self) -> Result<(), Failure> {
        if self.place > 0 {
            self.party.code.subscribe().wait_for(Option::is_some).await.ok();
            self.last_heard = Some(Instant::now());
        }
        let mut failures = 0;
        loop {
            let heard_before = self.last_heard;
            let Err(failure) = self.connect_and_play().await else { return Ok(()) };
            let may_pass = match &failure {
                Failure::SentAway(farewell) => farewell.is_passing(),
                other => matches!(other, Failure::Unreachable(_)),
            };
            if !may_pass || self.last_heard.is_none_or(|then| then.elapsed() > PATIENCE) {
                return Err(failure);
            }
            failures = if self.last_heard == heard_before { failures + 1 } else { 0 };
            self.party.tally().reconnects += usize::from(failures == 0);
            sleep(Line::wait_after(failures)).await;
        }
    }

    async fn connect_and_play(&mut self) -> Result<(), Failure> {
        let code = *self.party.code.borrow();
        let hello = Hello::new(Some(self.key), code.is_none().then_some(self.party.plan));
        let mut socket = Socket::open(&self.party.site.socket(code), &hello).await?;
        let played = self.play_to_the_end(&mut socket).await;
        self.bytes += socket.bytes;
        let lost_moves = played?;
        let mut tally = self.party.tally();
        tally.lost_moves += lost_moves;
        tally.bytes.push(self.bytes);
        Ok(())
    }

    /// Returns how many of its moves the game has lost.
    async fn play_to_the_end(&mut self, socket: &mut Socket) -> Result<usize, Failure> {
        let (mut sitting, mut quiet_since, mut has_pinged) =
            (Sitting::default(), Instant::now(), false);
        loop {
            if let Some(replay) = &sitting.mirror.replay {
                socket.ask(Request::Shelved).await.ok();
                return Ok(self.script.moves_missing_from(replay)?);
            }
            self.plan_ahead(&mut sitting);
            let due = sitting.planned.as_ref().map(|&(time, _)| time);
            let too_quiet = quiet_since + if has_pinged { Line::DEAD } else { Line::QUIET };
            tokio::select! {
                biased;
                replies = socket.hear() => {
                    (quiet_since, has_pinged) = (Instant::now(), false);
                    replies?.into_iter().try_for_each(|reply| self.take_in(reply, &mut sitting))?;
                    self.party.note_what_is_seen(&sitting.mirror);
                }
                () = sleep_until(due.unwrap_or(too_quiet)), if due.is_some() => {
                    self.send_planned(&mut sitting, socket).await?;
                }
                () = sleep_until(too_quiet) => {
                    if std::mem::replace(&mut has_pinged, true) {
                        return Err(Failure::Unreachable("it has gone silent".into()));
                    }
                    socket.ask(Request::Ping).await?;
                }
            }
        }
    }

    fn plan_ahead(&mut self, sitting: &mut Sitting) {
        if sitting.planned.is_some() || sitting.unanswered.is_some() || sitting.mirror.is_stopped {
            return;
        }
        let thirds = 2.0 + self.dice.below(2001) as f32 / 1000.0;
        let after_thought = Instant::now() + self.party.thinking_time.mul_f32(thirds / 3.0);
        sitting.planned = match self.next_request(sitting) {
            Some(wave @ Request::Play(Command::WaveOn)) => Some((Instant::now(), wave)),
            request => request.map(|request| (after_thought, request)),
        };
    }

    fn next_request(&mut self, Sitting { mirror, has_waved, .. }: &mut Sitting) -> Option<Request> {
        let lobby = mirror.lobby.as_ref()?;
        if lobby.phase == Phase::Gathering {
            let seated = lobby.chairs.iter().filter(|&chair| *chair != Chair::Rival).count();
            return match lobby.own_seat {
                None => Some(Request::Sit(format!("Guest {}", self.place + 1))),
                Some(_) => {
                    (lobby.is_organiser && seated == self.party.people).then_some(Request::Start)
                }
            };
        }
        let table = mirror.table.as_ref()?;
        let is_impatient = table.pause.is_some() && self.party.plan.speed == 0.0;
        let waves = !std::mem::replace(has_waved, is_impatient) && is_impatient;
        self.script.answer(table).or(waves.then_some(Command::WaveOn)).map(Request::Play)
    }

    async fn send_planned(
        &mut self,
        sitting: &mut Sitting,
        socket: &mut Socket,
    ) -> Result<(), Failure> {
        let Some((_, request)) = sitting.planned.take() else { return Ok(()) };
        let seat = sitting.mirror.lobby.as_ref().and_then(|lobby| lobby.own_seat);
        if let Some(seat) = seat.filter(|_| is_a_move(&request)) {
            self.party.start_timing(seat);
        }
        let sent_at = Instant::now();
        sitting.unanswered = Some((socket.ask(request.clone()).await?, request, sent_at));
        Ok(())
    }

    fn take_in(&mut self, reply: Reply, sitting: &mut Sitting) -> Result<(), Failure> {
        self.last_heard = Some(Instant::now());
        let mut answered = |number| sitting.unanswered.take_if(|(sent, ..)| *sent == number);
        match &reply {
            Reply::Lobby(lobby) => _ = self.party.code.send_replace(Some(lobby.code)),
            Reply::Done(number) => {
                if let Some((_, request, sent_at)) = answered(*number) {
                    self.count_as_done(&request, sent_at);
                }
            }
            // The table has gone on meanwhile, or stands still.
            Reply::Refused(number, Refusal::Move(_) | Refusal::NotNow | Refusal::Stopped) => {
                answered(*number);
            }
            Reply::Refused(_, refusal) => return Err(refusal.clone().into()),
            _ => {}
        }
        sitting.mirror.take_in(reply);
        Ok(())
    }

    /// The mover's own wait counts too, so that a move which shows others nothing is still timed.
    fn count_as_done(&mut self, request: &Request, sent_at: Instant) {
        if let Request::Play(command) = request
            && is_a_move(request)
        {
            self.script.note_done(command);
            let mut tally = self.party.tally();
            tally.moves += 1;
            tally.delays.push(sent_at.elapsed());
        }
    }
}

fn is_a_move(request: &Request) -> bool {
    matches!(request, Request::Play(Command::Answer(..) | Command::Shortcut(..)))
}
