//! What the coach says: a hint, and the review of a game.

mod answers;

use warpfall_ai::{Advice, Answer, Edge, Fact, Odds};
use warpfall_host::{Scene, Shortcut};
use warpfall_rules::{Prompt, Question};

use super::{Names, capital, count, percent, question};

pub const REVIEW: &str = "Costly decisions";
pub const ABOUT_REVIEW: &str = "For a decision the coach sees only what you could see, and plays each answer out on 96 deals. \
    It names only what cost more than luck can explain. Its figures are estimates.";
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
        [Some(hint), self.reason(advice), advice.odds.and_then(|odds| self.odds(odds, advice.edge))]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn cost(self, cost: f32) -> String {
        format!(
            "In challenge {}, {}'s chance of {} fell by {}.",
            self.scene.challenges(),
            self.names.of(self.prompt.seat),
            if self.is_a_mission { "the goal" } else { "winning" },
            count((100.0 * cost).round() as u32, "point")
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
        let odds =
            better.odds.and_then(|odds| self.odds(Odds { challenge: None, ..odds }, better.edge));
        let odds = odds.map(|odds| format!(" {odds}")).unwrap_or_default();
        format!("You chose “{given}”. Better was “{best}”, {why}.{odds}")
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

    /// No figure is given twice, and none for the challenge where little hangs on the answer.
    fn odds(self, odds: Odds, edge: Option<Edge>) -> Option<String> {
        use Question::*;
        let told = edge.filter(|edge| edge.fact.is_a_chance()).map(|edge| edge.figures);
        let is_told = |chance| told.is_some_and(|[own, _]| own == chance);
        let bears_on_it =
            matches!(self.prompt.question, Aim | Send { .. } | Invite(_) | Join | Play);
        let is_news = |&chance: &f32| bears_on_it && !is_told(chance) && chance != odds.goal;
        let challenge = odds
            .challenge
            .filter(is_news)
            .map(|chance| format!("this challenge is {}", percent(chance)));
        let is_goal_told =
            is_told(odds.goal) && told.map(|[_, other]| other) == odds.goal_otherwise;
        let goal = (!is_goal_told).then(|| {
            let otherwise = odds.goal_otherwise.map(|odds| format!(" against {}", percent(odds)));
            let goal = if self.is_a_mission { "the goal" } else { "the game" };
            format!("{goal} is {}{}", percent(odds.goal), otherwise.unwrap_or_default())
        });
        let chances: Vec<_> = challenge.into_iter().chain(goal).collect();
        (!chances.is_empty()).then(|| format!("Your chance of {}.", chances.join(", and of ")))
    }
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
