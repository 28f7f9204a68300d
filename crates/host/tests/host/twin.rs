//! The twin rule: two games that differ only in Blue's secrets give everyone else the same bytes at the
//! same times, until a rule reveals the difference.
//!
//! `TWIN_SEED` is the first seed, and `TWIN_GAMES` the number of seeds for each secret. Each is played
//! on one screen, and apart.

use warpfall_host::{Command, Feed, Viewer, Waiting, Wish};
use warpfall_rules::{
    Action, Alien, Card, Cue, Dice, Event, Game, Moment, Pick, Question, Seat, SeatSet, Source,
};

use crate::table::Table;

const HANDS: &str = "red holds a6 a9 a12 c c keeper force-field
    yellow holds a7 a10 a10 c emotion-control";
const BLUE: &str = "blue holds a6 a8 a11 a4";
/// Red, Blue and Yellow. A fourth seat is an AI's.
const PEOPLE: usize = 3;
const OTHERS: [Viewer; 3] = [Viewer::Public, Viewer::Seat(Seat::Red), Viewer::Seat(Seat::Yellow)];
const ROUNDS: usize = 400;

struct Twin {
    table: Table,
    feeds: [Feed; 3],
    /// The rules' own account of the game, which owes nothing to the host's redaction.
    referee: Game,
    refereed: usize,
    events: Vec<Event>,
}

impl Twin {
    fn new(table: Table) -> Self {
        let referee = table.host.save().start().clone();
        Self { table, feeds: OTHERS.map(Feed::new), referee, refereed: 0, events: Vec::new() }
    }

    fn follow_the_rules(&mut self) {
        let actions: Vec<_> = self.table.host.save().actions().collect();
        if actions.len() < self.refereed {
            (self.referee, self.refereed, self.events) =
                (self.table.host.save().start().clone(), 0, Vec::new());
        }
        for &action in &actions[self.refereed..] {
            self.events.extend(self.referee.apply(action).unwrap());
        }
        self.refereed = actions.len();
    }

    /// What the others learn from the rules, up to this many events. What follows from a question
    /// other than a window is as good as known, since everyone sees it being asked.
    fn public_events(&self, wanted: usize) -> Vec<Event> {
        let mut known: Vec<_> = self.events.iter().filter_map(as_others_know_it).collect();
        let mut game = self.referee.clone();
        while known.len() < wanted
            && let Some(prompt) = game.pending()
            && !matches!(prompt.question, Question::Window(_))
        {
            // The rules end the turn of an offense without a challenge card, for all to see.
            let may_go_on = prompt.question == Question::Again;
            let answer = if may_go_on { Action::Yes } else { prompt.default_action() };
            let events = game.apply(answer).unwrap();
            known.extend(events.iter().filter_map(as_others_know_it));
        }
        known
    }

    /// The Saboteur's power is announced at the start, and then only when a bomb goes off.
    fn uses_of_the_saboteur(&self) -> usize {
        let saboteur = Event::Used { seat: Seat::Blue, source: Source::Power(Alien::Saboteur) };
        self.events.iter().filter(|&event| *event == saboteur).count()
    }

    /// A hand without a challenge card is about to be discarded face up.
    fn is_blue_showing_its_hand(&self) -> bool {
        let question = self.referee.pending().map(|prompt| prompt.question);
        matches!(
            question,
            Some(Question::Window(Cue { moment: Moment::NewHand, subject: Seat::Blue, .. }))
        )
    }

    fn bytes(&mut self) -> [String; 3] {
        self.feeds
            .each_mut()
            .map(|feed| serde_json::to_string(&feed.updates(&self.table.host)).unwrap())
    }

    fn reload(&mut self) {
        self.table.reload();
        self.feeds = OTHERS.map(Feed::new);
    }
}

/// An event without what Blue alone is a witness of. Nothing, if that is all of it.
fn as_others_know_it(event: &Event) -> Option<Event> {
    let is_blues = |seen_by: &SeatSet| seen_by.without(Seat::Blue).is_empty();
    let mut event = event.clone();
    match &mut event {
        Event::CardPlayed { card, seen_by, .. } if is_blues(seen_by) => *card = None,
        Event::CardLaidBeside { card, seen_by, .. } if is_blues(seen_by) => *card = None,
        Event::MoonRead { kind, seen_by, .. } if is_blues(seen_by) => *kind = None,
        Event::CardsMoved { cards, seen_by, .. } | Event::HandShown { cards, seen_by, .. }
            if is_blues(seen_by) =>
        {
            cards.clear()
        }
        Event::KindSeen { viewer: Seat::Blue, .. } | Event::NovaSeen { viewer: Seat::Blue, .. } => {
            return None;
        }
        _ => {}
    }
    Some(event)
}

