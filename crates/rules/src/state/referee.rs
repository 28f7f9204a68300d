//! The rules that hold across powers, cards, moons and Warps, checked against everything that
//! happens.

use super::invariants::ensure;
use crate::content::Nova;
use crate::flow::MAX_CHALLENGES;
use crate::model::{
    Action, Alien, AlienSet, Bonus, CardSet, Cause, Event, HouseRule, Moment, MomentSet, MoonKind,
    Move, Pile, Prompt, Question, Seat, SeatSet, Source, TokenSet, TokenState, Transfer, Warp,
    Zone, ZoneSet,
};
use crate::state::{Game, Snapshot, Violation};

/// Watches one game from its start. It is slow, and meant for tests and simulations.
#[derive(Debug, Default)]
pub struct Referee {
    /// The challenges under way, the innermost last.
    challenges: Vec<Watched>,
    /// The challenges of this turn, apart from those played inside another.
    challenges_in_turn: usize,
    /// The game as the event before left it.
    before: Option<Game>,
    /// The colour whose section may slide now.
    may_slide: Option<Seat>,
    /// The bases that the loss under way takes every token from.
    emptied: [ZoneSet; 6],
    /// The tokens that were rescued onto those bases.
    refills: TokenSet,
    /// The seats that were offered their Fan in the loss under way.
    offered_fan: SeatSet,
}

/// What has happened so far in one challenge.
#[derive(Debug, Default)]
struct Watched {
    moments: MomentSet,
    named: SeatSet,
    called_off: bool,
    zapped: [AlienSet; 6],
    lost_to_fan: TokenSet,
    /// Cards that were in a hoard when they were played.
    hoarded: CardSet,
    declined_to_keep: SeatSet,
}

type Verdict = Result<(), Violation>;

impl Referee {
    /// As [`Game::apply`], and checks each event and every invariant.
    pub fn apply(&mut self, game: &mut Game, action: Action) -> Result<Vec<Event>, Violation> {
        self.note_answer(game, action);
        let mut before = self.before.take().unwrap_or_else(|| game.clone());
        let snapshots = game
            .apply_with_snapshots(action)
            .map_err(|_| Violation::Broken("an action is not legal"))?;
        let mut events = Vec::new();
        for Snapshot { event, game: after } in snapshots {
            self.check_challenge(&event, &after)?;
            self.check_turn(&event, &after)?;
            check_teams(&event, &after)?;
            self.check_powers(&event, &after)?;
            self.check_cards(&event, &before, &after)?;
            self.check_tokens(&event, &before, &after)?;
            before = after;
            events.extend((!matches!(event, Event::WindowOpened { .. })).then_some(event));
        }
        self.before = Some(game.clone());
        game.check_thoroughly()?;
        check_novas(game)?;
        self.check_prompt(game)?;
        Ok(events)
    }

    fn note_answer(&mut self, game: &Game, action: Action) {
        let Prompt { seat, question, actions, .. } = &game.prompt;
        if *question == Question::Spare {
            self.offered_fan |= SeatSet::of(*seat);
        }
        if let Some(watched) = self.challenges.last_mut()
            && actions.contains(&KEEP)
            && matches!(action, Action::Done | KEEP)
        {
            watched.declined_to_keep |= SeatSet::of(*seat);
        }
    }

    /// Every challenge has one beginning and one end, with the same windows on the way.
    fn check_challenge(&mut self, event: &Event, game: &Game) -> Verdict {
        if matches!(event, Event::ChallengeStarted { .. }) {
            self.challenges.push(Watched::default());
            return ensure(self.challenges.len() <= 2, "challenges are nested too deeply");
        }
        let Some(watched) = self.challenges.last_mut() else {
            return ensure(*event != Event::ChallengeEnded, "a challenge ends that never began");
        };
        let defense = game.challenge.defense;
        match event {
            Event::CalledOff { .. } => watched.called_off = true,
            Event::WindowOpened { cue } => {
                watched.moments = watched.moments.with(cue.moment);
                match cue.moment {
                    Moment::Named => watched.named |= defense.into_iter().collect(),
                    Moment::BeforeAlliances => ensure(
                        defense.is_some_and(|seat| watched.named.contains(seat)),
                        "a defense was never named",
                    )?,
                    _ => {}
                }
            }
            Event::ChallengeEnded if game.winners.is_empty() => {
                let has_outcome = game.challenge.outcome.is_some();
                ensure(has_outcome || watched.called_off, "a challenge ends with no result")?;
                let closing = [Moment::Start, Moment::Landed, Moment::After, Moment::Cleanup];
                let had_all = closing.iter().all(|&moment| watched.moments.contains(moment));
                ensure(had_all || !has_outcome, "a challenge skips one of its windows")?;
                let sections = game.zones_of(watched.lost_to_fan) & ZoneSet::FAN;
                // An invoked Fan can end, and begin again, within a challenge.
                ensure(
                    sections.len() <= 1 || game.setup.warp != Warp::MayfairFan,
                    "a challenge's losses lie on two sections",
                )?;
                self.challenges.pop();
            }
            _ => {}
        }
        Ok(())
    }

