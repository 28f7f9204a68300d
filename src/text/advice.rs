//! What would follow from a choice. All of it rests on a view.

use warpfall_rules::{
    Action, Card, HouseRule, Outcome, Prompt, Question, Seat, SeatSet, Side, Source, View, Warp,
    Zone,
};

use super::{Names, TEXT, about_card, count, effect};

const HIGHEST_ATTACK: u8 = 40;

fn dump(view: View, seat: Seat, arriving: u8, own: u8) -> Option<String> {
    let all = view.total(Zone::Warp).saturating_add(arriving);
    let own = view.count(seat, Zone::Warp).saturating_add(own);
    view.critical_mass()
        .filter(|&mass| all >= mass)
        .map(|_| format!("sends {all} tokens into the Praw, {own} of them yours"))
}

/// Which Attacks `card` beats, and what everyone knows could still change that.
fn odds(card: Card, side: Side, view: View, names: Names) -> String {
    let (reckoning, name) = (view.reckoning(), super::card(card));
    let beats = |&value: &u8| {
        let mut cards = [Card::Attack(value); 2];
        cards[side] = card;
        reckoning.outcome(cards) == Outcome::Won(side)
    };
    let beaten: Vec<_> = (1..=HIGHEST_ATTACK).filter(beats).collect();
    let result = match beaten[..] {
        [] => "loses to every Attack".into(),
        [1, .., HIGHEST_ATTACK] => "beats every Attack".into(),
        [low, .., HIGHEST_ATTACK] => format!("beats an Attack of {low} or more"),
        [.., high] => format!("beats an Attack of up to {high}"),
    };
    let caveat = threat(view.team(side.other()), view, names).unwrap_or_default();
    format!("As things stand, {name} {result}. {caveat}").trim_end().into()
}

fn threat(rivals: SeatSet, view: View, names: Names) -> Option<String> {
    let picks_late = !view.house_rules().contains(HouseRule::EarlyNovas);
    let picker = rivals.iter().find(|&seat| picks_late && view.can_pick_a_power(seat));
    let hider = rivals.iter().find(|&seat| view.face_down_count(seat) > 0);
    match (picker, hider) {
        (Some(seat), _) => Some(format!("{}'s Nova can still pick a power.", names.of(seat))),
        (None, seat) => Some(format!("{} can still turn up an alien.", names.of(seat?))),
    }
}

/// What follows from `action`, or with none, what is at stake in the question.
pub fn consequence(
    prompt: &Prompt,
    action: Option<Action>,
    view: View,
    names: Names,
) -> Option<String> {
    use Question as Q;
    let me = prompt.seat;
    let wins = |seat| view.bases_missing(seat) <= 1;
    let lands = |side| (side == Side::Offense) != view.is_reverse();
    Some(match (prompt.question, action) {
        (_, Some(Action::Use(source))) => effect(source).into(),
        (_, Some(Action::Expansion(expansion))) => TEXT.expansions[&expansion].clone(),
        (Q::Window(_), Some(Action::Alien(alien))) => effect(Source::Power(alien)).into(),
        (Q::Window(_), _) => prompt.actions.iter().find_map(|action| match *action {
            Action::Use(source)
                if view.seat() == Some(me) || matches!(source, Source::Power(_)) =>
            {
                Some(effect(source).into())
            }
            Action::Alien(alien) => Some(effect(Source::Power(alien)).into()),
            _ => None,
        })?,
        (Q::Retrieve, Some(Action::Token(Zone::Praw, _)) | None)
            if !view.skips_warp() && view.count(me, Zone::Praw) > 0 =>
        {
            format!("Raising a token {}.", dump(view, me, 1, 1)?)
        }
        (Q::Send { .. } | Q::Lose { .. }, Some(Action::Token(zone @ Zone::Planet(_), _)))
            if view.count(me, zone) == 1 && prompt.source.is_none() =>
        {
            match zone.system() == Some(me) {
                false => "This is your last token there: you give up a foreign base.",
                true if view.home_bases(me) == view.house_rules().bases_for_power() => {
                    "This is your last token there: without this home base you lose your power."
                }
                true => "This is your last token there: you give up a home base.",
            }
            .into()
        }
        (Q::Lose { victim, left }, _) => {
            let doomed: u8 = view.seats().iter().map(|seat| view.doomed_total(seat)).sum();
            let own = view.doomed_total(me).saturating_add(if victim == me { left } else { 0 });
            match dump(view, me, doomed.saturating_add(left), own) {
                Some(dump) => format!("This loss {dump}."),
                None => format!("Lost tokens go to {}.", names.zone(view.loss_destination())),
            }
        }
        (Q::Send { to: Zone::Cone, .. }, _) => {
            let team: u8 = view.team(view.side_of(me)?).iter().map(|seat| view.committed(seat)).sum();
            let more = u8::from(matches!(action, Some(Action::Token(..))));
            match dump(view, me, team + more, view.committed(me) + more) {
                Some(dump) => format!("A loss then {dump}."),
                None => format!(
                    "Each counts for your side. If you lose, they go to {}.",
                    names.zone(view.loss_destination())
                ),
            }
        }
        (Q::NameDefense, Some(Action::Seat(color))) if view.warp() == Warp::MayfairFan && !view.is_reverse() => {
            let section = Zone::Fan(color);
            format!(
                "This slides {} into the Warp, {} of them yours.",
                count(view.total(section), "token"),
                view.count(me, section)
            )
        }
        (Q::Aim | Q::OwnColor, Some(Action::Zone(zone))) if zone.is_moon() => {
            let how = if view.total(zone) == 0 {
                "It is vacant, so you take it without cards."
            } else {
                "Its occupant defends it, without allies."
            };
            format!("{how} A moon is no base.")
        }
        (Q::Aim, Some(Action::Zone(zone))) => {
            let guards = view.main(Side::Defense).map_or(0, |seat| view.count(seat, zone));
            let gain = if view.count(view.offense(), zone) > 0 {
                "The offense has a base there already."
            } else {
                "A win gains a base."
            };
            format!("Defended by {}. {gain}", count(guards, "token"))
        }
        (Q::Invite(side), Some(Action::Seat(guest))) if lands(side) && wins(guest) => {
            format!("Careful: one more base wins the game for {}.", names.of(guest))
        }
        (Q::Invite(side), _) if lands(side) => {
            "Allies add their tokens to yours, and each gains a base if you win.".into()
        }
        (Q::Invite(_), _) => "Allies add their tokens to yours, and earn cards or lost tokens if you win.".into(),
        (Q::Join, Some(Action::Side(side))) if lands(side) => {
            "If this side wins, your tokens land on the planet.".into()
        }
        (Q::Join, Some(Action::Side(_))) => {
            "If this side wins, you take a card or a lost token for each token that you sent.".into()
        }
        (Q::Join, _) if wins(view.offense()) => {
            format!("One more base wins the game for {}.", names.of(view.offense()))
        }
        (Q::Join, _) if view.is_reverse() => {
            "With this reverse cone, the defense's allies gain a base and the offense's earn rewards.".into()
        }
        (Q::Join, _) => {
            "The offense's allies gain a base, and the defense's earn rewards, if their side wins.".into()
        }
        (Q::Play, Some(Action::Card(card @ Card::Attack(_)) | Action::Hoard(card @ Card::Attack(_)))) => {
            odds(card, view.side_of(me)?, view, names)
        }
        (_, Some(Action::Card(card) | Action::Hoard(card))) => about_card(card).body.replace('\n', " "),
        _ => return None,
    })
}
