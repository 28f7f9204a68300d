//! What each answer to a prompt is likely to gain, at a glance.

use arrayvec::ArrayVec;
use warpfall_rules::{
    Action, Card, Pick, Question, Seat, SeatSet, Side, Source, View, Zone, ZoneSet,
};

use super::brain::{Brain, Skill};
use super::features::{Feature, Feature::*, Inputs, class_of};
use super::style::Company;
use crate::heuristic::{Judge, LONGEST_SHORTLIST, Rated, race_position};

/// A network's score for a whole win. Most choices change a hundredth of one, and a network learns
/// best what is near 1.
pub(super) const SCORE_OF_A_WIN: f32 = 10.0;

impl Brain {
    /// In shares of a win. Only their differences mean anything.
    pub fn advantages(
        &self,
        judge: &Judge,
        company: &Company,
        options: &[Rated],
    ) -> ArrayVec<f32, { LONGEST_SHORTLIST + 1 }> {
        let [favourite, _, ..] = options else { return options.iter().map(|_| 0.0).collect() };
        let network = self.network(Skill::for_question(judge.prompt.question));
        let situation = network.sums(&Inputs::of_situation(judge, company));
        let score = |option| {
            network.score(situation, &Inputs::of_answer(judge, company, option, favourite))
        };
        options
            .iter()
            .take(LONGEST_SHORTLIST + 1)
            .map(|option| score(option) / SCORE_OF_A_WIN)
            .collect()
    }
}

/// Brings any number between -1 and 1, and leaves small ones much as they are.
fn squash(number: f32) -> f32 {
    number / (1.0 + number.abs())
}

/// The input of [`Role`].
pub(super) fn role(view: View, seat: Seat) -> usize {
    let is_ally = view.opponent(seat).is_none();
    view.side_of(seat).map_or(0, |side| 1 + side.index() + 2 * usize::from(is_ally))
}

/// The input of [`Place`].
pub(super) fn place(zone: Zone, owner: Seat) -> usize {
    match zone {
        Zone::Planet(planet) => usize::from(planet.system() != owner),
        Zone::Moon(_) => 2,
        Zone::Cone => 3,
        Zone::Warp => 4,
        Zone::Praw => 5,
        Zone::Fan(_) => 6,
        Zone::Void | Zone::Box => 7,
    }
}

/// The input of [`Topic`], which tells apart the questions that share a network.
fn topic(question: Question) -> usize {
    use Question as Q;
    match question {
        Q::Retrieve => 1,
        Q::RetrieveTo => 2,
        Q::NameDefense | Q::Opponent | Q::Vote => 3,
        Q::OwnColor => 4,
        Q::Aim => 5,
        Q::Lose { .. } | Q::Spare => 6,
        Q::Reward { .. } | Q::Free { .. } => 7,
        Q::Again => 8,
        Q::Victim => 9,
        Q::Friend | Q::Partner | Q::DrawFrom => 10,
        Q::GiveCard | Q::Discard => 11,
        Q::AddCard | Q::Claim => 12,
        Q::Call | Q::SwapCards => 13,
        Q::Prophecy => 14,
        Q::Force(_) => 15,
        _ => 0,
    }
}

impl Inputs {
    pub(super) fn of_situation(judge: &Judge, company: &Company) -> Self {
        let (view, question) = (judge.view, judge.prompt.question);
        let mut inputs = Self::default();
        inputs.choose(Role, role(view, judge.me));
        inputs.choose(Topic, topic(question));
        inputs.set(FirstChallenge, view.challenge_number() == Some(1));
        inputs.describe_main_players(judge, company);
        if view.target().is_some() {
            inputs.describe_stakes(judge);
        }
        match question {
            Question::Window(cue) => {
                inputs.choose(When, cue.moment.index());
                inputs.describe_window(judge);
            }
            Question::Send { to, sent, .. } => {
                inputs.choose(Sent, sent.into());
                inputs.set(SendingToCone, to == Zone::Cone);
            }
            _ => {}
        }
        inputs.describe_seat(view, judge.me, company);
        inputs
    }

