//! How what others say sways a choice. Worths are in foreign bases, as the heuristic's are.

use warpfall_rules::{Action, Promise, Question, Seat, Side, Stance, Temperament, Topic, View};

use crate::heuristic::{Judge, wanted};

/// How far a player is believed before it has kept or broken any promise.
pub(super) const BENEFIT_OF_THE_DOUBT: f32 = 0.8;
/// In promises kept: what that first impression weighs, and what one broken promise does.
const FIRST_IMPRESSION: f32 = 3.0;
const WEIGHT_OF_A_LIE: f32 = 4.0;
/// What it is worth to do as a believed player asks, and to shun one who is not believed at all.
const COURTESY: f32 = 0.06;
const SHUNNING: f32 = 0.5;
/// What it is worth that a guest has said that it will come.
const WILLING_GUEST: f32 = 0.08;
/// What a believed boast is taken to add to a total.
const BOAST_IN_POINTS: f32 = 5.0;

/// From 0 to 1: how likely `seat` is to do as it says.
pub(crate) fn credibility(view: View, seat: Seat) -> f32 {
    let word = view.word(seat);
    let (kept, broken) = (f32::from(word.kept), f32::from(word.broken));
    (kept + FIRST_IMPRESSION * BENEFIT_OF_THE_DOUBT)
        / (kept + WEIGHT_OF_A_LIE * broken + FIRST_IMPRESSION)
}

/// Whether anything that is said can make an answer to this question better or worse.
pub(crate) fn is_open_to_talk(question: Question) -> bool {
    use Question::*;
    matches!(question, Invite(_) | Join | NameDefense | Opponent | Play)
}

pub(super) fn has_asked(view: View, asker: Seat, topic: Topic) -> bool {
    let request = (asker, topic, Stance::Ask);
    view.remarks().iter().any(|said| (said.seat, said.topic, said.stance) == request)
}

impl Judge<'_> {
    /// What talk adds to an action's worth.
    #[inline]
    pub(crate) fn sway(&self, action: Action) -> f32 {
        let price = if self.has_given_its_word() { self.price_of_its_word(action) } else { 0.0 };
        let sway = self.persuasion(action) - price;
        let is_about_the_game = || {
            self.prompt.question == Question::Join
                && Side::ALL.into_iter().any(|side| self.is_a_last_stand(side))
        };
        // Neither a grudge nor a promise is a reason to lose.
        if sway == 0.0 || is_about_the_game() { 0.0 } else { sway }
    }

    #[inline]
    fn persuasion(&self, action: Action) -> f32 {
        match (self.prompt.question, action) {
            (Question::Invite(_), Action::Seat(guest)) => {
                self.plea(guest, Topic::InviteMe) + self.willingness(guest) - self.distrust(guest)
            }
            (Question::Join, Action::Side(side)) => {
                let for_host = |host| self.plea(host, Topic::StopTheLeader) - self.distrust(host);
                let victim = self.view.main(Side::Defense).filter(|_| side == Side::Offense);
                let opposed = self.view.main(side.other());
                self.view.main(side).map_or(0.0, for_host)
                    - opposed.map_or(0.0, |opposed| self.fear_of(opposed))
                    - victim.map_or(0.0, |victim| self.plea(victim, Topic::LeaveMeAlone))
            }
            (Question::NameDefense, Action::Seat(seat)) => {
                self.distrust(seat) - self.plea(seat, Topic::LeaveMeAlone)
            }
            _ => 0.0,
        }
    }

    /// Above 0 for a guest that has agreed to its call, and below for one that has refused it.
    fn willingness(&self, guest: Seat) -> f32 {
        let answer = self.view.remarks().iter().find(|said| {
            (said.seat, said.to) == (guest, Some(self.me)) && said.topic.is_a_call_for_allies()
        });
        answer.map_or(0.0, |said| WILLING_GUEST * wanted(said.stance == Stance::Agree))
    }

    /// How far `asker` is believed, if it has made this request, and else 0.
    fn weight_of_request(&self, asker: Seat, topic: Topic) -> f32 {
        if has_asked(self.view, asker, topic) { credibility(self.view, asker) } else { 0.0 }
    }

    /// What it is worth not to defy the threat of `asker`, if it has made one.
    fn fear_of(&self, asker: Seat) -> f32 {
        let timidity = match self.temperament {
            Temperament::Wary => 2.5,
            Temperament::Loyal | Temperament::Grasping => 1.0,
            Temperament::Bold => 0.0,
        };
        COURTESY * timidity * self.weight_of_request(asker, Topic::StayOut)
    }

    /// What it is worth to grant `asker` this request, if it has made it.
    fn plea(&self, asker: Seat, topic: Topic) -> f32 {
        let heart = match self.temperament {
            Temperament::Loyal => 2.0,
            Temperament::Grasping => 0.5,
            Temperament::Bold | Temperament::Wary => 1.0,
        };
        COURTESY * heart * self.weight_of_request(asker, topic)
    }

    pub(crate) fn distrust(&self, seat: Seat) -> f32 {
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
            .filter(|&seat| self.promises_of(seat).any(|given| given == promise));
        giver.map_or(0.0, |giver| credibility(self.view, giver))
    }

    /// What `side` is expected to gain over the other by a strong card, going by their boasts.
    pub(crate) fn lead_by_boasts(&self, side: Side) -> f32 {
        let belief = |side| self.belief_in(side, Promise::StrongAttack);
        BOAST_IN_POINTS * (belief(side) - belief(side.other()))
    }
}
