//! Questions, and the labels of their answers.

use warpfall_host::Scene;
use warpfall_rules::{
    Action, Card, Cause, Choice, LucreUse, Moment, NovaUse, Pick, Prompt, Question, Seat, SeatSet,
    Source, Term, Zone,
};

use super::{Names, card, count, is_on_shield, requests, source, title};

/// A limit above this is none: no colour has more tokens.
const AS_MANY_AS_YOU_LIKE: u8 = 20;

pub fn moment(moment: Moment) -> &'static str {
    use Moment::*;
    match moment {
        Between => "Between challenges",
        Setup => "The game begins",
        Start => "The challenge begins",
        Drawn | Flipped | Named => "Destiny has spoken",
        BeforeLaunch | Sending => "Before tokens are sent",
        BeforeAlliances => "Before alliances",
        Invited => "The invitations are out",
        Allied => "The alliances are made",
        Planning | FirstCard => "Before cards are chosen",
        FaceDown => "Both cards are face down",
        Revealed => "The cards are revealed",
        Dealing => "Before the deal",
        DealFailed => "The deal has failed",
        Won | Landed | After => "The challenge is decided",
        Losing => "Tokens are about to be lost",
        Lost => "Tokens were lost",
        Spoils => "Consolation and rewards are due",
        Cleanup | Over => "The cards are about to be discarded",
        NewHand => "A new hand is due",
        Using => "A power or card is being used",
        Spent | Discarded => "An Edict is spent",
        Victory => "The game is about to end",
        Aimed => "The cone is aimed",
        Answered => "An invitation is answered",
        Mustering => "Tokens are about to be sent",
        Committed => "Tokens are on the cone",
        Played => "A card is played",
        Deciding => "The challenge is about to be decided",
        Refused => "An offer is refused",
        Gaining => "Cards are about to change hands",
        Paid => "Lucre is spent",
    }
}

pub fn choice_of_alien(seat: Seat, scene: &Scene) -> &'static str {
    let has_one = scene.aliens(seat).any() || scene.face_down_count(seat) > 0;
    if has_one { "Choose your second alien" } else { "Choose your alien" }
}

