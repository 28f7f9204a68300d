//! Follows the bases from event to event, and finds the cause of each change.

use warpfall_rules::{Cause, Event, Outcome, Seat, Side, Source, View, Zone, ZoneSet};

use crate::messages::{BaseCause, BaseChange, BaseNews, Recap, Told};

/// Each seat's bases, as far as they have been told of.
#[derive(Clone, Copy, PartialEq)]
pub struct Bases([ZoneSet; Seat::ALL.len()]);

impl Bases {
    pub fn of(view: View) -> Self {
        Self(Seat::ALL.map(|seat| view.bases(seat)))
    }

    /// Moves on past `event`. `earlier` is all that was told before it, the latest first.
    pub fn follow<'a>(
        &mut self,
        event: &Event,
        view: View,
        earlier: impl Iterator<Item = &'a Told>,
    ) -> Option<BaseNews> {
        let cause = match *event {
            Event::ChallengeEnded => return Some(BaseNews::Recap(recap(earlier, view))),
            // A replay may have skipped to here.
            Event::ChallengeStarted { .. } | Event::TokensMoved { cause: Cause::Setup, .. } => {
                *self = Self::of(view);
                return None;
            }
            Event::TokensMoved { cause, .. } => cause,
            Event::Stacked { .. } => Cause::Captured,
            _ => return None,
        };
        let Self(before) = std::mem::replace(self, Self::of(view));
        if *self == Self(before) {
            return None;
        }
        let (mut changes, last_effect) = (Vec::new(), effect(view.last_effect()));
        for seat in view.seats() {
            let (gained, lost) = (view.bases(seat) - before[seat], before[seat] - view.bases(seat));
            changes.extend((gained | lost).iter().map(|planet| {
                let is_gained = gained.contains(planet);
                let cause = if is_gained {
                    of_gain(cause).or(last_effect)
                } else {
                    of_loss(cause, seat, planet, view, last_effect)
                };
                BaseChange { seat, planet, is_gained, cause }
            }));
        }
        Some(BaseNews::Changed(changes))
    }
}

fn effect(usage: Option<(Seat, Source)>) -> Option<BaseCause> {
    usage.map(|(user, source)| BaseCause::Effect(user, source))
}

fn of_gain(cause: Cause) -> Option<BaseCause> {
    match cause {
        Cause::Landing => Some(BaseCause::Challenge),
        Cause::Deal => Some(BaseCause::Deal),
        _ => None,
    }
}

fn of_loss(
    cause: Cause,
    seat: Seat,
    planet: Zone,
    view: View,
    last_effect: Option<BaseCause>,
) -> Option<BaseCause> {
    let is_beaten_there = view.target() == Some(planet)
        && view.besieged() == Some(seat)
        && matches!(view.outcome(), Some(Outcome::Won(Side::Offense) | Outcome::BothLost));
    let was_driven_off_its_last_base = view.bases(seat).is_empty();
    let has_failed_to_deal = view.outcome() == Some(Outcome::NoDeal);
    match cause {
        Cause::Launch | Cause::Alliance | Cause::Deal => Some(BaseCause::LastTokenSent),
        // A token that is spared leaves for the reason for which it would have been lost.
        Cause::Loss | Cause::Spared if is_beaten_there => Some(BaseCause::Challenge),
        Cause::Loss | Cause::Spared => effect(view.cause_of_loss())
            .or(has_failed_to_deal.then_some(BaseCause::NoDeal))
            .or(last_effect.filter(|_| was_driven_off_its_last_base)),
        _ => last_effect,
    }
}

/// A base that was lost and gained again is no news.
fn recap<'a>(earlier: impl Iterator<Item = &'a Told>, view: View) -> Recap {
    let since_the_last = earlier.take_while(|told| told.recap().is_none());
    let batches: Vec<_> = since_the_last
        .filter_map(|told| {
            if let Some(BaseNews::Changed(batch)) = &told.bases { Some(batch) } else { None }
        })
        .collect();
    let mut changes: Vec<BaseChange> = Vec::new();
    for &change in batches.into_iter().rev().flatten() {
        match changes.iter().position(|it| (it.seat, it.planet) == (change.seat, change.planet)) {
            Some(undone) => _ = changes.remove(undone),
            None => changes.push(change),
        }
    }
    let has_advanced = |seat| {
        let abroad =
            changes.iter().filter(|it| it.seat == seat && it.planet.system() != Some(seat));
        abroad.map(|change| if change.is_gained { 1 } else { -1 }).sum::<i32>() > 0
    };
    // Under a secret goal nobody can say who is one base short.
    let is_one_short = |seat| view.bases_missing(seat) == 1 && !view.has_a_secret_goal();
    let match_point = view.seats().filter(|seat| is_one_short(seat) && has_advanced(seat));
    Recap { changes, match_point }
}
