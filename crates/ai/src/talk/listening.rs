//! How remarks and promises sway a choice. Worths are in foreign bases, as the heuristic's are.

use warpfall_rules::{
    Action, Card, Promise, Question, STRONG_ATTACK, Seat, Side, Stance, Temperament, Topic, View,
};

use crate::heuristic::Judge;

/// How far a player is believed before it has kept or broken any promise.
const BENEFIT_OF_THE_DOUBT: f32 = 0.8;
/// In promises kept: what that first impression weighs, and what one broken promise does.
const FIRST_IMPRESSION: f32 = 3.0;
const WEIGHT_OF_A_LIE: f32 = 4.0;
/// What it is worth to do as a believed player asks, and to shun one who is not believed at all.
const COURTESY: f32 = 0.06;
const SHUNNING: f32 = 0.5;
/// A promise about alliances, or a boast, binds this much beside one to Compromise.
const LESSER_PROMISE: f32 = 0.35;
/// What a believed boast is taken to add to a total.
const BOAST_IN_POINTS: f32 = 5.0;

/// From 0 to 1: how likely `seat` is to do as it says.
pub(crate) fn credibility(view: View, seat: Seat) -> f32 {
    let word = view.word(seat);
    let (kept, broken) = (f32::from(word.kept), f32::from(word.broken));
    (kept + FIRST_IMPRESSION * BENEFIT_OF_THE_DOUBT)
        / (kept + WEIGHT_OF_A_LIE * broken + FIRST_IMPRESSION)
}

impl Judge<'_> {
    /// What talk adds to an action's worth.
    pub(crate) fn sway(&self, action: Action) -> f32 {
        let honour = |promise| self.honour() * self.keeping(promise, action);
        self.view.promises(self.me).map(honour).sum::<f32>() + self.persuasion(action)
    }

    /// What this seat's word is worth to it. One that nobody believes has little left to lose.
    fn honour(&self) -> f32 {
        let pride = match self.temperament {
            Temperament::Loyal => 1.5,
            Temperament::Wary => 0.9,
            Temperament::Bold => 0.6,
            Temperament::Grasping => 0.45,
        };
        pride * (credibility(self.view, self.me) / BENEFIT_OF_THE_DOUBT).min(1.0)
    }

    /// Above 0 for an action that keeps the promise, and below for one that breaks it.
    fn keeping(&self, promise: Promise, action: Action) -> f32 {
        use Question as Q;
        let hosts = |side, seat| self.view.main(side) == Some(seat);
        let lesser = |holds: bool| LESSER_PROMISE * f32::from(holds);
        match (promise, self.prompt.question, action) {
            (Promise::Compromise, Q::Play, Action::Card(card) | Action::Hoard(card)) => {
                f32::from(card == Card::Compromise)
            }
            (Promise::StrongAttack, Q::Play, Action::Card(card) | Action::Hoard(card)) => {
                lesser(card.attack() >= Some(STRONG_ATTACK))
            }
            (Promise::Invite(guest), Q::Invite(_), Action::Seat(seat)) => lesser(seat == guest),
            (Promise::Ally, Q::Join, Action::Side(side)) => {
                let has_agreed =
                    |host| self.view.promises(host).any(|given| given == Promise::Invite(self.me));
                lesser(self.view.main(side).is_some_and(has_agreed))
            }
            (Promise::Join(host), Q::Join, Action::Side(side)) => lesser(hosts(side, host)),
            (Promise::Spare(asker), Q::Join, Action::Side(Side::Offense)) => {
                -lesser(hosts(Side::Defense, asker))
            }
            (Promise::Spare(asker), Q::NameDefense | Q::Opponent, Action::Seat(seat)) => {
                -lesser(seat == asker)
            }
            _ => 0.0,
        }
    }

    fn persuasion(&self, action: Action) -> f32 {
        match (self.prompt.question, action) {
            (Question::Invite(_), Action::Seat(guest)) => {
                self.plea(guest, Topic::InviteMe) - self.distrust(guest)
            }
            (Question::Join, Action::Side(side)) => {
                let for_host = |host| self.plea(host, Topic::StopTheLeader) - self.distrust(host);
                let victim = self.view.main(Side::Defense).filter(|_| side == Side::Offense);
                self.view.main(side).map_or(0.0, for_host)
                    - victim.map_or(0.0, |victim| self.plea(victim, Topic::LeaveMeAlone))
            }
            (Question::NameDefense, Action::Seat(seat)) => {
                self.distrust(seat) - self.plea(seat, Topic::LeaveMeAlone)
            }
            _ => 0.0,
        }
    }

    /// What it is worth to grant `asker` this request, if it has made it.
    fn plea(&self, asker: Seat, topic: Topic) -> f32 {
        let has_asked = self
            .view
            .remarks()
            .iter()
            .any(|said| (said.seat, said.topic, said.stance) == (asker, topic, Stance::Ask));
        let heart = match self.temperament {
            Temperament::Loyal => 2.0,
            Temperament::Grasping => 0.5,
            Temperament::Bold | Temperament::Wary => 1.0,
        };
        if has_asked { COURTESY * heart * credibility(self.view, asker) } else { 0.0 }
    }

    fn distrust(&self, seat: Seat) -> f32 {
        if self.view.word(seat).broken == 0 || !self.rivals().contains(seat) {
            return 0.0;
        }
        SHUNNING * (1.0 - credibility(self.view, seat) / BENEFIT_OF_THE_DOUBT).max(0.0)
    }

    /// How far the main player of `side` is believed to keep this promise; 0 if it gave none.
    pub(crate) fn belief_in(&self, side: Side, promise: Promise) -> f32 {
        let giver = self
            .view
            .main(side)
            .filter(|&seat| self.view.promises(seat).any(|given| given == promise));
        giver.map_or(0.0, |giver| credibility(self.view, giver))
    }

    /// What `side` is expected to gain over the other by a strong card, going by their boasts.
    pub(crate) fn lead_by_boasts(&self, side: Side) -> f32 {
        let belief = |side| self.belief_in(side, Promise::StrongAttack);
        BOAST_IN_POINTS * (belief(side) - belief(side.other()))
    }
}
