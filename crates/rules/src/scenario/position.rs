//! The statements that describe a position, and the game that they make.

use super::{Fault, ScenarioError, keyword_hint, number, quoted};

use crate::flow::Step;
use crate::model::{
    Alien, AlienSet, Card, CardSet, Cause, Edict, FLARES, HouseRule, Lasting, Moon, MoonKind,
    MoonTiming, Omen, Pile, Roster, Seat, SeatSet, Setup, SetupError, TOKENS_PER_PLANET, Transfer,
    UnknownName, Zone, ZoneSet, is_spelling_of,
};
use crate::state::{Challenge, DestinyFace, Game, HeldAliens, Turn};

#[derive(Debug, Clone)]
pub(super) struct WrittenPosition {
    setup: Setup,
    /// The line since which the set-up has been impossible in the way that it is now.
    impossible_since: usize,
    facts: Vec<(usize, Fact)>,
}

impl Default for WrittenPosition {
    fn default() -> Self {
        Self { setup: Setup::of(Roster::First), impossible_since: 0, facts: Vec::new() }
    }
}

#[derive(Debug, Clone, Copy)]
enum Fact {
    Offense(Seat),
    Marker(Seat),
    Destiny(DestinyFace),
    Alien(Seat, Alien),
    FaceDown(Seat, Alien),
    /// Random cards, beside those that are written down.
    Draws(Seat, u8),
    Card(Pile, Card),
    /// A hand that was written down, perhaps as empty.
    Hand(Seat),
    Tokens(Seat, Zone, u8),
    Nova(Seat, Zone),
    Lucre(Seat, u8),
    Points(Seat, u8),
    Moon(Moon, MoonKind),
}

const OPTIONS: &str = "flares, kept-flares, lucre, moons, reinforcements, kickers, comets, pool, praw-curse, no-reverse-cones, \
    short, double, hidden, early-novas, teams";

/// The words that a statement can start with, besides a colour.
pub(super) const KEYWORDS: [&str; 17] = [
    "players",
    "roster",
    "seed",
    "warp",
    "novas",
    "nova-effect",
    "option",
    "options",
    "offense",
    "marker",
    "destiny",
    "moon",
    "discards",
    "deck",
    "next",
    "until",
    "expect",
];
/// The words that can follow a colour.
const VERBS: [&str; 9] =
    ["is", "hides", "draws", "holds", "hoards", "has", "nova", "lucre", "points"];

fn switch_on(setup: &mut Setup, option: &str) -> Result<(), UnknownName> {
    match option {
        "flares" => setup.flares = true,
        "kept-flares" => (setup.flares, setup.kept_flares) = (true, true),
        "lucre" => setup.lucre = true,
        "moons" => setup.moons = true,
        "reinforcements" => setup.reinforcements = true,
        "kickers" => setup.kickers = true,
        "comets" => setup.comets = true,
        "pool" => setup.nova_pool = true,
        "praw-curse" => setup.praw_curse = true,
        "no-reverse-cones" => setup.reverse_cones = false,
        _ if let Ok(rule) = option.parse() => setup.house_rules = setup.house_rules.with(rule),
        _ => return Err(UnknownName::new("option", option, OPTIONS)),
    }
    Ok(())
}

impl WrittenPosition {
    pub fn read(&mut self, line: usize, words: &[&str]) -> Result<(), Fault> {
        let before = self.setup.validate();
        let setup = &mut self.setup;
        match *words {
            ["players", count] => setup.players = number(count)?,
            ["roster", roster] => setup.roster = roster.parse()?,
            ["seed", seed] => setup.seed = number(seed)?,
            ["warp", warp] => setup.warp = warp.parse()?,
            ["novas", count] => setup.novas = number(count)?,
            ["nova-effect", effect] => setup.nova_effect = effect.parse()?,
            ["option" | "options", ref names @ ..] if !names.is_empty() => {
                let mut names = names.iter().filter(|&&word| word != "and");
                names.try_for_each(|name| switch_on(setup, name))?;
            }
            ["discards", ref cards @ ..] => self.read_cards(line, Pile::Discards, cards)?,
            ["deck", ref cards @ ..] => self.read_cards(line, Pile::Deck, cards)?,
            [seat, "hoards", ref cards @ ..] => {
                self.read_cards(line, Pile::Hoard(seat.parse()?), cards)?
            }
            [seat, "holds", ref cards @ ..] => {
                self.facts.push((line, Fact::Hand(seat.parse()?)));
                self.read_cards(line, Pile::Hand(seat.parse()?), cards)?;
            }
            _ => {
                let fact = Fact::read(words)?;
                setup.comets |= matches!(fact, Fact::Destiny(DestinyFace { omen: Some(_), .. }));
                self.facts.push((line, fact));
            }
        }
        if self.setup.reinforcements || self.setup.kickers || self.setup.comets {
            // A position has the earliest roster that it needs.
            self.setup.roster = self.setup.roster.max(Roster::Second);
        }
        if self.setup.validate() != before {
            self.impossible_since = line;
        }
        Ok(())
    }