pub fn question(prompt: &Prompt, scene: &Scene, names: Names) -> String {
    use Question::*;
    let can = |zone| {
        prompt
            .actions
            .iter()
            .any(|action| matches!(*action, Action::Token(from, _) if from == zone))
    };
    let place = |zone| {
        if is_on_shield(scene.sides(), prompt.seat, zone) {
            "the shield".into()
        } else {
            names.zone(zone)
        }
    };
    let text = match prompt.question {
        _ if let Some(text) = requests::question(prompt, names) => text,
        Window(cue) => match scene.answering().filter(|_| cue.moment == Moment::Using) {
            Some((seat, used)) => format!("{} is using {}. Respond?", names.of(seat), source(used)),
            None => format!("{}. Use something?", moment(cue.moment)),
        },
        Send { sent, max, .. } if sent >= max => "That is all the tokens that you may send.".into(),
        Send { to, sent, max, .. } if max > AS_MANY_AS_YOU_LIKE => {
            format!("Pick bases to send tokens to {} ({sent} so far).", place(to))
        }
        Send { to, sent, max, .. } => {
            format!("Pick bases to send tokens to {} ({sent} of {max}).", place(to))
        }
        Invite(side) => format!("Invite allies to the {side}."),
        Return { from, left, .. } => {
            format!("Pick a base for {} from {}.", count(left, "token"), place(from))
        }
        Lose { victim, left } if victim == prompt.seat => {
            format!("Pick {} to lose.", count(left, "token"))
        }
        Lose { victim, left } => {
            format!("Pick {} for {} to lose.", count(left, "token"), names.of(victim))
        }
        Reward { left } => format!("Take {}: a card, or a lost token.", count(left, "reward")),
        Free { left } => format!("Pick {} to free.", count(left, "lost token")),
        KeepAlien => format!("{}.", choice_of_alien(prompt.seat, scene)),
        Force(seat) => format!("What must {} do?", names.of(seat)),

        GiveIn if prompt.seat == scene.offense() => {
            "Give in, and end your turn? If not, the loser of you two loses double.".into()
        }
        GiveIn => {
            "Give in, and let the cone land? If not, the loser of you two loses double.".into()
        }
        Retrieve if can(Zone::Praw) => {
            let praw = if scene.skips_warp() {
                "take one from the Praw to a base"
            } else {
                "raise one from the Praw"
            };
            if can(Zone::Warp) {
                format!("Take a token from the Warp, or {praw}.")
            } else {
                format!("You may {}.", praw.replace("one", "a token"))
            }
        }
        other => match other {
            Retrieve => "Take one of your tokens back from the Warp.",
            RetrieveTo => "Put it on a base, or straight on the cone.",
            PlaceNova => "Pick the base that hides your Nova.",
            NameDefense => "Name the defense.",
            OwnColor => "Your own colour: pick a planet at home, or flip again.",
            Aim if scene.target().is_some() => "Pick the planet to which the cone moves.",
            Aim => "Aim the cone: pick a planet.",
            Join => "Will you join this challenge?",
            Play if prompt
                .actions
                .iter()
                .any(|action| matches!(action, Action::Card(Card::Kicker(_)))) =>
            {
                "Choose your challenge card, or lay a Kicker first."
            }
            Play => "Choose your challenge card.",
            Deal if scene.offer().is_some() => "Accept the offer, or change it and propose that.",
            Deal => "Pick planets and cards for an offer, then propose it.",
            Spare => {
                "You are losing tokens. Pick one to spare: one from your Fan is lost in its place."
            }
            Again => "Make another challenge?",
            Victim => "Against whom?",
            Friend => "Whom will you help?",
            Partner => "Choose a player.",
            Opponent => "Whom will you challenge?",
            Champion => "Name the player whose win you will share.",
            NewBase => "Pick where to set up a base.",
            Clear => "Pick a planet.",
            GiveCard => "Choose a card to give.",
            Discard => "Choose a card to discard.",
            KeepCard => "Choose a card to keep.",
            AddCard => "Choose an Attack to add.",
            NameCard => "Name a card.",
            Claim => "What do you say your card is?",
            Call => "Do you call that a bluff?",
            SwapCards => "Swap the two cards?",
            DrawFrom => "Where does your next card come from?",
            Reinforce => "To whose total do you add it?",
            Prophecy => "Who will win?",
            Power => "Pick a power.",
            Invoke => "Which expansion do you invoke?",
            _ => "Choose.",
        }
        .into(),
    };
    prompt.source.map_or(text.clone(), |asker| format!("{}: {text}", source(asker)))
}

/// What an action names.
pub(super) fn thing(action: Action, names: Names) -> String {
    match action {
        Action::Seat(seat) => names.of(seat),
        Action::Side(side) => format!("the {side}"),
        Action::Zone(zone) | Action::Token(zone, _) => names.zone(zone),
        Action::Card(named) | Action::Hoard(named) => card(named),
        Action::Alien(alien) | Action::TurnUp(alien) => title(alien.name()),
        Action::Expansion(expansion) => title(expansion.name()),
        Action::Choice(Choice::Add) => "Add tokens".into(),
        Action::Choice(choice) => title(choice.name()),
        Action::Goal(goal) => title(goal.name()),
        Action::Curse(curse) => title(curse.name()),
        Action::Prize(prize) => super::capital(super::stipulations::prize(prize)),
        Action::Draw => "The deck".into(),
        _ => title(&action.to_string()),
    }
}

pub fn special_token(question: Question, pick: Pick) -> String {
    let verb = match question {
        Question::Send { .. } => "Send",
        Question::Lose { .. } => "Lose",
        Question::Spare => "Spare",
        _ => "Move",
    };
    format!("{verb} {}", token(pick))
}

pub(super) fn token(pick: Pick) -> &'static str {
    ["a token", "the Nova", "the stack", "an extra token"][pick.index()]
}

