//! Says, for each thing that an update can hold, who may know it.

use std::ops::Range;

use warpfall_campaign::Attempt;
use warpfall_rules::{
    Action, Game, Prompt, Question, Remark, Seat, SeatSet, Side, Source, Terms, View,
};

use crate::host::{Asked, Host};
use crate::messages::{
    Company, Draft, Questioning, ReviewStatus, Scene, Shortcut, Status, Summary, Told, Viewer,
    Waiting, WholeTable, Wish,
};
use crate::people::{is_secret_answer, source_of};
use crate::record::is_window;

/// The host, as one viewer may know it.
#[derive(Clone, Copy)]
pub struct Witness<'a> {
    pub host: &'a Host,
    pub viewer: Viewer,
}

impl<'a> Witness<'a> {
    pub fn whole_table(self) -> WholeTable {
        let current = &self.host.current;
        let company = Company {
            players: current.save().players.clone(),
            people: current.people(),
            keeps_secrets: current.keeps_secrets(),
            lesson: current.lesson().map(|lesson| lesson.title.clone()),
            mission: current.attempt().map(|attempt| attempt.mission().id.clone()),
            daily: current.notes().daily,
        };
        WholeTable {
            company,
            story: self.story(0..usize::MAX).collect(),
            scene: self.scene(),
            status: self.status(),
            pause: self.host.playback.pause(),
        }
    }