    /// No chain of challenges is endless.
    fn check_turn(&mut self, event: &Event, game: &Game) -> Verdict {
        match event {
            Event::TurnStarted { .. } => self.challenges_in_turn = 0,
            Event::ChallengeStarted { .. } if game.suspended.is_none() => {
                self.challenges_in_turn += 1
            }
            _ => {}
        }
        let most = usize::from(MAX_CHALLENGES) + game.seats().len();
        ensure(self.challenges_in_turn <= most, "a turn does not end")
    }

    /// A power that is lost or zapped changes nothing.
    fn check_powers(&mut self, event: &Event, game: &Game) -> Verdict {
        match *event {
            Event::Zapped { seat, source: Source::Power(alien) } => {
                if let Some(watched) = self.challenges.last_mut() {
                    watched.zapped[seat] |= AlienSet::of(alien);
                }
            }
            Event::Used { seat, source: Source::Power(alien) | Source::Super(alien) } => {
                ensure(game.powers(seat).contains(alien), "a power is used that does not work")?;
                let zapped =
                    self.challenges.iter().any(|watched| watched.zapped[seat].contains(alien));
                ensure(
                    !zapped || game.challenge.loans.iter().any(|loan| loan.power == alien),
                    "a zapped power is used again",
                )?;
            }
            Event::Decided { totals: Some(_), .. } => return check_plain_totals(game),
            _ => {}
        }
        Ok(())
    }

    /// A hoard opens only to its power, and its cards go back to it.
    fn check_cards(&mut self, event: &Event, before: &Game, after: &Game) -> Verdict {
        let Some(watched) = self.challenges.last_mut() else { return Ok(()) };
        for seat in after.seats() {
            let in_play = after.piles[Pile::Table] | after.piles[Pile::FaceDown(seat)];
            let played = before.piles[Pile::Hoard(seat)] & in_play;
            ensure(
                played.is_empty() || after.hoard_power(seat).is_some(),
                "a closed hoard is played from",
            )?;
            watched.hoarded = (watched.hoarded - before.hand(seat)) | played;
        }
        let is_trading =
            after.challenge.last_effect.is_some_and(|used| used.1 == Source::Power(Alien::Trader));
        if is_trading && matches!(event, Event::CardsMoved { why: Transfer::Give, .. }) {
            let unready =
                before.challenge.defense.is_some_and(|seat| before.needs_a_new_hand(seat));
            ensure(!unready, "a hand is traded before the new one is drawn")?;
        }
        if let Event::CardsMoved { why: Transfer::Return, to: Pile::Hand(seat), .. } = *event {
            let strayed = (after.hand(seat) - before.hand(seat)) & watched.hoarded;
            ensure(
                strayed.is_empty() || !after.all_powers(seat).contains(Alien::Miser),
                "a card from a hoard goes back to the hand",
            )?;
        }
        Ok(())
    }

    fn check_tokens(&mut self, event: &Event, before: &Game, after: &Game) -> Verdict {
        match event {
            Event::DestinyFlipped { color, reverse } => {
                self.may_slide = (!reverse).then_some(*color)
            }
            Event::WindowOpened { cue } => {
                if let Some(color) = self.may_slide.take() {
                    self.check_whole_section_slid(color, after)?;
                }
                if cue.moment == Moment::Losing {
                    self.emptied = Seat::ALL.map(|seat| wholly_doomed(after, seat));
                    (self.refills, self.offered_fan) = Default::default();
                }
            }
            // Tokens can be saved from a result before its loss has a window.
            Event::Decided { .. } => (self.emptied, self.refills) = Default::default(),
            Event::TokensMoved { cause, moves } => {
                for step in moves {
                    self.check_warp(*cause, step, after)?;
                    self.check_fan_was_offered(*cause, step, before)?;
                }
                self.check_refills(*cause, moves, after)?;
            }
            _ => {}
        }
        Ok(())
    }

