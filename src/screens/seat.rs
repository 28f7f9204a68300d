//! All that is known about one player.

use bevy::prelude::{App, IntoScheduleConfigs, ResMut, resource_exists};
use warpfall_ai::Temperament;
use warpfall_rules::{Pile, Seat, Source, Zone, ZoneSet};

use super::{Nav, Overlay, overlay};
use crate::gui::{Button, Cut, Gui};
use crate::session::Session;
use crate::theme::BODY;
use crate::words;

pub fn plugin(app: &mut App) {
    overlay(app, |top| matches!(top, Overlay::Seat(_)), draw.run_if(resource_exists::<Session>));
}

fn facts(session: &Session, seat: Seat) -> Vec<String> {
    let (view, names) = (session.view(), session.names());
    let mut facts = Vec::new();
    let mood = match Temperament::of(seat) {
        Temperament::Bold => "bold",
        Temperament::Wary => "wary",
        Temperament::Sociable => "sociable",
        Temperament::Jealous => "jealous",
    };
    facts.extend(
        session
            .player(seat)
            .and_then(|player| player.ai)
            .map(|level| format!("A {mood} AI, level {level}.")),
    );
    facts.push(format!(
        "{} and {}.",
        words::count(view.foreign_bases(seat), "foreign base"),
        words::count(view.home_bases(seat), "home base")
    ));
    let gone = Some(view.count(seat, Zone::Void))
        .filter(|&gone| gone > 0)
        .map(|gone| format!(", and {gone} gone for good"));
    facts.push(format!(
        "{} lost{}.",
        words::count(view.count_in(seat, ZoneSet::LOST), "token"),
        gone.unwrap_or_default()
    ));
    let known = Some(view.known_cards(seat).collect::<Vec<_>>())
        .filter(|cards| !cards.is_empty())
        .map(|cards| format!(" You know of {}.", words::cards(cards)));
    facts.push(format!(
        "{} in hand.{}",
        words::count(view.size(Pile::Hand(seat)), "card"),
        known.unwrap_or_default()
    ));
    facts.extend(
        view.alien(seat)
            .filter(|&alien| !view.powers(seat).contains(alien))
            .map(|_| "Its power is off just now.".into()),
    );
    let more = view.powers(seat).filter(|power| Some(power) != view.alien(seat));
    facts.extend(more.iter().map(Source::Power).map(|power| {
        format!("It also has the {}: {}", words::source(power), words::effect(power))
    }));
    facts.extend(
        view.novas()
            .filter(|nova| nova.owner == seat)
            .map(|nova| format!("A Nova is at {}.", names.zone(nova.zone))),
    );
    facts.extend(
        view.champion()
            .filter(|_| view.seat() == Some(seat))
            .map(|champion| format!("You share the win of {}.", names.of(champion))),
    );
    facts
}

fn draw(mut gui: ResMut<Gui>, mut nav: ResMut<Nav>, mut session: ResMut<Session>) {
    let Some(Overlay::Seat(seat)) = nav.showing else { return };
    let name = session.names().of(seat);
    let mut room = gui.dialog(&name, 860.0, 540.0);
    let mut foot = room.cut_bottom(46.0);
    if let Some(alien) = session.view().alien(seat) {
        gui.alien_page(
            room.cut_left(380.0),
            alien,
            session.view().has(warpfall_rules::Expansion::Flares),
        );
    }
    gui.text(room.shrink(10.0), &facts(&session, seat).join("\n\n"), BODY.top());
    if session.is_shared()
        && session.people().contains(seat)
        && gui.button(foot.cut_right(340.0), Button::from(format!("I am {name}: show my cards")))
    {
        session.holder = Some(seat);
        nav.pop();
    }
    if gui.back(foot.cut_left(140.0)) {
        nav.pop();
    }
}
