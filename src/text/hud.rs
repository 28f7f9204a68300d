//! What is said round the table.

use warpfall_host::Scene;
use warpfall_rules::{
    Barred, Card, Expansion, Goal, Moment, Omen, Outcome, Prospect, Reckoning, Seat, Side, Source,
    Stipulation, Terms, Zone,
};

use super::{Names, count, letter, list, moment, source, terms, title};

const USUAL_PENALTY: i16 = 3;

pub const CANNOT_UNDO: &str = "Only your own steps that have revealed nothing can be taken back.";
pub const CANNOT_HINT: &str = "A hint needs a decision of yours, and your cards in view.";
pub const CANNOT_SKIP: &str = "Nothing is moving.";
pub const NOBODY_PLAYS: &str = "No person is playing.";
pub const BREAK_IN: &str = "Stop at the next moment at which you can use anything.";
pub const BREAK_IN_SHARED: &str =
    "Stop the game and take the screen. Nobody learns whether you could act.";
pub const WISH_FOR_NOVA: &str =
    "Be asked at the next chance to reveal or use a Nova. It must be in the Warp.";
pub const WISH_FOR_ALIEN: &str = "Be asked when your face-down alien could next act.";
pub const REVEAL_AND_PICK: &str = "Reveal my Nova and pick";
pub const PICK_FIRST: &str = "Pick something first.";
pub const DRAFT_FIRST: &str = "Put something into the offer first.";
pub const NO_OFFER_IS_LEFT: &str = "You have no offer left.";
pub const CONFIRM_FIRST: &str =
    "Confirm the card that you have picked, or pick it again to leave it out.";
pub const PICK_A_PLACE: &str = "Then pick a place on the table.";
pub const SEND_ONE_FIRST: &str = "At least one token must go.";
pub const SILENCE: &str = "Never stop for this again. Breaking in still works.";
pub const READ_THE_TIP: &str = "Read the tip, then choose Next.";
pub const HOLDS_THE_FLARE: &str = "You hold its Flare, which would be Super.";
pub const THINKING: &str = "Thinking…";
pub const NOTHING_TO_USE: &str = "You have nothing to use at this moment.";
pub const WISH_FOR_LATER: &str = "Pick a card to be asked when its moment comes.";
pub const USE_IT_NOW: &str = "This is its moment. Pick it to be asked.";
pub const ONLY_YOU_SEE: &str = "Only you see this. It stays in your log.";
pub const TABLE_WAITS: &str = "The table waits while you look.";
pub const LOOK_AWAY: &str = "Everyone else, look away.";
pub const HANDS_ARE_HIDDEN: &str = "Everyone may look: all hands are hidden.";
pub const NOBODY_DECIDES: &str = "Nobody is deciding now. To look at your cards, pick your plaque.";
/// In place of one that is too long for its room.
pub const SOME_TWIST: &str = "special rule";
pub const GAME_IS_OVER: &str = "The game is over";
pub const GAME_IS_OVER_HERE: &str = "The game is over here.";
pub const CRITICAL_MASS: &str = "Critical mass!";
pub const RANDOM_CARD: &str = "It is drawn blindly from the giver's hand.";
pub const OR_A_RANDOM_CARD: &str = "If the giver has none, it gives a random card.";
pub const TAKE_OUT: &str = "Pick it to take it out of the offer.";
pub const TOKENS_AS_SHOWN: &str =
    "The bases are marked on the table. Pick bases yourself to choose others.";

pub fn race(scene: &Scene) -> String {
    if scene.has_a_secret_goal() {
        let rules = scene.house_rules();
        return format!(
            "The Schizoid has set a secret goal. It needs {} bases in other players' systems and one thing more; {} win without it.",
            Goal::fewest_bases(rules),
            Goal::bases_that_always_win(rules)
        );
    }
    format!("{} bases in other players' systems win the game.", scene.house_rules().bases_to_win())
}

pub fn anyone_may_break_in(now: Moment) -> String {
    format!("{}. Anyone may break in.", moment(now))
}

pub fn question_waits(name: &str) -> String {
    format!("The table waits for {name}.")
}

