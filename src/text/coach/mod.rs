//! What the coach says: a hint, and the review of a game.

mod answers;

use warpfall_ai::{Advice, Answer, Edge, Fact, Odds};
use warpfall_host::{Scene, Shortcut};
use warpfall_rules::{Prompt, Question};

use super::{Names, capital, count, percent, question};

pub const REVIEW: &str = "Costly decisions";
pub const ABOUT_REVIEW: &str = "For a decision the coach sees only what you could see, and plays each answer out on 96 deals. \
    It names only what cost more than luck can explain. Its figures are estimates.";
pub const FEATS_ARE_LEFT_OUT: &str =
    "It weighs the goal alone, so it may name a risk that you took for a feat.";
pub const NO_LAPSES: &str = "The coach found no decision that was clearly worse than another.";
pub const TRY_THE_BETTER_ONE: &str = "Try the better one";
pub const BACK_TO_THE_LIST: &str = "Back to the list";
pub const TRYING: &str =
    "This is another try, with the better answer. The menu leads back to the list.";

pub fn reviewing(share: f32) -> String {
    format!("Going through the game: {}", percent(share))
}

pub fn chart_title(is_a_mission: bool) -> &'static str {
    match is_a_mission {
        true => "Chance of the goal as each challenge began, in percent",
        false => "Chance of winning as each challenge began, in percent",
    }
}

pub fn under_the_chart(challenges: u32) -> String {
    format!(
        "From the start to the end of challenge {challenges}, with every hand known. Numbers mark the decisions below."
    )
}

/// Speaks to the seat that a prompt asks.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub prompt: &'a Prompt,
    pub scene: &'a Scene,
    pub names: Names<'a>,
    pub is_a_mission: bool,
}

impl Voice<'_> {
    /// Where no button sends the tokens that the hint means, it names their bases.
    pub fn hint(self, advice: &Advice, shortcuts: &[Shortcut]) -> String {
        let bases = self.bases_without_a_button(&advice.answer, shortcuts);
        let hint = format!("Hint: {}{bases}.", self.label(&advice.answer));
        let of_the_challenge = advice.odds.and_then(|odds| self.challenge_odds(odds, advice.edge));
        sentences([Some(hint), self.reason(advice), of_the_challenge, self.goal_odds(advice)])
    }

    /// From the rounded figures, so that it agrees with them.
    pub fn cost(self, better: &Advice) -> String {
        let points = |chance: f32| (100.0 * chance).round() as i32;
        let cost =
            better.odds.and_then(|odds| Some(points(odds.goal) - points(odds.goal_otherwise?)));
        format!(
            "In challenge {}, {}'s chance to {} fell by {}.",
            self.scene.challenges(),
            self.names.of(self.prompt.seat),
            self.goal(),
            count(cost.unwrap_or(0), "point")
        )
    }

    pub fn lapse(self, given: &Answer, better: &Advice) -> String {
        let asked = question(self.prompt, self.scene, self.names);
        format!("The question was “{asked}” {}", self.contrast(given, better))
    }

    /// What was chosen, what was better, and why.
    pub fn contrast(self, given: &Answer, better: &Advice) -> String {
        let [given, best] = [given, &better.answer].map(|answer| self.label(answer));
        let why = better.edge.map_or("which pays after this challenge".into(), |edge| {
            format!("with which {}: {}", claim(edge.fact, self.scene), figures(edge))
        });
        let choices = format!("You chose “{given}”. Better was “{best}”, {why}.");
        sentences([Some(choices), self.goal_odds(better)])
    }

    fn reason(self, advice: &Advice) -> Option<String> {
        let Some(other) = advice.other.as_ref().map(|other| self.label(other)) else {
            let is_the_usual = advice.odds.is_none();
            return is_the_usual
                .then(|| "It is the usual choice before the first challenge.".into());
        };
        Some(match (advice.edge, advice.cost_of_the_other()) {
            (Some(edge), _) => {
                format!(
                    "{} than with “{other}”: {}.",
                    capital(claim(edge.fact, self.scene)),
                    figures(edge)
                )
            }
            (None, Some(_)) => format!("Beside “{other}”, it pays after this challenge."),
            (None, None) => format!("“{other}” is about as good."),
        })
    }

    fn goal(self) -> &'static str {
        if self.is_a_mission { "meet the goal" } else { "win the game" }
    }

    /// Nothing where the reason has just these figures.
    fn goal_odds(self, advice: &Advice) -> Option<String> {
        let Odds { goal, goal_otherwise, .. } = advice.odds?;
        let is_told =
            advice.edge.map(|edge| edge.figures) == goal_otherwise.map(|other| [goal, other]);
        let otherwise =
            goal_otherwise.map(|other| format!(", and {} the other way", percent(other)));
        (!is_told || otherwise.is_none()).then(|| {
            format!(
                "Your chance to {} is {}{}.",
                self.goal(),
                percent(goal),
                otherwise.unwrap_or_default()
            )
        })
    }

    /// Only where it hangs on the answer. A likely deal or Compromise explains a figure that the totals
    /// don't.
    fn challenge_odds(self, odds: Odds, edge: Option<Edge>) -> Option<String> {
        use Question::*;
        const LIKELY: f32 = 0.3;
        let bears_on_it =
            matches!(self.prompt.question, Aim | Send { .. } | Invite(_) | Join | Play);
        let wins = odds.challenge.filter(|_| bears_on_it)?;
        let is_told = edge.is_some_and(|edge| edge.fact.is_a_chance() && edge.figures[0] == wins);
        let won = (!is_told)
            .then(|| format!("Your side wins this challenge {} of the time.", percent(wins)));
        let because = match odds {
            Odds { deal: deal @ LIKELY.., .. } => {
                Some(format!("There is a deal {} of the time.", percent(deal)))
            }
            Odds { compromise: compromise @ LIKELY.., .. } => Some(format!(
                "Expect a Compromise against you {} of the time.",
                percent(compromise)
            )),
            _ => None,
        };
        Some(sentences([won, because])).filter(|words| !words.is_empty())
    }
}