    fn read_cards(&mut self, line: usize, pile: Pile, cards: &[&str]) -> Result<(), Fault> {
        for card in cards.iter().filter(|&&word| word != "nothing") {
            let card = card.parse()?;
            self.setup.flares |= matches!(card, Card::Flare(_) | Card::Edict(Edict::FlareZap));
            self.setup.reinforcements |= matches!(card, Card::Reinforcement(_));
            self.setup.kickers |= matches!(card, Card::Kicker(_));
            self.facts.push((line, Fact::Card(pile, card)));
        }
        Ok(())
    }

    fn each(&self, mut apply: impl FnMut(Fact) -> Result<(), Fault>) -> Result<(), ScenarioError> {
        self.facts.iter().try_for_each(|&(line, fact)| apply(fact).map_err(|fault| fault.at(line)))
    }

    /// The game, or the first line with which the position breaks a rule.
    pub fn build(&self) -> Result<Game, ScenarioError> {
        let game = self.lay_out()?;
        let Err(violation) = game.check_thoroughly() else { return Ok(game) };
        let is_sound_up_to = |&(line, _): &(usize, Fact)| {
            let facts = self.facts.iter().copied().take_while(|fact| fact.0 <= line).collect();
            let so_far = WrittenPosition { facts, ..*self }.lay_out();
            so_far.ok().is_none_or(|game| game.check_thoroughly().is_ok())
        };
        let culprit = self.facts.get(self.facts.partition_point(is_sound_up_to));
        Err(Fault::from(violation).at(culprit.map_or(1, |fact| fact.0)))
    }

    /// With the earliest roster that has all which the position names.
    fn setup_with_roster(&self) -> Setup {
        let has_all = |roster: &Roster| self.facts.iter().all(|(_, fact)| fact.is_in(*roster));
        let needed = Roster::ALL.into_iter().find(has_all).unwrap_or(Roster::NEWEST);
        let roster = needed.max(self.setup.roster);
        Setup { roster, aliens: roster.aliens(), ..self.setup }
    }

    fn lay_out(&self) -> Result<Game, ScenarioError> {
        let mut game = Game::blank(self.setup_with_roster())
            .map_err(|error| Fault::from(error).at(self.impossible_since))?;
        let mut marker = None;
        game.turn = Turn::of(Seat::Red);
        self.each(|fact| fact.check_seats(&game))?;
        self.each(|fact| {
            match fact {
                Fact::Offense(seat) => game.turn = Turn::of(seat),
                Fact::Marker(seat) => marker = Some(seat),
                Fact::Destiny(flip) => game.destiny.stacked.push(flip),
                Fact::Alien(seat, alien) => game.seat_alien(seat, alien)?,
                Fact::FaceDown(seat, alien) => game.face_down[seat] |= AlienSet::of(alien),
                Fact::Lucre(seat, amount) => game.lucre[seat] = amount,

                Fact::Moon(moon, kind) => game.name_moon(moon, kind),
                _ => {}
            }
            Ok(())
        })?;
        for &(_, fact) in &self.facts {
            if let Fact::Points(seat, points) = fact {
                game.held_aliens[seat].remember(Alien::Warrior, Lasting::Count(points));
            }
        }
        let offense = game.turn.offense;
        (game.marker, game.challenge, game.prompt.seat) =
            (marker.unwrap_or(offense), Challenge::idle(offense), offense);
        if game.destiny.stacked.is_empty() {
            let colors =
                game.clockwise(offense).skip(1).collect::<Vec<_>>().into_iter().cycle().take(6);
            game.destiny.stacked = colors.map(DestinyFace::of).collect();
        }
        game.destiny.stacked.reverse();
        game.gather_pool();
        self.lay_cards(&mut game)?;
        self.place_tokens(&mut game)?;
        game.stack.push(Step::OpenPosition);

        Ok(game)
    }