fn uses_a_secret(action: Action) -> bool {
    match action {
        Action::Use(source) => !matches!(source, Source::Power(_) | Source::Lucre(_)),
        Action::TurnUp(_) | Action::Token(_, Pick::Nova) => true,
        _ => false,
    }
}

struct Twins {
    twins: [Twin; 2],
    dice: Dice,
    history: Vec<String>,
    updates_compared: usize,
    blues_holds: usize,
}

impl Twins {
    fn new(common: &str, secrets: [&str; 2], seed: u64, is_apart: bool) -> Self {
        let pairings = [("red", "blue"), ("blue", "yellow"), ("yellow", "red"), ("blue", "red")];
        let (offense, defense) = pairings[seed as usize % pairings.len()];
        let twins = secrets.map(|secret| {
            // A secret may be the seed itself.
            let seed = if secret.contains("seed") { String::new() } else { format!("seed {seed}") };
            let start =
                format!("offense {offense}; destiny {defense}; {common}; until {offense} aim");
            let table = Table::at(&format!("{HANDS}; {seed}; {secret}; {start}"), PEOPLE);
            Twin::new(if is_apart { table.apart() } else { table })
        });
        assert_ne!(twins[0].table.host.game(), twins[1].table.host.game());
        Self {
            twins,
            dice: Dice::new(seed),
            history: vec![format!("seed {seed}, apart: {is_apart}")],
            updates_compared: 0,
            blues_holds: 0,
        }
    }

    fn is_revealed(&mut self) -> bool {
        self.twins.iter_mut().for_each(Twin::follow_the_rules);
        let [one, other] = self.twins.each_ref().map(|twin| twin.public_events(0).len());
        let [one, other] = self.twins.each_ref().map(|twin| twin.public_events(one.max(other)));
        one.iter().zip(&other).any(|(one, other)| one != other)
            || self.twins.iter().any(Twin::is_blue_showing_its_hand)
            || self.twins[0].uses_of_the_saboteur() != self.twins[1].uses_of_the_saboteur()
    }

    fn compare(&mut self) {
        let [one, other] = self.twins.each_mut().map(Twin::bytes);
        for ((one, other), viewer) in one.iter().zip(&other).zip(OTHERS) {
            if let Some(place) =
                one.bytes().zip(other.bytes()).position(|(one, other)| one != other)
            {
                let [one, other] = [one, other]
                    .map(|bytes| &bytes[place.saturating_sub(150)..bytes.len().min(place + 150)]);
                panic!("{viewer:?} can tell them apart after {:?}:\n{one}\n{other}", self.history);
            }
            self.updates_compared += usize::from(one != "[]");
        }
    }

    fn send(&mut self, seat: Seat, command: Command) {
        self.history.push(format!("{seat}: {command:?}"));
        let [one, other] = self.twins.each_mut().map(|twin| twin.table.send(seat, command.clone()));
        assert!(
            one == other || seat == Seat::Blue,
            "{seat} can tell them apart after {:?}",
            self.history
        );
    }

    fn pass(&mut self, seconds: f32) {
        self.twins.iter_mut().for_each(|twin| twin.table.pass(seconds));
    }

    /// Blue lets a secret stop go by, whether or not it could have used something.
    fn let_the_chance_go(&mut self, number: u32) {
        self.history.push("blue goes on".into());
        self.blues_holds += 1;
        for Twin { table, .. } in &mut self.twins {
            let is_asked = table.status(Seat::Blue).questioning.is_some();
            let command = if is_asked {
                Command::Answer(number, Action::Done)
            } else {
                Command::CarryOn(number)
            };
            table.send(Seat::Blue, command).unwrap();
        }
    }