pub fn cards_in_view(name: &str) -> String {
    format!("These are {name}'s cards.")
}

pub fn how_to_peek(key: &str) -> String {
    format!("Hold {} to peek.", if key.is_empty() { "your cards" } else { key })
}

pub fn eyes_only(name: &str) -> String {
    format!("For {name}'s eyes only")
}

pub fn watch_from(name: &str) -> String {
    format!("{name}'s hand: pick it to watch from that seat")
}

pub fn gives(name: &str, goods: &Terms, unnamed_cards: usize, names: Names) -> String {
    let unnamed =
        (unnamed_cards > 0).then(|| format!("{} to be named", count(unnamed_cards, "card")));
    let named = (*goods != Terms::default() || unnamed.is_none()).then(|| terms(goods, names));
    format!("{name} gives {}.", list(named.into_iter().chain(unnamed)))
}

pub fn offers_left(scene: &Scene, names: Names) -> String {
    format!("{} left. {}", count(scene.offers_left(), "offer"), price_of_no_deal(scene, names))
}

pub fn price_of_no_deal(scene: &Scene, names: Names) -> String {
    if let Some(seat) = Stipulation::forfeiter_by(scene.stipulations()) {
        return format!(
            "With no deal {} loses the challenge. Refusing one of its offers costs tokens.",
            names.of(seat)
        );
    }
    let dealers = scene.treaty().map_or(scene.mains(), |treaty| treaty.signatories());
    let price = |seat| match scene.penalty(seat) {
        penalty @ ..0 => {
            format!("{} frees {}", names.of(seat), count(penalty.unsigned_abs(), "token"))
        }
        penalty => format!("{} loses {}", names.of(seat), count(penalty.unsigned_abs(), "token")),
    };
    if dealers.iter().all(|seat| scene.penalty(seat) == USUAL_PENALTY) {
        "With no deal you each lose three tokens.".into()
    } else {
        format!("With no deal {}.", list(dealers.iter().map(price)))
    }
}

/// Why a card in the hand can't be played now.
pub fn card_must_wait(card: Card, is_card_wanted: bool, is_wished: bool) -> &'static str {
    match card.is_challenge() {
        true if is_card_wanted => "It can't be chosen for this.",
        true => "It is played when you are the offense or the defense.",
        false if is_wished => "You will be asked at its next moment. Pick it again to cancel.",
        false => "This is not its moment. Pick it to be asked when that comes.",
    }
}

pub fn needs(expansion: Expansion) -> String {
    format!("It needs a game with {}.", title(expansion.name()))
}

pub fn why_barred(barred: Barred, names: Names) -> String {
    match barred {
        Barred::InGame(seat) => format!("{} has this power.", names.of(seat)),
        Barred::Picked => "It was already picked in this challenge.".into(),
        Barred::Conflict(other) => format!("It conflicts with your {}.", title(other.name())),
        Barred::NeedsSetup => "It needs tokens of its own.".into(),
        Barred::NotInPool => "It is not in this game's pool.".into(),
        Barred::Needs(expansion) => needs(expansion),
        Barred::NotInRoster => "It is newer than this game.".into(),
    }
}

/// What the offense is doing, between the two names.
pub fn deed(scene: &Scene) -> String {
    match scene.target() {
        Some(Zone::Planet(planet)) => format!("attacks planet\u{a0}{}", letter(planet)),
        Some(_) => "attacks a moon".into(),
        None => "challenges".into(),
    }
}

/// The rules that make this challenge unusual.
pub fn twists(scene: &Scene, reckoning: &Reckoning, names: Names) -> impl Iterator<Item = String> {
    let twists = [
        (scene.is_reverse(), "reverse cone"),
        (reckoning.are_digits_swapped(), "digits swapped"),
        (reckoning.lower_wins(), "lower wins"),
        (reckoning.is_upset(), "upset"),
        (reckoning.lone_odd_wins(), "a lone odd Attack wins"),
    ];
    let comet = scene.comet().map(|comet| super::omen(Omen::Comet(comet)));
    let terms =
        scene.stipulations().iter().map(move |&term| super::stipulations::in_brief(term, names));
    twists
        .into_iter()
        .filter(|&(holds, _)| holds)
        .map(|(_, name)| name.into())
        .chain(comet)
        .chain(terms)
}

