//! The questions that only one power asks, with their answers and what hangs on them.

use warpfall_host::Scene;
use warpfall_rules::{Action, Alien, Choice, Prompt, Question, STRONG_ATTACK, Source};

use super::{Names, capital, count, hud, lasting, stipulations, title};

fn respect(complaint: Choice) -> &'static str {
    match complaint {
        Choice::Tokens => "lost tokens",
        Choice::Cards => "cards",
        _ => "foreign bases",
    }
}

pub fn question(prompt: &Prompt, names: Names) -> Option<String> {
    use Question::*;
    let whom = |seat| if seat == prompt.seat { "you".into() } else { names.of(seat) };
    Some(match prompt.question {
        Pay { to, price } => format!("Pay {} {price} Lucre?", names.of(to)),
        Ransom(holder) => {
            format!("Pay {} 1 Lucre for a token of yours that it holds?", names.of(holder))
        }
        Insure { with, price } => {
            format!("Insure your tokens with {} for {price} Lucre?", names.of(with))
        }
        Buy(0) => "Which change do you make?".into(),
        Buy(price) => format!("Buy a change to a power for {price} Lucre?"),
        Muster(seat) => format!("Pick the base that {}'s next token leaves.", names.of(seat)),
        Commit(seat) => format!("How many tokens must {} commit?", whom(seat)),
        Clause(party) => format!(
            "Draft the treaty. What is there for {}: a base on a planet, or a card?",
            whom(party)
        ),
        Bank(bank) => format!("Add your bank of {bank} to your total, or subtract it?"),
        PrizeWinner(prize) => format!("Who takes {} from the other?", stipulations::prize(prize)),
        Swear(vow) => {
            format!("Will you play {}? Your answer binds you.", stipulations::kind_of_card(vow))
        }
        Indulge(seat, complaint) => {
            format!("Let {} catch up in {}?", names.of(seat), respect(complaint))
        }
        HideBomb { left } => format!("Pick a planet for a bomb ({left} to hide)."),
        Form(bases) => format!("{}.", title_of_forms(bases)),
        FirstHand { left } => format!("Pick {} for your first hand.", count(left, "more card")),
        Disguise(edict) => format!("Which Edict do you play as {}?", title(edict.name())),
        other => match other {
            Vote => "Vote for the player who is to defend.",
            Price => "How much Lucre does a policy cost?",
            Ratify => "Do you agree to the treaty?",
            Concede => "Give your opponent the win? If not, it banks its Attack.",
            Promote => "Which ally becomes its side's main player?",
            Lender => "Whose cards do you take?",
            Prize => "What is the prize?",
            Inquiry => "What do you ask?",
            Complaint => "What do you complain of?",
            Abandon => "Pick a foreign base to give up.",
            Curse => "Which curse do you cast on the winners?",
            Goal => "Name the secret way to win.",
            TakeFlare => "Whose Flare do you take?",
            LayBeside => "Choose a card to lay face down.",
            Raid => "Choose an Attack to raid with.",
            Repel => "You are raided. Fight back with an Attack?",
            _ => return None,
        }
        .into(),
    })
}

fn title_of_forms(bases: u8) -> String {
    format!(
        "Pick your power for {}",
        if bases == 0 { "no foreign base".into() } else { count(bases, "foreign base") }
    )
}

/// Over the gallery.
pub fn choice_of_power(question: Question) -> String {
    match question {
        Question::Form(bases) => title_of_forms(bases),
        Question::TakeFlare => "Pick a Flare".into(),
        _ => "Pick a power".into(),
    }
}