    /// M5 and M8.
    fn check_whole_section_slid(&self, color: Seat, game: &Game) -> Verdict {
        let just_lost =
            self.challenges.last().map(|watched| watched.lost_to_fan).unwrap_or_default();
        let stayed = |seat| (game.tokens_at(seat, Zone::Fan(color)) - just_lost).any();
        ensure(
            game.active.warp != Warp::MayfairFan || !game.seats().iter().any(stayed),
            "a token does not slide with its section",
        )
    }

    /// Each Warp's rules bind every source.
    fn check_warp(&mut self, cause: Cause, step: &Move, game: &Game) -> Verdict {
        let (id, warp) = (step.token, game.active.warp);
        let watched = self.challenges.last_mut();
        match (warp, step.from, step.to) {
            (Warp::MayfairFan, Zone::Fan(_), Zone::Fan(_)) => Ok(()),
            (Warp::MayfairFan, Zone::Fan(color), to) => {
                let just_lost = watched.is_some_and(|watched| watched.lost_to_fan.contains(id));
                let slides =
                    cause == Cause::Slide && to == Zone::Warp && self.may_slide == Some(color);
                ensure(slides && !just_lost, "something but a slide takes a token out of the Fan")
            }
            (Warp::MayfairFan, _, to) if ZoneSet::LOST.contains(to) => {
                watched.into_iter().for_each(|watched| watched.lost_to_fan.insert(id));
                ensure(to == Zone::Fan(game.marker), "a lost token misses the marked section")
            }
            (Warp::RedaFan, Zone::Fan(_), to) => ensure(
                cause == Cause::Loss && to == Zone::Warp,
                "something but a loss takes a token out of Reda's Fan",
            ),
            (Warp::RedaFan, _, Zone::Fan(_)) => ensure(
                matches!(cause, Cause::Setup | Cause::Retrieval),
                "an effect puts a token into Reda's Fan",
            ),
            (Warp::RileyPraw, Zone::Praw, to) => ensure(
                matches!(to, Zone::Warp | Zone::Void),
                "a token skips the Warp on its way up",
            ),
            (Warp::RileyPraw, Zone::Warp, to) => ensure(
                !matches!(to, Zone::Praw | Zone::Void),
                "an effect reaches Riley's Warp in place of the Praw",
            ),
            (Warp::RileyPraw, _, Zone::Warp) => ensure(false, "a lost token misses the Praw"),
            (Warp::EonPraw | Warp::ControlledPraw, Zone::Praw, _) => {
                let geyser = game
                    .moon_sources(step.owner)
                    .any(|source| source == Source::Moon(MoonKind::Geyser));
                ensure(cause == Cause::Retrieval || geyser, "an effect reaches into the Praw")
            }
            (Warp::EonPraw | Warp::ControlledPraw, _, Zone::Praw) => ensure(
                matches!(cause, Cause::Dump | Cause::Setup),
                "a token enters the Praw without a dump",
            ),
            _ => Ok(()),
        }
    }

    /// A loss can't refill a base that it empties.
    fn check_refills(&mut self, cause: Cause, moves: &[Move], game: &Game) -> Verdict {
        if !matches!(cause, Cause::Spared | Cause::Loss) {
            return Ok(());
        }
        for id in moves.iter().map(|step| step.token) {
            let TokenState { holder, zone, .. } = game.token(id);
            if self.emptied[holder].contains(zone) {
                self.refills.insert(id);
            }
        }
        let is_kept_anyway = |id| {
            let TokenState { holder, zone, .. } = game.token(id);
            !self.emptied[holder].contains(zone)
                || (game.tokens_at(holder, zone) - self.refills).any()
        };
        ensure(self.refills.iter().all(is_kept_anyway), "a loss refills a base that it empties")
    }