    fn lay_cards(&self, game: &mut Game) -> Result<(), ScenarioError> {
        let (mut flares, mut written) = (AlienSet::EMPTY, SeatSet::EMPTY);
        self.each(|fact| {
            match fact {
                Fact::Card(_, Card::Flare(alien)) => flares = flares.with(alien),
                Fact::Hand(seat) | Fact::Draws(seat, _) => written = written.with(seat),
                _ => {}
            }
            if flares.len() > FLARES {
                Err(Fault(format!("a game has only {FLARES} Flares")))
            } else {
                Ok(())
            }
        })?;
        game.choose_flares(flares);
        game.shuffle_in(game.cards_of_the_deck(), Pile::Box);
        let mut kept_in_the_deck = CardSet::EMPTY;
        let mut lay = |pile: Pile, card| {
            let id = game
                .find(game.piles[Pile::Deck] - kept_in_the_deck, card)
                .ok_or_else(|| Fault(format!("the deck has no more of {card}")))?;
            if pile == Pile::Deck {
                kept_in_the_deck = kept_in_the_deck.with(id);
            } else {
                game.transfer(CardSet::of(id), Pile::Deck, pile, Transfer::Draw);
            }
            Ok(())
        };
        self.each(|fact| if let Fact::Card(pile, card) = fact { lay(pile, card) } else { Ok(()) })?;
        for seat in self.setup.seats() - written {
            // With all eight written into other hands, this seat starts with none.
            lay(Pile::Hand(seat), Card::Attack(8)).ok();
        }
        for &(_, fact) in &self.facts {
            if let Fact::Draws(seat, count) = fact {
                game.draw_into(Pile::Hand(seat), count);
            }
        }
        if kept_in_the_deck.any() {
            let rest = CardSet::ALL - kept_in_the_deck;
            game.transfer(rest, Pile::Deck, Pile::Discards, Transfer::Discard);
        }
        Ok(())
    }

    fn place_tokens(&self, game: &mut Game) -> Result<(), ScenarioError> {
        let (mut boxed, mut written) =
            (Seat::ALL.map(|seat| game.tokens_of(seat)), [ZoneSet::EMPTY; 6]);
        let places = game.zones_in_play().without(Zone::Cone);
        self.each(|fact| {
            let Fact::Tokens(seat, zone, count) = fact else { return Ok(()) };
            if !places.contains(zone) || (zone.is_moon() && !game.active.moons) {
                return Err(Fault(format!("this game has no {zone}")));
            }
            if zone.is_moon() && count > 0 && game.occupants(zone).without(seat).any() {
                return Err(Fault(format!("{zone} has room for one colour")));
            }
            written[seat] = written[seat].with(zone);
            let all = game.tokens_of(seat).count();
            for _ in 0..count {
                game.shift(
                    boxed[seat]
                        .next()
                        .ok_or_else(|| Fault(format!("{seat} has only {all} tokens")))?,
                    zone,
                );
            }
            if let Zone::Moon(moon) = zone {
                let state = &mut game.moons[moon.index()];
                state.reader = Some(seat);
                state.seen_by = if state.kind.timing() == MoonTiming::Secret {
                    SeatSet::of(seat)
                } else {
                    SeatSet::EVERYONE
                };
            }
            Ok(())
        })?;
        for (seat, rest) in Seat::ALL.into_iter().zip(boxed).take(game.seats().len()) {
            let homes = game.planets_of(seat) - written[seat];
            let overflow = homes.iter().last().unwrap_or(Zone::Warp);
            let spots = homes
                .iter()
                .flat_map(|zone| [zone; TOKENS_PER_PLANET])
                .chain(std::iter::repeat(overflow));
            rest.zip(spots).for_each(|(id, zone)| game.shift(id, zone));
        }
        self.each(|fact| match fact {
            Fact::Nova(seat, zone) if !game.mark_nova(seat, zone) => Err(Fault(format!(
                "{seat} has no token in {zone} to mark, or no Nova left (see 'novas N')"
            ))),
            _ => Ok(()),
        })?;
        for seat in game.seats() {
            for zone in Vec::from(game.occupied(seat) & ZoneSet::PLANETS)
                .into_iter()
                .rev()
                .chain(ZoneSet::LOST)
            {
                while game.mark_nova(seat, zone) {}
            }
        }
        game.announce(Cause::Setup);
        Ok(())
    }
}