pub fn answer(question: Question, action: Action, names: Names) -> Option<String> {
    use Question as Q;
    Some(match (question, action) {
        (Q::Clause(_), Action::Seat(giver)) => format!("A card from {}", names.of(giver)),
        (Q::Inquiry, Action::Choice(Choice::AStrongAttack)) => {
            format!("Will it play {STRONG_ATTACK} or more?")
        }
        (Q::Complaint, Action::Choice(complaint)) => capital(respect(complaint)),
        other => match other {
            (Q::Pay { .. } | Q::Ransom(_), Action::Yes) => "Pay",
            (Q::Insure { .. }, Action::Yes) => "Insure",
            (Q::Ratify | Q::Indulge(..), Action::Yes) => "Agree",
            (Q::Pay { .. } | Q::Ratify | Q::Indulge(..), Action::Done) => "Refuse",
            (Q::Insure { .. } | Q::Ransom(_) | Q::Buy(_) | Q::Swear(_), Action::Done) => "No",
            (Q::Concede, Action::Yes) => "Give it the win",
            (Q::Concede, Action::Done) => "Keep my win",
            (Q::Clause(_), Action::Done) => "Nothing",
            (Q::LayBeside | Q::Raid | Q::Repel, Action::Done) => "No card",
            (Q::Bank(_), Action::Choice(Choice::Add)) => "Add",
            (Q::Inquiry, Action::Choice(Choice::AnAttack)) => "Will it play an Attack?",
            (Q::Inquiry, Action::Choice(Choice::HighestAttack)) => "Its highest Attack?",
            (Q::Inquiry, Action::Choice(Choice::Compromises)) => "Its Compromises?",
            (Q::Buy(_), Action::Choice(Choice::Stop)) => "Stop its power",
            (Q::Buy(_), Action::Choice(Choice::Copy)) => "Copy its power",
            (Q::Buy(_), Action::Choice(Choice::Revive)) => "Revive my power",
            _ => return None,
        }
        .into(),
    })
}

pub fn consequence(
    prompt: &Prompt,
    action: Option<Action>,
    scene: &Scene,
    names: Names,
) -> Option<String> {
    use Question as Q;
    Some(match (prompt.question, action) {
        (_, Some(Action::Goal(goal))) => format!("A winner needs {}.", lasting::goal(goal, scene)),
        (_, Some(Action::Curse(curse))) => format!("Each victim {}.", lasting::curse(curse)),
        (Q::Clause(_) | Q::Ratify, _) => treaty_so_far(scene, names)?,
        (Q::Pay { .. }, _) => if_unpaid(prompt.source?)?.into(),
        (Q::Indulge(..), _) => {
            "If anyone refuses, all its rivals are brought down towards its level.".into()
        }
        (Q::Insure { .. }, _) => {
            "If your side loses, your tokens go to bases and you pay nothing. Otherwise you pay."
                .into()
        }
        (Q::Raid, _) => {
            "If it beats your victim's, you take half its Lucre, or all with your Flare. If not, you lose a token.".into()
        }
        (Q::Repel, _) => {
            "The raider's Attack takes half your Lucre, or all with its Flare, unless yours is as high. Both are discarded."
                .into()
        }
        _ => return None,
    })
}

fn treaty_so_far(scene: &Scene, names: Names) -> Option<String> {
    let treaty = scene.treaty()?;
    let clauses = stipulations::treaty(treaty, names).map(|clauses| format!("{clauses}. "));
    let next = match scene.treaties_left() {
        0 => format!("This is the last treaty. {}", hud::price_of_no_deal(scene, names)),
        _ => "If it fails, the next party drafts one.".into(),
    };
    Some(clauses.unwrap_or_default() + &next)
}

fn if_unpaid(asker: Source) -> Option<&'static str> {
    Some(match asker {
        Source::Power(Alien::Assessor) => {
            "If you don't, it holds one of your tokens until you pay."
        }
        Source::Power(Alien::Butler) => {
            "If you don't, it chooses your target, or the bases that your tokens leave."
        }
        Source::Power(Alien::Extortionist) => {
            "If you don't, it takes half of the cards that you are about to get."
        }

        _ => return None,
    })
}

/// What a player has said to a request, as the log tells it.
pub fn reply(question: Question, agrees: bool, names: Names) -> Option<String> {
    let either = |yes: &str, no: &str| Some(if agrees { yes } else { no }.into());
    match question {
        // The coins have sentences of their own.
        Question::Pay { .. } | Question::Ransom(_) if agrees => None,
        Question::Pay { to, .. } | Question::Ransom(to) => {
            Some(format!("will not pay {}.", names.of(to)))
        }
        Question::Insure { .. } => (!agrees).then(|| "takes no insurance.".into()),
        Question::GiveIn => either("gives in.", "will not give in."),
        Question::Concede => either(
            "gives its opponent the win.",
            "keeps the win, and the Attack that lost is banked.",
        ),
        Question::Ratify => either("agrees to the treaty.", "refuses the treaty."),
        Question::Indulge(seat, _) => Some(format!(
            "{} {} catch up.",
            if agrees { "would let" } else { "will not let" },
            names.of(seat)
        )),
        _ => either("agrees.", "refuses."),
    }
}