    /// Gives an answer that is open in both games.
    fn answer(&mut self, Waiting { seat, number, is_secret }: Waiting) {
        let [one, other] = self.twins.each_ref().map(|twin| twin.table.status(seat).questioning);
        let is_window =
            one.as_ref().is_none_or(|asked| matches!(asked.prompt.question, Question::Window(_)));
        if seat == Seat::Blue && is_secret && is_window {
            return self.let_the_chance_go(number);
        }
        let Some((one, other)) = one.zip(other) else {
            return self.send(seat, Command::CarryOn(number));
        };
        let is_open = |action: &Action| {
            other.prompt.actions.contains(action) && !(seat == Seat::Blue && uses_a_secret(*action))
        };
        let answers: Vec<_> = one.prompt.actions.iter().copied().filter(is_open).collect();
        let command = match (self.dice.below(12), one.shortcuts.first(), self.dice.pick(&answers)) {
            (0, ..) if one.can_undo => Command::Undo(number),
            (1..=3, Some(shortcut), _) => Command::Shortcut(number, shortcut.kind),
            (4..=6, ..) if answers.contains(&Action::Done) => Command::Answer(number, Action::Done),
            (.., Some(action)) => Command::Answer(number, action),
            // Blue's cards all differ, and lie face down.
            (.., None) => {
                return self.twins.iter_mut().for_each(|twin| {
                    let action =
                        twin.table.status(seat).questioning.unwrap().prompt.default_action();
                    twin.table.send(seat, Command::Answer(number, action)).unwrap();
                });
            }
        };
        self.send(seat, command);
    }

    fn do_something(&mut self) {
        let status = self.twins[0].table.seen_by(Viewer::Public).status;
        let anyone = Seat::ALL[self.dice.below(PEOPLE)];
        let sayable = self.twins[0].table.status(anyone).sayable;
        match (self.dice.below(40), self.dice.pick(&self.twins[0].table.turns())) {
            (0..=2, _) => self.send(Seat::Blue, Command::Wish(Wish::Anything)),
            (3, _) => self.send(anyone, Command::Wish(Wish::Anything)),
            (4, _) => self.send(anyone, Command::Look),
            (5, _) => self.send(anyone, Command::WaveOn),
            (6, _) if let Some(remark) = self.dice.pick(&sayable) => {
                self.send(remark.seat, Command::Say(remark))
            }
            (7, Some(_)) if self.dice.below(3) == 0 => {
                self.history.push("reload".into());
                self.twins.iter_mut().for_each(Twin::reload);
                self.pass(0.0);
            }
            // A wish for a card that no window offers is one more secret.
            (8, _) if !status.holds.contains(Seat::Blue) => {
                self.twins[0]
                    .table
                    .send(Seat::Blue, Command::Wish(Wish::Card(Card::Attack(6))))
                    .unwrap();
            }
            (_, _) if let Some(seat) = status.looking => self.send(seat, Command::StopLooking),
            (_, Some(waiting)) => self.answer(waiting),
            (tenths, None) => self.pass(tenths as f32 / 50.0),
        }
    }
}

fn assert_twins(common: &str, secrets: [&str; 2]) {
    let setting = |name, usual| std::env::var(name).map_or(usual, |value| value.parse().unwrap());
    let (first, games) = (setting("TWIN_SEED", 1), setting("TWIN_GAMES", 24));
    let (mut updates_compared, mut blues_holds) = (0, 0);
    for (seed, is_apart) in (first..first + games).flat_map(|seed| [(seed, false), (seed, true)]) {
        let mut twins = Twins::new(common, secrets, seed, is_apart);
        twins.pass(0.0);
        for _ in 0..ROUNDS {
            // The end of a game lays every secret open.
            if twins.is_revealed() || twins.twins.iter().any(|twin| twin.table.host.is_decided()) {
                break;
            }
            twins.compare();
            twins.do_something();
        }
        updates_compared += twins.updates_compared;
        blues_holds += twins.blues_holds;
    }
    assert!(updates_compared as u64 > 20 * games, "only {updates_compared} updates were compared");
    assert!(blues_holds > 0 || games < 4, "Blue never held the table");
}

#[test]
fn twin_hands() {
    assert_twins(
        "option flares; blue is clone",
        [&format!("{BLUE} a20 a1"), &format!("{BLUE} a30 c")],
    );
}

#[test]
fn twin_holds_with_and_without_something_to_use() {
    let with = format!("{BLUE} finder cosmic-zap plague stellar-gas");
    assert_twins(
        "option flares; red is virus; yellow is macron",
        [&with, &format!("{BLUE} a13 a14 a15 a16")],
    );
}

