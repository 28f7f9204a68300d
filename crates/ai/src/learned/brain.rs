//! All the networks, and play by them without a search.

use std::sync::LazyLock;

use warpfall_rules::{Action, Alien, Game, Question, Warp};

use super::network::Network;
use super::style::{Company, Style};
use super::whims::Whims;
use crate::heuristic::{Judge, Rated};

/// What a network is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Skill {
    /// Each seat's share of the win, between challenges.
    Value,
    /// Where another player's unseen cards and its Nova are likely to be.
    Reading,
    /// Which style another player has.
    Style,
    Play,
    Join,
    Invite,
    Send,
    Use,
    OtherChoices,
}

impl Skill {
    pub const ALL: [Skill; 9] = {
        use Skill::*;
        [Value, Reading, Style, Play, Join, Invite, Send, Use, OtherChoices]
    };

    pub fn for_question(question: Question) -> Self {
        match question {
            Question::Play => Skill::Play,
            Question::Join => Skill::Join,
            Question::Invite(_) => Skill::Invite,
            Question::Send { .. } => Skill::Send,
            Question::Window(_) => Skill::Use,
            _ => Skill::OtherChoices,
        }
    }
}

/// How an alien fared in self-play, in each style. The average alien has 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct AlienRecord {
    pub by_rule_of_thumb: f32,
    pub by_instinct: f32,
    /// By instinct again, on each Warp.
    pub on_warp: [f32; Warp::ALL.len()],
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Brain {
    pub(super) networks: [Network; Skill::ALL.len()],
    pub records: [AlienRecord; Alien::ALL.len()],
}

impl Default for Brain {
    fn default() -> Self {
        let average = AlienRecord { by_rule_of_thumb: 1.0, by_instinct: 1.0, on_warp: [1.0; _] };
        Self { networks: Default::default(), records: [average; Alien::ALL.len()] }
    }
}

/// No challenge has this many decisions, unless two players keep undoing each other's moves.
pub(crate) const MOST_DECISIONS: usize = 300;

/// In a playout the rules of thumb serve as well for these, and are much quicker.
fn is_routine(question: Question) -> bool {
    use Question::*;
    matches!(
        question,
        Deal | Send { .. }
            | Return { .. }
            | Retrieve
            | RetrieveTo
            | Lose { .. }
            | Spare
            | Free { .. }
            | Again
    )
}

impl Brain {
    /// The one that the game plays with.
    pub fn trained() -> &'static Brain {
        static TRAINED: LazyLock<Brain> =
            LazyLock::new(|| Brain::read(include_str!("weights.txt")));
        &TRAINED
    }

    pub(super) fn network(&self, skill: Skill) -> &Network {
        &self.networks[skill as usize]
    }

    /// The answer of a seat in its style.
    pub fn answer(&self, judge: &Judge, company: &Company, whims: &Whims) -> Action {
        match company.style_of(judge.me) {
            Style::RuleOfThumb => judge.best(),
            // People and `hard` often refuse one, so a search must not count on its being taken.
            Style::Instinct if judge.faces_an_ultimatum() => Action::Done,
            Style::Instinct if is_routine(judge.prompt.question) => judge.best(),
            Style::Instinct => self.instinct(judge, company, |action| whims.liking(judge, action)),
        }
    }

    /// The answer that the networks like best, with what the seat adds by its own `liking`.
    pub fn instinct(
        &self,
        judge: &Judge,
        company: &Company,
        liking: impl Fn(Action) -> f32,
    ) -> Action {
        if let [only] = judge.prompt.actions[..] {
            return only;
        }
        let shortlist = judge.shortlist();
        let advantages = self.advantages(judge, company, &shortlist).into_iter();
        let rated = advantages
            .zip(shortlist)
            .map(|(advantage, Rated { action, .. })| (advantage + liking(action), action));
        rated
            .rev()
            .max_by(|one, other| one.0.total_cmp(&other.0))
            .map_or(Action::Done, |best| best.1)
    }

    /// Plays `plan`, and then on to the end of the challenge, each seat in its style.
    pub fn play_out(&self, game: &mut Game, plan: &[Action], company: &Company, whims: &Whims) {
        let is_between_challenges = game.public_view().challenge_number().is_none();
        let last_challenge = game.challenges() + u32::from(is_between_challenges);
        let mut plan = plan.iter().copied();
        for _ in 0..MOST_DECISIONS {
            let Some(prompt) = game.pending().filter(|_| game.challenges() <= last_challenge)
            else {
                return;
            };
            let judge = Judge::new(game.view(prompt.seat), prompt);
            let action = plan.next().unwrap_or_else(|| self.answer(&judge, company, whims));
            if game.apply_quietly(action).is_err() {
                return;
            }
        }
    }
}
