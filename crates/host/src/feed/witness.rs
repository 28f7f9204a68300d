//! Says, for each thing that an update can hold, who may know it.

use std::ops::Range;

use warpfall_campaign::Attempt;
use warpfall_rules::{
    Action, Game, Prompt, Question, Remark, Seat, SeatSet, Side, Source, Terms, View,
};

use crate::host::{Host, Turn};
use crate::messages::{
    Company, Draft, Questioning, ReviewStatus, Scene, Shortcut, Status, Summary, Told, Viewer,
    Waiting, WholeTable, Wish,
};
use crate::people::{counter_offer, is_secret_answer, source_of};
use crate::record::is_window;
use crate::review::Review;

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
            people: self.people_at_the_screen(),
            keeps_secrets: current.keeps_secrets() && !current.is_apart(),
            is_apart: current.is_apart(),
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
        let witnessed = move |Told { event, sides, comment, bases }: &Told| {
            Some(Told {
                event: event.seen_by(self.viewer.seat())?,
                sides: *sides,
                comment: *comment,
                bases: bases.clone(),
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
        let is_asked = self.witnessed_turn().is_some_and(|turn| self.is_the_tables_question(turn));
        if is_asked || has_ended { host.game() } else { host.playback.shown() }
    }

    /// The viewer's own turn, or one whose question the public sees answered.
    fn witnessed_turn(self) -> Option<&'a Turn> {
        self.host.turns().find(|turn| match self.viewer {
            Viewer::Public => !turn.is_secret(),
            Viewer::Seat(seat) => seat == turn.seat,
        })
    }

    /// Neither an aside nor an early question.
    fn is_the_tables_question(self, turn: &Turn) -> bool {
        let tables_number = self.host.turn.as_ref().map(|turn| turn.number);
        turn.asked().is_some() && tables_number == Some(turn.number)
    }

    fn waiting(self) -> Option<Waiting> {
        let is_apart = self.host.current.is_apart();
        let turn = if is_apart { self.witnessed_turn() } else { self.host.turn.as_ref() }?;
        Some(Waiting { seat: turn.seat, number: turn.number, is_secret: turn.is_secret() })
    }

    fn people_at_the_screen(self) -> SeatSet {
        let is_at_screen =
            |seat| !self.host.current.is_apart() || self.viewer == Viewer::Seat(seat);
        self.host.people().filter(is_at_screen)
    }

    pub fn status(self) -> Status {
        let host = self.host;
        let holding =
            host.people.iter().filter(|(_, person)| person.wish() == Some(Wish::Anything));
        let (turn, seat) = (self.witnessed_turn(), self.viewer.seat());
        let person = seat.and_then(|seat| host.people.get(&seat));
        Status {
            has_caught_up: self.has_caught_up(),
            waiting: self.waiting(),
            awaited: host
                .turns()
                .filter(|turn| turn.may_be_named())
                .map(|turn| turn.seat)
                .collect(),
            looking: host.looking,
            holds: holding.map(|(&seat, _)| seat).collect(),
            wish: self.own_wish(),
            usable: seat.map_or(Vec::new(), |seat| host.playback.usable_by(seat).to_vec()),
            answers_ahead: person.map_or(Vec::new(), |own| own.notebook.answers_ahead.clone()),
            questioning: turn.and_then(|turn| self.questioning(turn)),
            aside: turn.and_then(Turn::aside).cloned(),
            sayable: self.sayable(self.people_at_the_screen()),
            verdict: host.story.verdict().cloned(),
            tips: host.tutor.status(),
            tally: host
                .story
                .tally()
                .map(|tally| tally.as_things_stand(self.shown_game().public_view())),
            lapse: host.lapse_in_question().cloned().map(Box::new),
            replay: host.replayer.as_ref().and_then(|replayer| replayer.status(&host.current)),
            summary: host.is_over().then(|| self.summary()),
        }
    }

    /// That the engine has stopped in a window would tell that someone can use something there.
    fn has_caught_up(self) -> bool {
        let host = self.host;
        let knows_of_a_turn =
            self.witnessed_turn().is_some() || host.turns().any(Turn::may_be_named);
        let is_in_a_window = !knows_of_a_turn && host.current.pending().is_some_and(is_window);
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

    fn questioning(self, turn: &Turn) -> Option<Questioning> {
        let (host, seat, asked) = (self.host, turn.seat, turn.asked()?);
        let (own_view, is_own) = (host.game_of(asked).view(seat), self.viewer.seat().is_some());
        let may_go_back = self.is_the_tables_question(turn);
        let is_secret = |action: Action| is_secret_answer(action, own_view);
        let may_know = |action: &Action| is_own || !is_secret(*action);

        let actions = asked.prompt.actions.iter().copied().filter(may_know).collect();
        let mut prompt = Prompt { actions, ..asked.prompt };
        host.tutor.narrow(&mut prompt, host.current.decisions());
        let offered = asked
            .plans
            .iter()
            .filter(|plan| plan.answers.first().is_some_and(|first| first.fits(&prompt)));
        let earlier = host.undo_history.answers(&asked.prompt).filter(|_| may_go_back);
        let theirs = counter_offer::removable_terms(&asked.prompt, own_view);
        let is_silenced = |source: &Source| {
            host.people.get(&seat).is_some_and(|person| person.has_silenced(*source))
        };
        let is_picking = matches!(prompt.source, Some(Source::Nova(_))) && !is_window(&prompt);
        let aliens = own_view.setup().roster.aliens().filter(|_| is_picking);
        let picks = aliens.filter(|alien| is_own && prompt.actions.contains(&Action::Alien(alien)));
        Some(Questioning {
            secret_answers: prompt
                .actions
                .iter()
                .copied()
                .filter(|&action| is_secret(action))
                .collect(),
            shortcuts: offered
                .map(|plan| Shortcut { kind: plan.kind, changes: plan.changes.clone() })
                .collect(),
            can_undo: may_go_back && host.undo_history.last_press(&asked.prompt).is_some(),
            retractable: earlier.map(|(_, action)| action).chain(theirs).filter(may_know).collect(),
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
            hint: asked.hint.clone().filter(|_| is_own),
            prompt,
        })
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
            review: host.review.as_ref().map_or(ReviewStatus::Unasked, Review::status),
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
