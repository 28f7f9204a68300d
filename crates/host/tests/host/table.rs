//! A host with a clock, and with thoughts that take no time.

use warpfall_host::{
    Command, Feed, Host, Library, Preferences, Questioning, Refusal, SavedMatch, Status,
    TableNotes, Tick, Update, Viewer, Waiting, WholeTable,
};
use warpfall_rules::{
    Action, Game, Level, NovaEffect, Player, Prompt, Question, Scenario, Seat, Setup, Warp,
};
use warpfall_saves::Save;

pub const TICK: f32 = 0.05;

pub fn varied_game(seed: u64) -> Game {
    let pick = seed as usize;
    let setup = Setup {
        seed,
        players: 3 + (seed % 4) as u8,
        warp: Warp::ALL[pick % Warp::ALL.len()],
        nova_effect: NovaEffect::ALL[pick / Warp::ALL.len() % NovaEffect::ALL.len()],
        novas: 1,
        flares: true,
        lucre: true,
        moons: true,
        reinforcements: true,
        kickers: true,
        comets: true,
        reverse_cones: false,
        ..Setup::default()
    };
    Game::new(setup).unwrap()
}

pub struct Table {
    pub host: Host,
    pub speed: f32,
}

impl Table {
    /// The first `people` seats are people's, and the others `normal`'s.
    pub fn new(game: Game, people: usize) -> Self {
        Self::with_people(game, |seat| seat.index() < people)
    }

    pub fn with_people(game: Game, is_person: impl Fn(Seat) -> bool) -> Self {
        let player = |seat: Seat| {
            Player::at(seat, seat.to_string(), (!is_person(seat)).then_some(Level::Normal))
        };
        let players = game.setup().seats().iter().map(player).collect();
        let saved = SavedMatch { save: Save::new(game, players), notes: TableNotes::default() };
        Self { host: Host::open(saved, Library::default()), speed: 1.0 }
    }

    /// The same match, with each person on a device.
    pub fn apart(self) -> Self {
        let host = Host::open_apart(self.host.saved().unwrap(), self.host.questions_asked());
        Self { host, ..self }
    }

    pub fn is_apart(&self) -> bool {
        self.seen_by(Viewer::Public).company.is_apart
    }

    /// At the end of a scenario.
    pub fn at(scenario: &str, people: usize) -> Self {
        Self::new(Self::game_at(scenario), people)
    }

    pub fn game_at(scenario: &str) -> Game {
        scenario.parse::<Scenario>().unwrap().play().unwrap().game
    }

    /// As if the match had been saved, and opened again.
    pub fn reload(&mut self) {
        let saved = self.host.saved().unwrap();
        self.host = if self.is_apart() {
            Host::open_apart(saved, self.host.questions_asked())
        } else {
            Host::open(saved, Library::default())
        };
    }

    pub fn pass(&mut self, seconds: f32) {
        self.host.advance(Tick { seconds, speed: self.speed });
        while let Some(thought) = self.host.next_thought() {
            self.host.conclude(thought.finish());
        }
    }

    pub fn send(&mut self, seat: Seat, command: Command) -> Result<(), Refusal> {
        self.host.obey(Viewer::Seat(seat), command)?;
        self.pass(0.0);
        Ok(())
    }

    pub fn ask_about_everything(&mut self, seat: Seat) {
        let preferences = Preferences { ask_for_all: true, ..Default::default() };
        self.send(seat, Command::Prefer(preferences)).unwrap();
    }

    /// What a screen would get that came to the table now.
    pub fn seen_by(&self, viewer: Viewer) -> WholeTable {
        match Feed::new(viewer).updates(&self.host).remove(0) {
            Update::Table(table) => *table,
            other => panic!("a feed began with {other:?}"),
        }
    }

    pub fn status(&self, seat: Seat) -> Status {
        self.seen_by(Viewer::Seat(seat)).status
    }

    pub fn waiting(&self) -> Option<Waiting> {
        self.turns().first().copied()
    }

    /// Each person's own.
    pub fn turns(&self) -> Vec<Waiting> {
        let own_turn = |seat| self.status(seat).waiting.filter(|waiting| waiting.seat == seat);
        self.host.people().iter().filter_map(own_turn).collect()
    }

    /// Lets time pass until the table waits for a person or is over, and returns how much has.
    pub fn wait(&mut self) -> f32 {
        self.pass(0.0);
        let ticks = (0..5000_u16).find(|_| {
            let has_stopped =
                self.host.has_caught_up() && (self.waiting().is_some() || self.host.is_over());
            if !has_stopped {
                self.pass(TICK);
            }
            has_stopped
        });
        f32::from(ticks.expect("nobody is asked")) * TICK
    }

    /// The open question, as its own seat has it.
    pub fn questioning(&self) -> Option<Questioning> {
        self.status(self.waiting()?.seat).questioning
    }

    pub fn question(&self) -> (Seat, Question) {
        let prompt = self.questioning().expect("nothing is asked").prompt;
        (prompt.seat, prompt.question)
    }

    /// In the name of whoever is asked.
    #[track_caller]
    pub fn reply(&mut self, command: impl FnOnce(u32) -> Command) {
        let Waiting { seat, number, .. } = self.waiting().expect("nobody is asked");
        self.send(seat, command(number)).unwrap();
    }

    #[track_caller]
    pub fn answer(&mut self, action: &str) {
        let action: Action = action.parse().unwrap();
        self.reply(|number| Command::Answer(number, action));
    }

    /// Gives the plainest answer, or ends a stop that has no question, and waits for what follows.
    pub fn answer_plainly(&mut self) {
        match self.questioning().map(|asked| asked.prompt.default_action()) {
            Some(action) => self.reply(|number| Command::Answer(number, action)),
            None => self.reply(Command::CarryOn),
        }
        self.wait();
    }

    pub fn answer_plainly_until(&mut self, is_wanted: impl Fn(&Prompt) -> bool) {
        self.wait();
        while !self.questioning().is_some_and(|asked| is_wanted(&asked.prompt)) {
            self.answer_plainly();
        }
    }

    pub fn answer_plainly_to_the_end(&mut self) {
        self.wait();
        while !self.host.is_over() {
            self.answer_plainly();
        }
    }
}