    fn describe_main_players(&mut self, judge: &Judge, company: &Company) {
        const FEATURES_BY_SIDE: [[Feature; 5]; 2] = [
            [OffenseBases, OffensePower, OffenseHandSize, OffenseLatest, OffenseRevealed],
            [DefenseBases, DefensePower, DefenseHandSize, DefenseLatest, DefenseRevealed],
        ];
        let view = judge.view;
        for (side, [bases, power, hand_size, latest, revealed]) in
            Side::ALL.into_iter().zip(FEATURES_BY_SIDE)
        {
            let Some(seat) = view.main(side).filter(|&seat| seat != judge.me) else { continue };
            let power = if judge.opponent().is_some() { OpponentPower } else { power };
            let tells = view.tells(seat);
            self.choose(bases, race_position(view, seat));
            view.powers(seat).iter().for_each(|alien| self.choose(power, alien.index()));
            self.set([OffenseIsPlain, DefenseIsPlain][side], company.plainness(seat));
            self.count(hand_size, judge.hand_size(seat), 7);
            self.count(revealed, tells.revealed, 4);
            tells.latest.into_iter().for_each(|card| self.choose(latest, class_of(card)));
        }
        if let (Some(opponent), Some(side)) = (judge.opponent(), judge.side()) {
            let known_best = view.known_cards(opponent).filter_map(Card::attack).max();
            self.count(OpponentKnownBest, known_best.unwrap_or(0), 20);
            if let Some(card) = view.card(side.other()).card() {
                self.choose(OpponentCard, class_of(card));
            }
        }
    }

    fn describe_stakes(&mut self, judge: &Judge) {
        const FEATURES_BY_SIDE: [[Feature; 4]; 2] = [
            [OffenseWinWorth, OffenseWinEndsGame, OffenseAllies, InvitedByOffense],
            [DefenseWinWorth, DefenseWinEndsGame, DefenseAllies, InvitedByDefense],
        ];
        let view = judge.view;
        self.set(ReverseCone, view.is_reverse());
        self.count(OwnTokensIn, view.committed(judge.me), 3);
        self.set(WouldGainBase, judge.would_gain(judge.me));
        for (side, [worth, ends_game, allies, invited]) in
            Side::ALL.into_iter().zip(FEATURES_BY_SIDE)
        {
            let gainers = judge.gainers(side, view.team(side));
            self.set(worth, squash(judge.result_worth(side)));
            self.set(ends_game, gainers.iter().any(|seat| judge.is_near(seat)));
            self.describe_group([OffenseGainers, DefenseGainers][side], view, gainers);
            self.count(allies, view.team(side).len().saturating_sub(1), 2);
            self.count(invited, view.invited(side).len(), 2);
        }
        if !view.alliances_are_made() {
            let [offense, defense] = Side::ALL.map(|side| view.invited(side));
            let undecided = (offense | defense).filter(|guest| view.side_of(guest).is_none());
            self.describe_group(Undecided, view, undecided.without(judge.me));
        }
        let cards = judge.open_cards().unwrap_or([Card::Attack(12); 2]);
        let [offense, defense] = judge.reckoning().sums(cards).map(|sum| sum.total());
        self.set(OffenseLead, 2.0 * squash((offense - defense) as f32 / 12.0));
        self.set(OffenseOdds, 2.0 * judge.team_odds(Side::Offense, 0) - 1.0);
        // While cards are weighed, each has odds of its own.
        if judge.prompt.question != Question::Play {
            self.set(OwnOdds, judge.odds());
        }
    }

    fn describe_window(&mut self, judge: &Judge) {
        self.set(Behind, judge.is_behind());
        self.set(Ahead, judge.side().is_some() && judge.ahead() == judge.side());
        self.count(Doomed, judge.view.doomed_total(judge.me), 3);
        if let Some((user, source)) = judge.view.answering() {
            self.set(AnswersEnemy, is_enemy(judge, user));
            if let Source::Power(alien) = source {
                self.choose(AnswersPower, alien.index());
            }
        }
    }

    pub(super) fn of_answer(
        judge: &Judge,
        company: &Company,
        answer: &Rated,
        favourite: &Rated,
    ) -> Self {
        let mut inputs = Self::default();
        inputs.set(Favourite, answer.action == favourite.action);
        inputs.set(Score, 2.0 * squash(answer.score));
        inputs.set(ScoreBehindFavourite, squash(4.0 * (favourite.score - answer.score)));
        match answer.action {
            Action::Done => inputs.set(Passes, true),
            Action::Draw => inputs.set(Draws, true),
            Action::Stash => inputs.set(Stashes, true),
            Action::Card(card) | Action::Hoard(card) => inputs.describe_card(judge, card),
            Action::Seat(seat) => inputs.describe_other_seat(judge, company, seat),
            Action::Side(side) => inputs.describe_side(judge, side),
            Action::Zone(zone) => inputs.describe_target(judge, zone),
            Action::Token(zone, pick) => inputs.describe_token(judge, zone, pick),
            Action::Use(source) => inputs.describe_use(source),
            _ => {}
        }
        inputs
    }

    fn describe_card(&mut self, judge: &Judge, card: Card) {
        self.choose(CardClass, class_of(card));
        self.count(CardValue, card.attack().unwrap_or(0), 15);
        self.set(KickerFactor, card.kicker().map_or(0.0, |factor| f32::from(factor) / 2.0));
        self.set(CardIsBest, card.attack() >= Some(judge.best_attack()));
        if let Some(side) = judge.side().filter(|_| card.is_challenge()) {
            self.set(CardOdds, 2.0 * judge.odds_with(side, card));
        }
    }