    /// J3.
    fn check_fan_was_offered(&self, cause: Cause, step: &Move, before: &Game) -> Verdict {
        let token = before.token(step.token);
        let seat = token.holder;
        let has_reserve =
            before.active.warp == Warp::RedaFan && before.count(seat, Zone::Fan(seat)) > 0;
        let has_a_place = !before.loss.of_result && !before.loss.stranded
            || (before.bases(seat) - self.emptied[seat]).without(step.from).any();
        let could_pay =
            cause == Cause::Loss && has_reserve && has_a_place && !before.loss.beyond_rescue;
        ensure(
            !could_pay || self.offered_fan.contains(seat),
            "Reda's Fan is not offered for a loss",
        )
    }

    fn check_prompt(&self, game: &Game) -> Verdict {
        let Some(Prompt { seat, question, actions, .. }) = game.pending() else { return Ok(()) };
        let below_critical_mass =
            game.critical_mass().is_none_or(|mass| game.total(Zone::Warp) < mass);
        ensure(
            below_critical_mass || game.setup.warp == Warp::Classic,
            "a full Warp is not dumped",
        )?;
        if *question == Question::Retrieve && game.count(*seat, Zone::Warp) == 0 {
            ensure(actions.contains(&Action::Done), "a player is forced to raise a token")?;
        }
        if TAKE.iter().any(|take| actions.contains(take)) {
            let declined = self.challenges.last().map(|watched| watched.declined_to_keep);
            let undecided = game.mains().without(*seat) - declined.unwrap_or_default();
            let may_keep = |other| {
                game.powers(other).contains(Alien::Clone)
                    && !game.challenge.is_silenced(other)
                    && game.card_on_table(game.side(other)).is_some()
            };
            ensure(!undecided.iter().any(may_keep), "a card can be taken before it can be kept")?;
        }
        Ok(())
    }
}

const KEEP: Action = Action::Use(Source::Power(Alien::Clone));
const TAKE: [Action; 2] =
    [Action::Use(Source::Power(Alien::Filch)), Action::Use(Source::Super(Alien::Filch))];

fn check_teams(event: &Event, game: &Game) -> Verdict {
    match *event {
        Event::Joined { seat, side } => ensure(
            !game.partner(seat).is_some_and(|partner| game.team(side.other()).contains(partner)),
            "partners are on opposite sides",
        ),
        Event::GameEnded { winners } if game.has_rule(HouseRule::Teams) => {
            ensure(winners != game.seats(), "a team game has no loser")
        }
        _ => Ok(()),
    }
}

fn wholly_doomed(game: &Game, seat: Seat) -> ZoneSet {
    game.bases(seat).filter(|zone| !(game.tokens_at(seat, zone) - game.loss.doomed).any())
}

/// A main player with no working power counts one for each token, and has no bonus that a power
/// gives by itself.
fn check_plain_totals(game: &Game) -> Verdict {
    let reckoning = game.reckon();
    for seat in game.mains().filter(|seat| game.powers(seat).is_empty()) {
        let sum = &reckoning.sums[game.side(seat)];
        let by_flares = game.challenge.modifiers.value[seat];
        let plain = i32::from(game.committed(seat)) * i32::from(by_flares);
        ensure(
            sum.factor.is_none() && sum.tokens.abs() == plain,
            "a power that is off changes a total",
        )?;
        let by_power = |bonus: Bonus| {
            matches!(bonus.source, Source::Power(_))
                && !game.challenge.modifiers.bonuses.contains(&bonus)
        };
        ensure(
            !reckoning.bonuses(game.side(seat)).any(by_power),
            "a power that is off adds to a total",
        )?;
    }
    Ok(())
}

/// N9 and N11: each pick has its own Nova in the Warp, and no two players have one pick.
fn check_novas(game: &Game) -> Verdict {
    let mut taken = AlienSet::EMPTY;
    for challenge in std::iter::once(&game.challenge).chain(game.suspended.as_deref()) {
        for seat in game.seats() {
            let picks = challenge.seats[seat].nova_powers;
            let lends = |nova: &Nova| nova.revealed && game.token(nova.token).zone == Zone::Warp;
            ensure(
                picks.len() <= game.novas_of(seat).filter(lends).count(),
                "a pick outlasts its Nova",
            )?;
            ensure((taken & picks).is_empty(), "a power is picked twice")?;
            taken |= picks;
        }
    }
    Ok(())
}
