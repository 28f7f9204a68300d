//! Players with one cheap trick each, who otherwise play as `normal`.

use warpfall_rules::{Action, Card, Level, Promise, Question, Remark, Side, Stance, View};

#[derive(Debug, Clone, Copy, PartialEq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cheese {
    /// Always invites everyone
    InviteAll,
    /// Always joins the offense
    JoinOffense,
    /// Always plays Compromise, and deals
    Compromise,
    /// Plays its weakest card until one strike would win the game
    Hoard,
    /// Proposes and agrees to everything, and attacks whoever believes it
    Liar,
    /// Plays Compromise, and turns down two offers before it haggles
    RefuseTwice,
    /// Agrees to Compromise and keeps its word, until it is two bases from the win
    PromiseAndBetray,
}

impl Cheese {
    pub const LEVEL: Level = Level::Normal;

    /// Nothing where the trick does not apply.
    pub fn answer(self, view: View) -> Option<Action> {
        let prompt = view.prompt()?;
        let mut actions = prompt.actions.iter().copied();
        let is_strike = view.offense() == prompt.seat && view.bases_missing(prompt.seat) <= 1;
        let has_promised_a_deal =
            view.promises(prompt.seat).any(|promise| promise == Promise::Compromise);
        match (self, prompt.question) {
            (Cheese::InviteAll, Question::Invite(_)) => {
                actions.find(|action| matches!(action, Action::Seat(_)))
            }
            (Cheese::JoinOffense, Question::Join) => {
                actions.find(|&action| action == Action::Side(Side::Offense))
            }
            (Cheese::RefuseTwice, Question::Deal) if view.offers_left() > 1 => Some(Action::Done),
            (Cheese::PromiseAndBetray, Question::Play) if has_promised_a_deal => {
                let keeps_its_word = |&action: &Action| action == Action::Card(Card::Compromise);
                actions.find(|action| keeps_its_word(action) != is_ready_to_betray(view))
            }
            (Cheese::Compromise | Cheese::RefuseTwice, Question::Play) => {
                actions.find(|&action| action == Action::Card(Card::Compromise))
            }
            (Cheese::Hoard, Question::Play) if is_strike => Some(prompt.default_action()),
            // Cards are listed from the lowest Attack up.
            (Cheese::Hoard, Question::Play) => actions.next(),
            (Cheese::Liar, Question::Play) if has_promised_a_deal => {
                // Its weakest Attack beats a Compromise.
                actions.find(|action| matches!(action, Action::Card(Card::Attack(_))))
            }
            _ => None,
        }
    }

    /// Nothing where it speaks as its level does.
    pub fn remark(self, view: View) -> Option<Remark> {
        let mut remarks =
            view.sayable(view.seat()?).into_iter().filter(|it| it.stance != Stance::Refuse);
        let can_compromise = view.hand().any(|card| card == Card::Compromise);
        match self {
            Cheese::Liar => remarks.next(),
            Cheese::PromiseAndBetray if can_compromise || is_ready_to_betray(view) => {
                remarks.find(|remark| remark.topic.is_a_truce())
            }
            _ => None,
        }
    }
}

fn is_ready_to_betray(view: View) -> bool {
    view.seat().is_some_and(|seat| view.bases_missing(seat) <= 2)
}

#[cfg(test)]
mod tests {
    use warpfall_rules::Scenario;

    use super::*;

    #[test]
    fn each_does_its_trick() {
        let on_four = "red has 1 on purple:0; red has 1 on purple:1; red has 1 on purple:2; red has 1 on purple:3";
        let truce =
            "red holds a4 c; red: say both-compromise; blue: agree both-compromise; until red play";
        let offer = "blue: give base blue:1; blue: propose";
        let haggle = format!("red holds c; blue holds c; red: done; {offer}");
        for (cheese, position, answer) in [
            (Cheese::PromiseAndBetray, truce.to_string(), "play compromise"),
            (Cheese::PromiseAndBetray, format!("{on_four}; {truce}"), "play attack-4"),
            (Cheese::RefuseTwice, haggle, "done"),
            (Cheese::InviteAll, "until red invite".to_string(), "choose yellow"),
            (Cheese::JoinOffense, "red: invite yellow; until yellow join".into(), "choose offense"),
            (Cheese::Compromise, "red holds a40 c; until red play".into(), "play compromise"),
            (Cheese::Hoard, "red holds a4 a40; until red play".into(), "play attack-4"),
            (
                Cheese::Hoard,
                format!("{on_four}; red holds a4 a40; until red play"),
                "play attack-40",
            ),
        ] {
            let game =
                position.parse::<Scenario>().and_then(|scenario| scenario.play()).unwrap().game;
            let view = game.view(game.pending().unwrap().seat);
            assert_eq!(cheese.answer(view).unwrap().to_string(), answer);
        }
    }
}
