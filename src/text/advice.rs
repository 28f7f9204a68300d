//! What would follow from a choice. All of it rests on a view.

use warpfall_host::Scene;
use warpfall_rules::{
    Action, Card, CardSight, HouseRule, Outcome, Prompt, Question, Seat, SeatSet, Side, Source,
    Warp, Zone,
};

use super::{Names, TEXT, about_card, count, effect};

const HIGHEST_ATTACK: u8 = 40;

fn dump(scene: &Scene, seat: Seat, arriving: u8, own: u8) -> Option<String> {
    let all = scene.total(Zone::Warp).saturating_add(arriving);
    let own = scene.count(seat, Zone::Warp).saturating_add(own);
    scene
        .critical_mass()
        .filter(|&mass| all >= mass)
        .map(|_| format!("sends {all} tokens into the Praw, {own} of them yours"))
}

/// Which Attacks `card` beats, and what everyone knows could still change that.
fn odds(card: Card, side: Side, scene: &Scene, names: Names) -> String {
    let name = super::card(card);
    let own_kicker = scene.main(side).and_then(|seat| scene.card_beside(seat).card()?.kicker());
    let reckoning = own_kicker
        .into_iter()
        .fold(scene.reckoning().clone(), |totals, factor| totals.with_kicker(side, factor));
    let beats = |&value: &u8| {
        let mut cards = [Card::Attack(value); 2];
        cards[side] = card;
        reckoning.outcome(cards) == Outcome::Won(side)
    };
    let beaten: Vec<_> = (1..=HIGHEST_ATTACK).filter(beats).collect();
    let result = match beaten[..] {
        [] => "loses to every Attack".into(),
        // Odd cards, swapped digits or a doubling can leave gaps.
        [low, .., high] if usize::from(high - low) >= beaten.len() => {
            format!("beats {} of the Attacks from 1 to {HIGHEST_ATTACK}", beaten.len())
        }
        [1, .., HIGHEST_ATTACK] => "beats every Attack".into(),
        [low, .., HIGHEST_ATTACK] => format!("beats an Attack of {low} or more"),
        [1, .., high] | [high @ 1] => format!("beats an Attack of up to {high}"),
        [low, .., high] | [low @ high] => format!("beats an Attack from {low} to {high}"),
    };
    let caveat = threat(scene.team(side.other()), scene, names).unwrap_or_default();
    format!("As things stand, {name} {result}. {caveat}").trim_end().into()
}

fn threat(rivals: SeatSet, scene: &Scene, names: Names) -> Option<String> {
    if let Some(seat) = rivals.iter().find(|&seat| scene.card_beside(seat) == CardSight::FaceDown) {
        return Some(format!("{} has laid another card face down.", names.of(seat)));
    }
    let picks_late = !scene.house_rules().contains(HouseRule::EarlyNovas);
    let picker = rivals.iter().find(|&seat| picks_late && scene.can_pick_a_power(seat));
    let hider = rivals.iter().find(|&seat| scene.face_down_count(seat) > 0);
    match (picker, hider) {
        (Some(seat), _) => Some(format!("{}'s Nova can still pick a power.", names.of(seat))),
        (None, seat) => Some(format!("{} can still turn up an alien.", names.of(seat?))),
    }
}

/// What follows from `action`, or with none, what is at stake in the question.
pub fn consequence(
    prompt: &Prompt,
    action: Option<Action>,
    scene: &Scene,
    names: Names,
) -> Option<String> {
    use Question as Q;
    let advisor = Advisor { me: prompt.seat, scene, names };
    Some(match (prompt.question, action) {
        _ if let Some(text) = super::requests::consequence(prompt, action, scene, names) => text,
        (_, Some(Action::Use(source))) => effect(source).into(),
        (_, Some(Action::TurnUp(alien))) => effect(Source::Power(alien)).into(),
        (_, Some(Action::Expansion(expansion))) => TEXT.expansions[&expansion].clone(),
        (Q::Window(_), _) => advisor.first_use_among(&prompt.actions)?,
        (Q::Retrieve, Some(Action::Token(Zone::Praw, _)) | None) => advisor.raising()?,
        (Q::Send { .. } | Q::Lose { .. }, Some(Action::Token(zone @ Zone::Planet(_), _)))
            if scene.count(prompt.seat, zone) == 1 && prompt.source.is_none() =>
        {
            advisor.giving_up(zone).into()
        }
        (Q::Lose { victim, left }, _) => advisor.losing(victim, left),
        (Q::Send { to: Zone::Cone, .. }, _) => {
            advisor.sending(matches!(action, Some(Action::Token(..))).into())?
        }
        (Q::NameDefense, Some(Action::Seat(color))) => advisor.sliding(color)?,
        (Q::Aim | Q::OwnColor, Some(Action::Zone(zone))) if zone.is_moon() => {
            advisor.aiming_at_a_moon(zone)
        }
        (Q::Aim, Some(Action::Zone(zone))) => advisor.aiming(zone),
        (Q::Invite(side), _) => advisor.inviting(side, action),
        (Q::Join, Some(Action::Side(side))) => advisor.joining(side).into(),
        (Q::Join, _) => advisor.being_invited(),
        (
            Q::Play,
            Some(Action::Card(card @ Card::Attack(_)) | Action::Hoard(card @ Card::Attack(_))),
        ) => odds(card, scene.side_of(prompt.seat)?, scene, names),
        (_, Some(Action::Card(card) | Action::Hoard(card))) => {
            about_card(card).body.replace('\n', " ")
        }
        _ => return None,
    })
}