/// One line of a side's sum.
pub struct SumTerm {
    pub what: String,
    pub amount: String,
    /// The total with this term and all before it.
    pub running_total: i32,
}

/// A side's sum, term by term: the card, tokens, allies, and then powers.
pub fn sum_terms(reckoning: &Reckoning, cards: [Card; 2], side: Side) -> Vec<SumTerm> {
    let sum = &reckoning.sums(cards)[side];
    let mut running_total = sum.attack;
    let mut terms =
        vec![SumTerm { what: "card".into(), amount: sum.attack.to_string(), running_total }];
    let tokens = |worth: i32| match sum.token_count {
        1 if worth == 1 => "token".into(),
        number if i32::from(number) == worth => "tokens".into(),
        number => format!("for {}", count(number, "token")),
    };
    if let Some(factor) = sum.kicker {
        running_total *= i32::from(factor);
        terms.push(SumTerm { what: "Kicker".into(), amount: super::times(factor), running_total });
    }
    if let Some(factor) = sum.factor {
        running_total *= factor;
        terms.push(SumTerm { what: tokens(factor), amount: format!("×{factor}"), running_total });
    }
    let is_added = sum.factor.is_none() || sum.tokens != 0;
    let tokens = is_added.then(|| (tokens(sum.tokens), sum.tokens));
    let allies = (sum.allies != 0).then(|| ("from allies".into(), sum.allies));
    let power = |used: Source| match used {
        Source::Reinforcement(_) => "Reinforcement".into(),
        _ => source(used).trim_end_matches(" moon").to_string(),
    };
    let powers = reckoning.bonuses(side).map(|bonus| (power(bonus.source), bonus.amount.into()));
    for (what, amount) in tokens.into_iter().chain(allies).chain(powers) {
        running_total += amount;
        terms.push(SumTerm {
            what,
            amount: format!("{}{}", if amount < 0 { '−' } else { '+' }, i32::abs(amount)),
            running_total,
        });
    }
    terms
}

/// A seat's part in the challenge.
pub fn role(scene: &Scene, seat: Seat) -> &'static str {
    let is_invited = Side::ALL.iter().any(|&side| scene.invited(side).contains(seat));
    let is_partner = scene.seat().is_some_and(|viewer| scene.partner(viewer) == Some(seat));
    let at_rest = if is_partner { "partner" } else { "" };
    match scene.side_of(seat) {
        _ if scene.challenge_number().is_none() => at_rest,
        Some(side) if scene.main(side) == Some(seat) => side.name(),
        Some(_) => "ally",
        None if is_invited && !scene.alliances_are_made() => "invited",
        None => at_rest,
    }
}

/// What a Nova's pick would come to, for the seat that is picking.
pub fn prospect(prospect: &Prospect, scene: &Scene, names: Names) -> Option<String> {
    /// Stands in for a card that is not known yet.
    const USUAL_CARD: Card = Card::Attack(10);

    if !prospect.acts_now && !prospect.acts_later && prospect.reckoning == *scene.reckoning() {
        return Some("It has no moment left in this challenge.".into());
    }
    let known = Side::ALL.map(|side| scene.card(side).card());
    let cards = known.map(|card| card.unwrap_or(USUAL_CARD));
    let result = |reckoning: &Reckoning| {
        (reckoning.sums(cards).map(|sum| sum.total()), reckoning.outcome(cards))
    };
    let ([offense, defense], outcome) = result(&prospect.reckoning);
    let is_open = scene.target().is_some() && scene.outcome().is_none();
    let Outcome::Won(side) = outcome else { return None };
    let condition =
        if known.contains(&None) { "If each unknown card is an Attack 10" } else { "With it" };
    let totals = if cards.contains(&Card::Compromise) {
        String::new()
    } else {
        format!("{offense} to {defense}, and ")
    };
    let winner = names.of(scene.main(side)?);
    (is_open && result(&prospect.reckoning) != result(scene.reckoning()))
        .then(|| format!("{condition}: {totals}{winner} wins."))
}
