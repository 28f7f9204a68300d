//! Remarks, and what became of promises.

use warpfall_host::{Scene, Sides};
use warpfall_rules::{
    Action, Promise, Prompt, Question, Remark, STRONG_ATTACK, Side, Stance, Topic, Word,
};

use super::{Names, count};

pub const NOT_BINDING: &str =
    "Nothing that is said is binding, but AIs remember who keeps their word.";
pub const NOTHING_TO_SAY: &str = "There is nothing to say just now.";
/// A question's note has room for this many remarks.
const MOST_RECALLED: usize = 2;

/// As the speaker says it.
pub fn words(remark: Remark, sides: Sides, names: Names) -> String {
    let leader = sides.opponent(remark.seat).map_or("the leader".into(), |seat| names.of(seat));
    let words = match (remark.topic, remark.stance) {
        (Topic::BothCompromise, Stance::Ask) => "Let's both Compromise.",
        (Topic::BothCompromise, Stance::Agree) => "Compromise it is, #.",
        (Topic::BothCompromise, _) => "No deal, #.",
        (Topic::InviteMe, Stance::Ask) => "Invite me!",
        (Topic::InviteMe, Stance::Agree) => "I'll invite you, #.",
        (Topic::InviteMe, _) => "Not you, #.",
        (Topic::Strong, Stance::Ask) => "Join me, I'm strong.",
        (Topic::StopTheLeader, Stance::Ask) => return format!("Help me stop {leader}!"),
        (Topic::Strong | Topic::StopTheLeader, Stance::Agree) => "I'm with you, #.",
        (Topic::Strong | Topic::StopTheLeader, _) => "Count me out, #.",
        (Topic::LeaveMeAlone, Stance::Ask) => "Leave me alone.",
        (Topic::LeaveMeAlone, Stance::Agree) => "I'll spare you, #.",
        (Topic::LeaveMeAlone, Stance::Refuse) => "No promises, #.",
    };
    words.replace('#', &remark.to.map(|asker| names.of(asker)).unwrap_or_default())
}

pub fn quoted(remark: Remark, sides: Sides, names: Names) -> String {
    format!("{}: “{}”", names.of(remark.seat), words(remark, sides, names))
}

/// What the others will hold the speaker to.
pub fn meaning(remark: Remark) -> String {
    let meaning = match (remark.topic, remark.stance) {
        (_, Stance::Refuse) => "This promises nothing.",
        (Topic::BothCompromise, _) => "Once both agree, each has promised to play Compromise.",
        (Topic::InviteMe, _) => {
            "Once both agree, the host has promised to invite, and the guest to come."
        }
        (Topic::Strong, Stance::Ask) => {
            return format!("This promises an Attack of {STRONG_ATTACK} or more.");
        }
        (Topic::StopTheLeader, Stance::Ask) => "This asks for allies, and promises nothing.",
        (Topic::Strong | Topic::StopTheLeader, _) => "This promises to join, if you are invited.",
        (Topic::LeaveMeAlone, _) => {
            "Whoever agrees promises not to name the asker for a Wild, nor to join an attack on it."
        }
    };
    meaning.into()
}

/// Whether a remark is of any use in answering this question.
fn bears_on(prompt: &Prompt, remark: Remark, scene: &Scene) -> bool {
    let is_host = |side| {
        scene.main(side) == Some(remark.seat) && prompt.actions.contains(&Action::Side(side))
    };
    let is_about_allies = remark.topic != Topic::BothCompromise;
    match prompt.question {
        Question::Join => is_about_allies && Side::ALL.into_iter().any(is_host),
        Question::Invite(_) => !is_about_allies || !scene.mains().contains(remark.seat),
        Question::Play => scene.opponent(prompt.seat) == Some(remark.seat),
        Question::NameDefense => remark.topic == Topic::LeaveMeAlone,
        _ => false,
    }
}

/// The latest remarks of others that concern the seat which is asked, and bear on the question.
pub fn addressed_to(prompt: &Prompt, scene: &Scene, names: Names) -> Option<String> {
    let (seat, sayable) = (prompt.seat, scene.sayable(prompt.seat));
    let concerns = |said: &&Remark| match said.to {
        Some(asker) => asker == seat,
        None => {
            sayable.iter().any(|answer| (answer.topic, answer.to) == (said.topic, Some(said.seat)))
        }
    };
    let heard = scene.remarks().iter().filter(concerns);
    let said: Vec<_> = heard
        .filter(|&&said| bears_on(prompt, said, scene))
        .map(|&said| quoted(said, scene.sides(), names))
        .collect();
    (!said.is_empty()).then(|| said[said.len().saturating_sub(MOST_RECALLED)..].join(" "))
}

/// What follows the name of whoever gave the promise.
pub(super) fn settled(promise: Promise, kept: bool, names: Names) -> String {
    let what = match promise {
        Promise::Compromise => "to Compromise".into(),
        Promise::StrongAttack => "of a strong card".into(),
        Promise::Invite(guest) => format!("to invite {}", names.of(guest)),
        Promise::Join(host) => format!("to join {}", names.of(host)),
        Promise::Spare(asker) => format!("to spare {}", names.of(asker)),
        Promise::Ally => "to come".to_string(),
    };
    format!("{} the promise {what}.", if kept { "keeps" } else { "breaks" })
}

pub(super) fn word(word: Word) -> Option<String> {
    (word != Word::default())
        .then(|| format!("{} kept, and {} broken.", count(word.kept, "promise"), word.broken))
}