    fn describe_other_seat(&mut self, judge: &Judge, company: &Company, seat: Seat) {
        let view = judge.view;
        self.set(SeatIsPlain, company.plainness(seat));
        self.choose(SeatBases, race_position(view, seat));
        self.set(SeatWouldGain, judge.would_gain(seat));
        self.count(SeatTokens, view.count_in(seat, ZoneSet::PLANETS), 16);
        self.count(SeatHandSize, judge.hand_size(seat), 7);
        self.set(SeatIsEnemy, is_enemy(judge, seat));
        view.powers(seat).iter().for_each(|alien| self.choose(SeatPower, alien.index()));
        if judge.prompt.question == Question::NameDefense {
            self.describe_defender(view, seat);
        }
        self.set(SeatFavour, f32::from(view.favour(seat, judge.me)) / 3.0);
        if let Some(side) = judge.side() {
            self.set(SeatIsInvitedByOther, view.invited(side.other()).contains(seat));
        }
    }

    fn describe_defender(&mut self, view: View, seat: Seat) {
        let targets = view.house_rules().planets_of(seat) - view.bases(view.offense());
        let weakest_guard = targets.iter().map(|planet| view.count(seat, planet)).min();
        let known_best = view.known_cards(seat).filter_map(Card::attack).max();
        self.count(SeatWeakestGuard, weakest_guard.unwrap_or(u8::MAX), 3);
        self.count(SeatKnownBest, known_best.unwrap_or(0), 20);
        view.tells(seat)
            .latest
            .into_iter()
            .for_each(|card| self.choose(SeatLatest, class_of(card)));
    }

    /// Counts `seats` by how many bases each has.
    fn describe_group(&mut self, feature: Feature, view: View, seats: SeatSet) {
        seats.iter().for_each(|seat| self.choose(feature, race_position(view, seat)));
    }

    fn describe_side(&mut self, judge: &Judge, side: Side) {
        self.set([ForOffense, ForDefense][side], true);
        self.set(SideOdds, 2.0 * judge.team_odds(side, 3));
        self.set(SideLands, judge.allies_land(side) && judge.would_gain(judge.me));
    }

    fn describe_target(&mut self, judge: &Judge, zone: Zone) {
        let view = judge.view;
        let guard = view.main(Side::Defense).map_or(0, |defense| view.count(defense, zone));
        let guests =
            judge.rivals().filter(|seat| Some(seat) != zone.system() && view.count(seat, zone) > 0);
        self.choose(Place, place(zone, judge.me));
        self.count(PlaceGuard, guard, 3);
        self.count(PlaceGuests, guests.len(), 1);
        self.set(PlaceIsNew, view.count(judge.me, zone) == 0);
        self.set(PlaceHasLastToken, view.count(judge.me, zone) == 1);
        if matches!(judge.prompt.question, Question::Aim | Question::OwnColor) {
            let absent = (view.seats() - view.mains()).filter(|seat| view.count(seat, zone) == 0);
            self.describe_group(PlaceTempts, view, absent);
        }
        if let Some(most_bases) = guests.iter().map(|guest| race_position(view, guest)).max() {
            self.choose(SeatBases, most_bases);
        }
    }

    fn describe_token(&mut self, judge: &Judge, zone: Zone, pick: Pick) {
        let has_only_novas = judge.novas_in(zone) >= judge.view.count(judge.me, zone).max(1);
        self.choose(Place, place(zone, judge.me));
        self.set(TokenCost, 2.0 * squash(3.0 * judge.cost(judge.me, zone)));
        self.set(TokenIsNova, pick == Pick::Nova || has_only_novas);
        self.set(TokenIsStack, pick == Pick::Stack);
        if zone == Zone::Praw && judge.raising_dumps() {
            self.set(DumpWorth, squash(judge.dump()));
        }
    }

    fn describe_use(&mut self, source: Source) {
        match source {
            Source::Power(alien) => self.choose(UsesPower, alien.index()),
            Source::Wild(alien) => self.choose(UsesWildFlare, alien.index()),
            Source::Super(_) => self.set(UsesSuperFlare, true),
            Source::Edict(edict) => self.choose(UsesEdict, edict.index()),
            Source::Nova(_) => self.set(UsesNova, true),
            Source::Reinforcement(_) | Source::Moon(_) | Source::Lucre(_) => {
                self.set(UsesOther, true)
            }
        }
    }
}

fn is_enemy(judge: &Judge, seat: Seat) -> bool {
    judge.side().is_some_and(|side| judge.view.side_of(seat) == Some(side.other()))
}