/// Speaks to the seat that is asked.
#[derive(Clone, Copy)]
struct Advisor<'a> {
    me: Seat,
    scene: &'a Scene,
    names: Names<'a>,
}

impl Advisor<'_> {
    fn is_one_base_short(self, seat: Seat) -> bool {
        self.scene.bases_missing(seat) <= 1
    }

    fn allies_land(self, side: Side) -> bool {
        (side == Side::Offense) != self.scene.is_reverse()
    }

    fn where_losses_go(self) -> String {
        self.names.zone(self.scene.loss_destination())
    }

    /// A card is explained only to the seat that holds it.
    fn first_use_among(self, actions: &[Action]) -> Option<String> {
        let may_tell =
            |source| self.scene.seat() == Some(self.me) || matches!(source, Source::Power(_));
        let source = actions.iter().find_map(|action| match *action {
            Action::Use(source) => Some(source).filter(|&source| may_tell(source)),
            Action::TurnUp(alien) => Some(Source::Power(alien)),
            _ => None,
        });
        Some(effect(source?).into())
    }

    fn raising(self) -> Option<String> {
        let can_raise = !self.scene.skips_warp() && self.scene.count(self.me, Zone::Praw) > 0;
        Some(format!("Raising a token {}.", dump(self.scene, self.me, 1, 1).filter(|_| can_raise)?))
    }

    fn giving_up(self, planet: Zone) -> &'static str {
        let Self { me, scene, .. } = self;
        match planet.system() == Some(me) {
            false => "This is your last token there: you give up a foreign base.",
            true if scene.home_bases(me) == scene.house_rules().bases_for_power() => {
                "This is your last token there: without this home base you lose your power."
            }
            true => "This is your last token there: you give up a home base.",
        }
    }

    fn losing(self, victim: Seat, left: u8) -> String {
        let Self { me, scene, .. } = self;
        let doomed: u8 = scene.seats().iter().map(|seat| scene.doomed_total(seat)).sum();
        let own = scene.doomed_total(me).saturating_add(if victim == me { left } else { 0 });
        match dump(scene, me, doomed.saturating_add(left), own) {
            Some(dump) => format!("This loss {dump}."),
            None => format!("Lost tokens go to {}.", self.where_losses_go()),
        }
    }

    fn sending(self, more: u8) -> Option<String> {
        let Self { me, scene, .. } = self;
        let team: u8 =
            scene.team(scene.side_of(me)?).iter().map(|seat| scene.committed(seat)).sum();
        Some(match dump(scene, me, team + more, scene.committed(me) + more) {
            Some(dump) => format!("A loss then {dump}."),
            None => format!(
                "Each counts for your side. If you lose, they go to {}.",
                self.where_losses_go()
            ),
        })
    }

    fn sliding(self, color: Seat) -> Option<String> {
        let (scene, section) = (self.scene, Zone::Fan(color));
        let (all, own) = (count(scene.total(section), "token"), scene.count(self.me, section));
        let slides = scene.warp() == Warp::MayfairFan && !scene.is_reverse();
        slides.then(|| format!("This slides {all} into the Warp, {own} of them yours."))
    }

    fn aiming_at_a_moon(self, moon: Zone) -> String {
        let how = if self.scene.total(moon) == 0 {
            "It is vacant, so you take it without cards."
        } else {
            "Its occupant defends it, without allies."
        };
        format!("{how} A moon is no base.")
    }

    fn aiming(self, planet: Zone) -> String {
        let scene = self.scene;
        let guards = scene.main(Side::Defense).map_or(0, |seat| scene.count(seat, planet));
        let gain = if scene.count(scene.offense(), planet) > 0 {
            "The offense has a base there already."
        } else {
            "A win gains a base."
        };
        format!("Defended by {}. {gain}", count(guards, "token"))
    }

    fn inviting(self, side: Side, action: Option<Action>) -> String {
        match (self.allies_land(side), action) {
            (true, Some(Action::Seat(guest))) if self.is_one_base_short(guest) => {
                format!("Careful: one more base wins the game for {}.", self.names.of(guest))
            }
            (true, _) => {
                "Allies add their tokens to yours, and each gains a base if you win.".into()
            }
            (false, _) => {
                "Allies add their tokens to yours, and earn cards or lost tokens if you win.".into()
            }
        }
    }

    fn joining(self, side: Side) -> &'static str {
        if self.allies_land(side) {
            "If this side wins, your tokens land on the planet."
        } else {
            "If this side wins, you take a card or a lost token for each token that you sent."
        }
    }

    fn being_invited(self) -> String {
        let offense = self.scene.offense();
        if self.is_one_base_short(offense) {
            format!("One more base wins the game for {}.", self.names.of(offense))
        } else if self.scene.is_reverse() {
            "With this reverse cone, the defense's allies gain a base and the offense's earn rewards.".into()
        } else {
            "The offense's allies gain a base, and the defense's earn rewards, if their side wins."
                .into()
        }
    }
}
