//! What a power that a player does not have yet would do for it.

use crate::flow::Step;
use crate::knowledge::View;
use crate::model::{Action, Alien, AlienSet, Cue, Moment, Reckoning, Source, Use};
use crate::state::Game;

/// What a Nova's pick, or an alien that is turned up, would do in this challenge.
#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Prospect {
    /// It would act, or could be used, in the window that is open.
    pub acts_now: bool,
    /// It has a moment that is still to come.
    pub acts_later: bool,
    /// The totals with it.
    pub reckoning: Reckoning,
}

impl View<'_> {
    /// Nothing unless this seat is deciding in a window, or about something that it used there.
    pub fn prospect(&self, alien: Alien) -> Option<Prospect> {
        let (seat, cue) = (self.prompt()?.seat, self.game.open_windows().next()?);
        let mut supposed = self.game.clone();
        supposed.challenge.seats[seat].borrowed |= AlienSet::of(alien);
        let (definition, usage) = (alien.definition(), Use::new(seat, Source::Power(alien), cue));
        let power = &definition.power;
        let is_to_come =
            |moment: Moment| moment < Moment::Over && moment > self.game.latest_moment();
        Some(Prospect {
            acts_now: power.acts_at(cue.moment) && (power.condition)(supposed.position(), usage),
            acts_later: power.moments.iter().any(is_to_come) || definition.when_picked.is_some(),
            reckoning: supposed.reckon(),
        })
    }
}

impl Game {
    /// The same game, in which `Done` lets a Nova that is picking take no power after all. The
    /// rules allow no such answer: it is what a pick can be measured against.
    #[must_use]
    pub fn with_pick_optional(mut self) -> Self {
        self.prompt.actions.push(Action::Done);
        self
    }

    /// The innermost first.
    fn open_windows(&self) -> impl Iterator<Item = Cue> {
        self.stack.iter().rev().filter_map(|step| match step {
            Step::Window(window) if window.opened => Some(window.cue),
            _ => None,
        })
    }

    /// How far the challenge has got. A loss or a use can come at any point, so tells nothing.
    fn latest_moment(&self) -> Moment {
        let is_in_order = |moment: &Moment| {
            *moment < Moment::Over && (self.challenge.outcome.is_some() || *moment < Moment::Losing)
        };
        self.open_windows().map(|cue| cue.moment).find(is_in_order).unwrap_or(Moment::Start)
    }
}