#[test]
fn twin_hoards() {
    assert_twins(
        &format!("blue is miser; {BLUE}"),
        ["blue hoards a40 finder", "blue hoards a1 a4"],
    );
}

#[test]
fn twin_novas() {
    assert_twins(
        &format!("novas 1; {BLUE}; blue has 3 in warp"),
        ["blue nova in warp", "blue nova on blue:1"],
    );
}

#[test]
fn twin_moons() {
    let landed = format!("option moons; {BLUE}; blue has 1 on moon:blue:0");
    assert_twins(&landed, ["moon blue:0 is haven", "moon blue:0 is ambush"]);
}

#[test]
fn twin_face_down_aliens() {
    assert_twins(&format!("option hidden; {BLUE}"), ["blue hides virus", "blue hides healer"]);
}

#[test]
fn twin_bombs() {
    assert_twins(
        &format!("blue is saboteur; {BLUE}"),
        ["blue: aim yellow:1", "blue: aim purple:3"],
    );
}

#[test]
fn twin_goals() {
    assert_twins(
        &format!("blue is schizoid; {BLUE}"),
        ["blue: choose spread", "blue: choose treasury"],
    );
}

#[test]
fn twin_hands_with_and_without_a_kicker() {
    assert_twins("option kickers", [&format!("{BLUE} kicker-2"), &format!("{BLUE} a13")]);
}

#[test]
fn twin_hands_under_powers_that_read_them() {
    for aliens in [
        "blue is mesmer",
        "blue is reserve",
        "blue is cavalry",
        "blue is pirate",
        "red is pirate",
        "red is seeker",
        "red is negator",
    ] {
        let common = format!("option lucre reinforcements; {aliens}");
        assert_twins(&common, ["blue holds a8 a11 a4 sanity c", "blue holds a8 a11 a13 a14 a15"]);
    }
}

#[test]
fn twin_deck_orders() {
    let common =
        format!("players 3; {BLUE}; blue draws 3; destiny red; destiny blue; destiny yellow");
    assert_twins(&common, ["seed 1", "seed 2"]);
}

#[test]
fn twin_holds_that_come_while_the_table_stands_still() {
    // Both act before Purple. Blue is a person, and Yellow an AI.
    for holder in ["blue", "yellow"] {
        for standstill in [Command::Look, Command::Halt(true)] {
            let [with, without] = ["emotion-control", "keeper"].map(|card| {
                let hands = format!("red holds a20; blue holds a8; {holder} holds a8 {card}");
                let game = Table::game_at(&format!("{hands}; red: play a20; until blue play"));
                let mut table = Table::with_people(game, |seat| seat != Seat::Yellow);
                table.speed = 0.0;
                table.wait();
                table.answer("play a8");
                table.send(Seat::Purple, standstill.clone()).unwrap();
                table.send(Seat::Purple, Command::Wish(Wish::Anything)).unwrap();
                table.seen_by(Viewer::Public).status
            });
            assert_eq!(with, without, "{holder}, {standstill:?}");
        }
    }
}

#[test]
fn twin_hands_after_a_nova_is_revealed_late_in_a_challenge() {
    let [with, without] = ["finder", "keeper"].map(|card| {
        let hands = format!("red holds a6; blue holds a8 a8 {card}");
        let nova = "novas 1; red has 2 in warp; red nova in warp";
        let mut table = Table::at(&format!("{nova}; {hands}; red: play a6; until red after"), 2);
        table.send(Seat::Red, Command::Wish(Wish::Nova)).unwrap();
        table.wait();
        table.answer("use nova reveal");
        table.status(Seat::Red).wish
    });
    assert_eq!([with, without], [None, None]);
}

#[test]
fn twin_hands_are_saved_anew_alike_when_a_reopened_table_goes_on() {
    let [with, without] = ["finder", "keeper"].map(|card| {
        let position = format!("red holds a6; blue holds a8 {card}; until red aim");
        let (mut table, mut is_saved_anew) = (Table::at(&position, 4), Vec::new());
        table.wait();
        while table.host.game().challenges() == 1 {
            let answer = table.questioning().unwrap().prompt.default_action();
            table.reply(|number| Command::Answer(number, answer));
            table.reload();
            table.wait();
            is_saved_anew.push(table.host.edition() > 0);
        }
        is_saved_anew
    });
    assert!(with.contains(&true));
    assert_eq!(with, without);
}