fn sentences<const N: usize>(all: [Option<String>; N]) -> String {
    all.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn claim(fact: Fact, scene: &Scene) -> &'static str {
    let has_a_fan = scene.warp().has_fan();
    match fact {
        Fact::WinsTheGame => "you win the game in this challenge more often",
        Fact::LosesTheGame => "a rival wins the game in this challenge less often",
        Fact::WinsTheChallenge => "your side wins this challenge more often",
        Fact::GainsABase => "you gain a foreign base more often",
        Fact::RivalGainsABase => "a rival gains a foreign base less often",
        Fact::RecordOfTheAlien => "the computer wins its games on this Warp more often",
        Fact::TokensOut => "you end this challenge with fewer lost tokens",
        Fact::TokensStuck if has_a_fan => "you are left with fewer tokens on the Fan",
        Fact::TokensStuck => "you are left with fewer tokens in the Praw",
        Fact::RivalsTokensOut => "your rivals end this challenge with more lost tokens",
        Fact::RivalsTokensStuck if has_a_fan => "your rivals are left with more tokens on the Fan",
        Fact::RivalsTokensStuck => "your rivals are left with more tokens in the Praw",
        Fact::HomeBases => "you keep more home bases",
        Fact::Cards => "you end this challenge with more cards",
        Fact::HighestAttack => "you keep a higher Attack for later",
        Fact::Lucre => "you keep more Lucre",
    }
}

fn figures(Edge { fact, figures }: Edge) -> String {
    let are_whole = figures.iter().all(|figure| figure.fract() == 0.0);
    match figures {
        [own, other] if fact.is_a_chance() => {
            format!("{} against {}", percent(own), percent(other))
        }
        [own, other] if are_whole => format!("{own} against {other}"),
        [own, other] => format!("{own:.1} against {other:.1}, on average"),
    }
}