    /// What the viewer has witnessed of these entries.
    pub fn story(self, entries: Range<usize>) -> impl Iterator<Item = Told> + use<'a> {
        let witnessed = move |Told { event, sides, comment }: &Told| {
            Some(Told {
                event: event.seen_by(self.viewer.seat())?,
                sides: *sides,
                comment: *comment,
            })
        };
        self.host.story.told().take(entries.end).skip(entries.start).filter_map(witnessed)
    }

    pub fn scene(self) -> Scene {
        Scene::of(self.shown_game(), self.viewer)
    }

    /// Where the engine waits for a person, it has often gone a step beyond its last event.
    fn shown_game(self) -> &'a Game {
        let host = self.host;
        let has_ended = host.playback.has_caught_up() && host.game().pending().is_none();
        if self.asked().is_some() || has_ended { host.game() } else { host.playback.shown() }
    }

    /// The question, if it is the viewer's own, or is one that the public sees answered.
    fn asked(self) -> Option<&'a Asked> {
        self.host.asked().filter(|asked| match self.viewer {
            Viewer::Public => !asked.is_secret,
            Viewer::Seat(seat) => seat == asked.prompt.seat,
        })
    }

    pub fn status(self) -> Status {
        let host = self.host;
        let holding =
            host.people.iter().filter(|(_, person)| person.wish() == Some(Wish::Anything));
        let own_turn = host.turn.as_ref().filter(|turn| Viewer::Seat(turn.seat) == self.viewer);
        Status {
            has_caught_up: self.has_caught_up(),
            waiting: host.turn.as_ref().map(|turn| Waiting {
                seat: turn.seat,
                number: host.question_number,
                is_secret: turn.is_secret(),
            }),
            looking: host.looking,
            holds: holding.map(|(&seat, _)| seat).collect(),
            wish: self.own_wish(),
            questioning: self.asked().map(|asked| self.questioning(asked)),
            aside: own_turn.and_then(|turn| turn.aside()).cloned(),
            sayable: self.sayable(host.people()),
            verdict: host.story.verdict().cloned(),
            tips: host.coach.status(),
            replay: host.replayer.as_ref().and_then(|replayer| replayer.status(&host.current)),
            summary: host.is_over().then(|| self.summary()),
        }
    }

    /// That the engine has stopped in a window would tell that someone can use something there.
    fn has_caught_up(self) -> bool {
        let host = self.host;
        let is_in_a_window = host.turn.is_none() && host.current.pending().is_some_and(is_window);
        host.has_caught_up() && !(is_in_a_window && host.keeps_secrets())
    }

    /// The wish that the host makes for a revealed Nova ends as the engine gets to the next
    /// challenge, which depends on what the others hold.
    fn own_wish(self) -> Option<Wish> {
        let wish = self.host.people.get(&self.viewer.seat()?)?.wish();
        wish.filter(|&wish| wish != Wish::RevealedNova)
    }

    /// The engine may be ahead of the table, and a remark must fit both.
    fn sayable(self, people: SeatSet) -> Vec<Remark> {
        let of_seat = |seat| {
            let mut remarks = self.host.remarks_open_to(seat);
            let shown = self.shown_game().public_view().sayable(seat);
            remarks.retain(|remark| shown.contains(remark));
            remarks
        };
        people.iter().flat_map(of_seat).collect()
    }

    fn questioning(self, asked: &Asked) -> Questioning {
        let (host, seat) = (self.host, asked.prompt.seat);
        let (own_view, is_own) = (host.asking_game().view(seat), self.viewer.seat().is_some());
        let is_secret = |action: Action| is_secret_answer(action, own_view);
        let may_know = |action: &Action| is_own || !is_secret(*action);

        let mut actions: Vec<_> = asked.prompt.actions.iter().copied().filter(may_know).collect();
        host.coach.narrow(&mut actions, host.current.decisions());
        let prompt =
            Prompt { seat, question: asked.prompt.question, source: asked.prompt.source, actions };
        let offered = asked
            .plans
            .iter()
            .filter(|plan| plan.answers.first().is_some_and(|first| first.fits(&prompt)));
        let earlier = host.undo_history.answers(&asked.prompt).map(|(_, action)| action);
        let is_silenced = |source: &Source| {
            host.people.get(&seat).is_some_and(|person| person.has_silenced(*source))
        };
        let is_picking = matches!(prompt.source, Some(Source::Nova(_))) && !is_window(&prompt);
        let aliens = own_view.setup().roster.aliens().filter(|_| is_picking);
        let picks = aliens.filter(|alien| is_own && prompt.actions.contains(&Action::Alien(alien)));
        Questioning {
            secret_answers: prompt
                .actions
                .iter()
                .copied()
                .filter(|&action| is_secret(action))
                .collect(),
            shortcuts: offered
                .map(|plan| Shortcut { kind: plan.kind, changes: plan.changes.clone() })
                .collect(),
            can_undo: host.undo_history.last_press(&asked.prompt).is_some(),
            retractable: earlier.filter(may_know).collect(),
            silenced: prompt
                .actions
                .iter()
                .copied()
                .filter_map(source_of)
                .filter(is_silenced)
                .collect(),
            invited: Side::ALL.map(|side| own_view.invited(side)),
            draft: if prompt.question == Question::Deal {
                draft(own_view, is_own)
            } else {
                Draft::default()
            },
            barred: aliens
                .iter()
                .filter_map(|alien| Some((alien, own_view.barred(alien)?)))
                .collect(),
            prospects: picks
                .iter()
                .filter_map(|alien| Some((alien, own_view.prospect(alien)?)))
                .collect(),
            // Both rest on the hand.
            helpful_picks: if is_own { asked.helpful_picks.clone() } else { Vec::new() },
            hint: host.hint.filter(|_| is_own),
            prompt,
        }
    }

    /// Once nothing is left to decide, nothing is secret.
    fn summary(self) -> Summary {
        let (host, current) = (self.host, &self.host.current);
        let seats = host.game().setup().seats().filter(|_| current.pending().is_none());
        let own_scene = |seat: Seat| Scene::of(self.shown_game(), Viewer::Seat(seat));
        Summary {
            standings: host.story.standings().collect(),
            feats: host.story.feats().collect(),
            laid_open: seats.iter().map(own_scene).collect(),
            mission_ending: current.attempt().and_then(Attempt::ending),
            mission_defeat: current.attempt().and_then(Attempt::defeat),
            review: host
                .review
                .as_ref()
                .map_or(ReviewStatus::Unasked, |review| review.status(current)),
        }
    }
}

/// The public sees an offer grow, but no card's name before it is made.
fn draft(own_view: View, is_own: bool) -> Draft {
    let mut offer = own_view.draft();
    let unnamed =
        |terms: &mut Terms| if is_own { 0 } else { std::mem::take(&mut terms.cards).len() };
    Draft { unnamed_cards: offer.each_mut().map(unnamed), offer }
}
