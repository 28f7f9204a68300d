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
            (Cheese::Compromise, Question::Play) => {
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

    /// What the liar says: all that could win it an advantage.
    pub fn lie(view: View) -> Option<Remark> {
        view.sayable(view.seat()?).into_iter().find(|remark| remark.stance != Stance::Refuse)
    }
}

#[cfg(test)]
mod tests {
    use warpfall_rules::Scenario;

    use super::*;

    #[test]
    fn each_does_its_trick() {
        let on_four = "red has 1 on purple:0; red has 1 on purple:1; red has 1 on purple:2; red has 1 on purple:3";
        for (cheese, position, answer) in [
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
