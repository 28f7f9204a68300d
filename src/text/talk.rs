//! Remarks, and what became of promises.

use warpfall_host::{Scene, Sides};
use warpfall_rules::{
    Action, Promise, Prompt, Question, Remark, STRONG_ATTACK, Side, Stance, Topic, Word,
};

use super::{Names, count, list};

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
        (Topic::BaseForBase, Stance::Ask) => "Both Compromise, base for base.",
        (Topic::BaseForBase, Stance::Agree) => "Base for base it is, #.",
        (Topic::BothCompromise | Topic::BaseForBase, _) => "I promise nothing, #.",
        (Topic::JoinWithFour, Stance::Ask) => "Join me with four, and I'll invite you next time.",
        (Topic::JoinWithFour, Stance::Agree) => "Four tokens it is, #.",
        (Topic::JoinWithFour, _) => "Not on those terms, #.",
        (Topic::WinTogether, Stance::Ask) => "Let us win together.",
        (Topic::WinTogether, Stance::Agree) => "Together, then, #.",
        (Topic::WinTogether, _) => "I make no pact, #.",
        (Topic::StayOut, Stance::Ask) => "Stay out, or you are next.",
        (Topic::StayOut, Stance::Agree) => "I won't fight you, #.",
        (Topic::StayOut, _) => "You don't scare me, #.",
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
        (Topic::BaseForBase, _) => {
            "Once both agree, each has promised to play Compromise, and then to swap bases with nothing on top."
        }
        (Topic::JoinWithFour, _) => {
            "Whoever agrees is promised an invitation, and promises to come with four tokens. If it does, it is owed the host's next invitation too."
        }
        (Topic::WinTogether, _) => {
            "Once both agree, each has promised to invite or join the other in the first attack that would win the game for both."
        }
        (Topic::StayOut, Stance::Ask) => {
            "If anyone joins your opponent, you have promised to name it for a Wild, or to ally against it, at your first chance."
        }
        (Topic::StayOut, _) => "This promises not to join the asker's opponent.",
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
    let is_about_allies = !remark.topic.is_a_truce();
    match prompt.question {
        Question::Join if remark.topic == Topic::StayOut => true,
        Question::Join => is_about_allies && Side::ALL.into_iter().any(is_host),
        Question::Invite(_) => !is_about_allies || !scene.mains().contains(remark.seat),
        Question::Play => scene.opponent(prompt.seat) == Some(remark.seat),
        Question::NameDefense => remark.topic == Topic::LeaveMeAlone,
        _ => false,
    }
}

/// What the seat which is asked has promised in an earlier challenge, or else the latest remarks of
/// others that concern it, if they bear on the question.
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
    let latest = &said[said.len().saturating_sub(MOST_RECALLED)..];
    at_stake(prompt, scene, names).or((!said.is_empty()).then(|| latest.join(" ")))
}

/// What follows "the promise".
fn promised(promise: Promise, names: Names) -> String {
    match promise {
        Promise::Compromise => "to Compromise".into(),
        Promise::StrongAttack => "of a strong card".into(),
        Promise::SwapBases => "of a base for a base".into(),
        Promise::Invite(guest) => format!("to invite {}", names.of(guest)),
        Promise::InviteNextTime(guest) => format!("to invite {} again", names.of(guest)),
        Promise::Join(host) => format!("to join {}", names.of(host)),
        Promise::JoinWithFour(host) => format!("to join {} with four tokens", names.of(host)),
        Promise::Spare(asker) => format!("to spare {}", names.of(asker)),
        Promise::StayOut(asker) => format!("not to ally against {}", names.of(asker)),
        Promise::WinTogether(other) => format!("to win together with {}", names.of(other)),
        Promise::Punish(foe) => format!("to go after {}", names.of(foe)),
        Promise::Ally => "to come".into(),
    }
}

/// What follows the name of whoever gave the promise.
pub(super) fn settled(promise: Promise, kept: bool, names: Names) -> String {
    format!("{} the promise {}.", if kept { "keeps" } else { "breaks" }, promised(promise, names))
}

/// Of those that are yet to be judged.
pub(super) fn standing(promises: &[Promise], names: Names) -> Option<String> {
    let each = promises.iter().map(|&promise| format!("the promise {}", promised(promise, names)));
    (!promises.is_empty()).then(|| format!("It has given {}.", list(each)))
}

/// The promise of its own that the seat keeps or breaks by answering this question.
fn at_stake(prompt: &Prompt, scene: &Scene, names: Names) -> Option<String> {
    use Promise::*;
    let is_main = |seat| scene.mains().contains(seat);
    let is_on_offer = |seat| prompt.actions.contains(&Action::Seat(seat));
    let bears = |promise: &&Promise| match (**promise, prompt.question) {
        (InviteNextTime(guest) | WinTogether(guest), Question::Invite(_)) => is_on_offer(guest),
        (WinTogether(other) | Punish(other), Question::Join) => is_main(other),
        (Punish(foe), Question::NameDefense) => is_on_offer(foe),
        _ => false,
    };
    let promise = scene.promises(prompt.seat).iter().find(bears)?;
    Some(format!("You gave the promise {}.", promised(*promise, names)))
}

pub(super) fn word(word: Word) -> Option<String> {
    (word != Word::default())
        .then(|| format!("{} kept, and {} broken.", count(word.kept, "promise"), word.broken))
}
