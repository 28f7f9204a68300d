//! The end screen: who won, and how it went.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Color32, Rect, pos2, vec2};
use warpfall_rules::{BASES_TO_WIN, Game, Seat, Setup};

use crate::gui::{Button, Cut, Gui, Notices, grid};
use crate::screens::{Nav, Overlay};
use crate::session::{Feat, Mode, Session, new_save};
use crate::theme::{self, BODY, BOLD, EDGE, INK, SMALL};
use crate::{platform, words};

pub fn draw(
    mut gui: ResMut<Gui>,
    session: Res<Session>,
    mut nav: ResMut<Nav>,
    mut notices: ResMut<Notices>,
) {
    if !session.is_over() {
        return;
    }
    let winners = session.game().winners();
    let verdict = format!(
        "{} {}!",
        session.names().all(winners),
        if winners.len() > 1 { "win together" } else { "wins" }
    );
    if let Mode::Lesson(coach) = &session.mode {
        let title =
            if coach.lesson.challenges.is_some() { "Lesson complete".into() } else { verdict };
        let mut room = gui.dialog(&title, 600.0, 270.0);
        if gui.button(room.cut_bottom(48.0), Button::from("Back to the lessons").main()) {
            nav.leave();
            nav.push(Overlay::Lessons);
        }
        gui.text(room, &coach.lesson.ending, BODY.size(18.0));
        return;
    }
    let mut room = gui.dialog(&verdict, 1040.0, 620.0);
    let mut head = room.cut_top(130.0);
    for seat in winners.iter().take(3) {
        if let Some(alien) = session.view().alien(seat) {
            let picture = head.cut_left(130.0);
            gui.portrait(picture, alien, Color32::WHITE);
            gui.outline(picture, 3.0, theme::seat(seat));
        }
    }
    gui.text(head.shrink2(vec2(10.0, 0.0)), &tale(&session), BODY.size(18.0));
    let buttons = ["Play again", "Watch the replay", "Save", "Main menu"];
    for (cell, label) in grid(room.cut_bottom(48.0), 4, 1).zip(buttons) {
        match gui
            .button(cell, Button { main: label == buttons[0], ..label.into() })
            .then_some(label)
        {
            Some("Play again") => {
                let game =
                    Game::new(Setup { seed: platform::fresh_seed(), ..*session.game().setup() });
                game.into_iter()
                    .for_each(|game| nav.open(new_save(game, session.save.players.clone())));
            }
            Some("Watch the replay") => nav.watch(session.save.clone(), &mut notices),
            Some("Save") => nav.push(Overlay::SaveAs),
            Some(_) => nav.leave(),
            None => {}
        }
    }
    for (cell, seat) in grid(room.cut_bottom(22.0), 6, 1).zip(session.view().seats()) {
        gui.ship(seat, cell.left_center() + vec2(10.0, 0.0), 7.0);
        gui.text(
            cell.with_min_x(cell.left() + 24.0),
            &session.names().of(seat),
            BOLD.color(theme::seat(seat)),
        );
    }
    let most_lost = session
        .story
        .standings
        .iter()
        .flatten()
        .map(|standing| standing.1)
        .max()
        .unwrap_or(0)
        .max(1)
        .next_multiple_of(5);
    let (left, right) = room.split_left_right_at_fraction(0.5);
    plot(
        &mut gui,
        left.shrink(3.0),
        &session,
        "Foreign bases, challenge by challenge",
        BASES_TO_WIN as u8,
        |standing| standing.0,
    );
    plot(&mut gui, right.shrink(3.0), &session, "Lost tokens", most_lost, |standing| standing.1);
}

fn tale(session: &Session) -> String {
    let (story, names) = (&session.story, session.names());
    let mut tale = format!("It took {}.", words::count(session.game().challenges(), "challenge"));
    let behind = |seat: Seat| {
        story
            .standings
            .iter()
            .map(|all| all.iter().map(|standing| standing.0).max().unwrap_or(0) - all[seat].0)
            .max()
    };
    if let Some((seat, gap)) = session
        .game()
        .winners()
        .iter()
        .find_map(|seat| behind(seat).filter(|&gap| gap >= 2).map(|gap| (seat, gap)))
    {
        tale += &format!(" {} came back from {gap} bases behind.", names.of(seat));
    }
    let mut feats = story.feats.clone();
    feats.sort();
    for kind in feats.chunk_by(|a, b| std::mem::discriminant(a) == std::mem::discriminant(b)) {
        let times = |noun| words::count(kind.len(), noun);
        tale += &match kind[kind.len() - 1] {
            Feat::Dump(most) => format!(" The Praw fed {}, on up to {most} tokens.", times("time")),
            Feat::Slide(most) => {
                format!(
                    " The Fan slid {}, with up to {}.",
                    times("time"),
                    words::count(most, "token")
                )
            }
            Feat::Total(total, seat) => {
                format!(" The highest winning total was {}'s {total}.", names.of(seat))
            }
            Feat::Deal => format!(" The players struck {}.", times("deal")),
            Feat::Nova => format!(" Novas flared {}.", times("time")),
        };
    }
    tale
}

fn plot(
    gui: &mut Gui,
    rect: Rect,
    session: &Session,
    title: &str,
    top: u8,
    value: fn((u8, u8)) -> u8,
) {
    gui.plate(rect, INK, EDGE);
    let mut room = rect.shrink(14.0);
    gui.text(room.cut_top(22.0), title, BOLD);
    let (axis, area) = (room.cut_left(20.0), room.shrink2(vec2(6.0, 8.0)));
    let height =
        |value: u8| area.bottom() - area.height() * f32::from(value.min(top)) / f32::from(top);
    for mark in (0..=top).step_by(usize::from(top / 5).max(1)) {
        gui.painter.hline(area.x_range(), height(mark), (1.0, theme::RAISED));
        gui.text(
            Rect::from_center_size(pos2(axis.center().x, height(mark)), vec2(24.0, 18.0)),
            &mark.to_string(),
            SMALL.center(),
        );
    }
    let standings = &session.story.standings;
    for seat in session.view().seats() {
        // Lines that run together stay apart by a hair.
        let nudge = 2.5 * seat.index() as f32 - 5.0;
        let point = |(index, all): (usize, &[(u8, u8); 6])| {
            pos2(
                area.left()
                    + area.width() * index as f32 / standings.len().saturating_sub(1).max(1) as f32,
                height(value(all[seat])) + nudge,
            )
        };
        let points: Vec<_> = standings.iter().enumerate().map(point).collect();
        points.windows(2).for_each(|pair| {
            _ = gui.painter.line_segment([pair[0], pair[1]], (2.0, theme::seat(seat)))
        });
        points.iter().rev().step_by(points.len() / 4 + 1).for_each(|&at| gui.ship(seat, at, 5.5));
    }
}