impl Fact {
    fn read(words: &[&str]) -> Result<Fact, Fault> {
        Ok(match *words {
            ["offense", seat] => Fact::Offense(seat.parse()?),
            ["marker", seat] => Fact::Marker(seat.parse()?),
            ["destiny", "wild"] => Fact::Destiny(DestinyFace::WILD),
            ["destiny", name]
                if let Some(omen) = Omen::all().find(|omen| is_spelling_of(name, omen.name())) =>
            {
                Fact::Destiny(DestinyFace { omen: Some(omen), ..DestinyFace::WILD })
            }
            ["destiny", seat] => Fact::Destiny(DestinyFace::of(seat.parse()?)),
            ["destiny", seat, "reverse"] => {
                Fact::Destiny(DestinyFace { reverse: true, ..DestinyFace::of(seat.parse()?) })
            }
            ["moon", spot, "is", kind] => {
                match format!("moon:{}", spot.trim_start_matches("moon:")).parse()? {
                    Zone::Moon(moon) => Fact::Moon(moon, kind.parse()?),
                    other => return Err(Fault(format!("{other} is not a moon"))),
                }
            }
            [seat, "is", alien] => Fact::Alien(seat.parse()?, alien.parse()?),
            [seat, "hides", alien] => Fact::FaceDown(seat.parse()?, alien.parse()?),
            [seat, "draws", count] => Fact::Draws(seat.parse()?, number(count)?),
            [seat, "has", count, "on" | "in", zone] => {
                Fact::Tokens(seat.parse()?, zone.parse()?, number(count)?)
            }
            [seat, "nova", "on" | "in", zone] => Fact::Nova(seat.parse()?, zone.parse()?),
            [seat, "lucre", amount] => Fact::Lucre(seat.parse()?, number(amount)?),
            [seat, "points", points] => Fact::Points(seat.parse()?, number(points)?),
            _ => {
                return Err(Fault(format!(
                    "{} is no statement{}; a line starts with {}, \
                     or is 'COLOUR {} …' or 'COLOUR: ACTION'",
                    quoted(words),
                    keyword_hint(words, &[&KEYWORDS[..], &VERBS].concat()),
                    KEYWORDS.join(", "),
                    VERBS.join("/"),
                )));
            }
        })
    }

    fn is_in(self, roster: Roster) -> bool {
        match self {
            Fact::Alien(_, alien) | Fact::FaceDown(_, alien) => roster.aliens().contains(alien),
            Fact::Card(_, card) => roster.has_card(card),
            Fact::Moon(_, kind) => roster.moons().contains(&kind),
            _ => true,
        }
    }

    fn check_seats(self, game: &Game) -> Result<(), Fault> {
        use Fact::*;
        let seat = match self {
            Offense(seat)
            | Marker(seat)
            | Alien(seat, _)
            | FaceDown(seat, _)
            | Draws(seat, _)
            | Hand(seat)
            | Tokens(seat, ..)
            | Nova(seat, _)
            | Lucre(seat, _)
            | Points(seat, _) => Some(seat),
            Destiny(flip) => flip.color,
            Card(pile, _) => pile.owner(),
            Moon(moon, _) => Some(moon.system()),
        };
        match seat.filter(|&seat| !game.seats().contains(seat)) {
            Some(seat) => {
                Err(Fault(format!("{seat} is not one of the {} players", game.seats().len())))
            }
            None => Ok(()),
        }
    }
}

impl Game {
    /// Where a seat has one alien, a later statement takes the place of an earlier one.
    fn seat_alien(&mut self, seat: Seat, alien: Alien) -> Result<(), Fault> {
        let is_double = self.has_rule(HouseRule::Double);
        if self.holder_of(alien).is_some_and(|holder| holder != seat || is_double) {
            return Err(SetupError::Twice(alien).into());
        } else if self.held_aliens[seat].dealt().has_at_least(2) {
            return Err(Fault(format!("{seat} has two aliens already")));
        } else if !is_double {
            self.held_aliens[seat] = HeldAliens::default();
        }
        self.held_aliens[seat].take(alien);
        Ok(())
    }

    /// No two moons are alike, so one that had this kind takes the other's.
    fn name_moon(&mut self, moon: Moon, kind: MoonKind) {
        let old = self.moons[moon.index()].kind;
        self.moons.iter_mut().filter(|state| state.kind == kind).for_each(|state| state.kind = old);
        self.moons[moon.index()].kind = kind;
    }
}