/// The button that sends so many tokens at once.
pub fn sending(tokens: usize, has_sent_some: bool) -> String {
    format!("Send {tokens}{}", if has_sent_some { " more" } else { "" })
}

pub fn end_of_invitations(guests: SeatSet) -> &'static str {
    if guests.is_empty() { "Go alone" } else { "Invite" }
}

pub fn answer(prompt: &Prompt, action: Action, scene: &Scene, names: Names) -> String {
    use Question as Q;
    let text = match (prompt.question, action) {
        _ if let Some(label) = requests::answer(prompt.question, action, names) => return label,
        (Q::Play, Action::Card(kicker @ Card::Kicker(_))) => {
            return format!("Lay {}", card(kicker));
        }
        (Q::Window(_), Action::Done) => "Pass",
        (_, Action::TurnUp(_)) => return format!("Turn up the {}", thing(action, names)),
        (_, Action::Term(Term::AskBestAttack)) => "Ask for the best Attack",
        (_, Action::Term(Term::AskCompromise)) => "Ask for a Compromise",
        (_, Action::Term(Term::AskRandom)) => "Ask for a random card",
        (_, Action::Term(Term::GiveRandom)) => "Offer a random card",
        (_, Action::Term(Term::AskLucre)) => "Ask for one Lucre",
        (_, Action::Term(Term::GiveLucre)) => "Offer one Lucre",
        (_, Action::Term(Term::AskCard(named))) => return format!("Ask for {}", card(named)),
        (_, Action::Term(Term::GiveCard(named))) => return format!("Offer {}", card(named)),
        (Q::Retrieve, Action::Done) => "Leave them",
        (Q::Spare, Action::Done) => "Lose the rest",
        (Q::OwnColor, Action::Done) => "Flip again",
        (Q::Send { cause: Cause::Launch, .. }, Action::Done) => "Launch",
        (Q::Invite(side), Action::Done) => end_of_invitations(scene.invited(side)),
        (Q::Join, Action::Done) => "Stay out",
        (Q::Again, Action::Done) => "End turn",
        (Q::Again, _) => "Challenge again",
        (Q::Deal, Action::Done) if scene.offer().is_some() => "Refuse",
        (Q::Deal, Action::Done) => "No offer",
        (Q::Call | Q::SwapCards, Action::Done) => "No",
        (Q::GiveIn, Action::Done) => "Fight",
        (Q::GiveIn, _) => "Give in",
        (Q::Reward { .. }, Action::Draw) => "Draw a card",
        (_, Action::Spread) => "Spread them as shown",
        (_, Action::Stash) => "Move one to my Fan",
        (_, Action::Use(Source::Nova(NovaUse::Reveal))) => "Reveal my Nova",
        (_, Action::Use(Source::Lucre(LucreUse::Token))) => "Buy a token",
        (_, Action::Use(Source::Lucre(_))) => "Buy a card",
        (_, Action::Use(used)) => return format!("Use {}", source(used)),
        (Q::Join | Q::Force(_), Action::Side(side)) => {
            return format!(
                "Join {}",
                scene.main(side).map(|seat| names.of(seat)).unwrap_or_default()
            );
        }
        (_, Action::Side(side)) => {
            return scene.main(side).map(|seat| names.of(seat)).unwrap_or_default();
        }
        (Q::Play, Action::Card(_) | Action::Hoard(_)) => {
            return format!("Play {}", thing(action, names));
        }
        (Q::Retrieve, Action::Token(Zone::Praw, Pick::Plain)) if scene.skips_warp() => {
            "Take from the Praw"
        }
        (_, Action::Token(Zone::Praw, Pick::Plain)) => "Raise from the Praw",
        (_, Action::Token(zone, Pick::Nova)) => {
            return format!("The Nova, at {}", names.zone(zone));
        }
        (_, Action::Term(Term::GiveBase(zone))) => {
            return format!("Offer a base on {}", names.zone(zone));
        }
        (_, Action::Term(Term::AskBase(zone))) => {
            return format!("Ask for a base on {}", names.zone(zone));
        }
        _ => return thing(action, names),
    };
    text.into()
}
