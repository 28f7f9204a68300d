//! How a match comes to the table, and what is kept of it.

use warpfall_rules::{Seat, SeatSet};

use super::Host;
use crate::messages::Preferences;
use crate::pacing::{Playback, Replayer, Step, Story, Tutor};
use crate::people::Person;
use crate::record::{Bookmark, Library, Match, Mode, SavedMatch, TableNotes};

impl Host {
    /// A new match, or one that goes on.
    pub fn open(saved: SavedMatch, library: Library) -> Self {
        let mode = library.lesson(saved.notes.lesson.as_deref()).map_or(Mode::Live, Mode::Lesson);
        Self::new(saved, mode, library)
    }

    /// With `held_after`, the replay waits after that many decisions.
    pub fn replay(mut recorded: SavedMatch, held_after: Option<usize>, library: Library) -> Self {
        // Neither the replay nor its end screen opens where the table last waited.
        recorded.notes.bookmark = None;
        let save = recorded.save.rewound_to(held_after.unwrap_or(0));
        let replayer = Replayer::new(&recorded.save, save.decisions(), held_after.is_some());
        let opening = SavedMatch { save, notes: recorded.notes.clone() };
        Self {
            replayer: Some(replayer),
            ..Self::new(opening, Mode::Replay(Box::new(recorded)), library)
        }
    }

    /// The same match from its first position, as for another try at a puzzle.
    pub fn start_again(&self) -> Self {
        let notes = TableNotes { mission: self.notes().mission.clone(), ..Default::default() };
        Self::open(SavedMatch { save: self.save().rewound_to(0), notes }, self.library)
    }

    /// A new match from where a replay stands, with its mission and its open hands.
    pub fn play_on_from_here(&self) -> Self {
        let mut notes = TableNotes {
            // A replay has shown every hand.
            was_aided: true,
            is_over: false,
            people: Default::default(),
            own_seat: None,
            ..self.current.notes().clone()
        };
        notes.chosen_passes.retain(|&decision| decision < self.current.decisions());
        Self::new(SavedMatch { save: self.save().clone(), notes }, Mode::Live, self.library)
    }

    /// Has the computer make people's choices before the first challenge.
    pub fn skip_the_opening(&mut self) {
        self.skips_the_opening = true;
    }

    /// The notes as they stood when the match was opened.
    pub fn notes(&self) -> &TableNotes {
        self.current.notes()
    }

    /// All that it takes to open the match again as it is now. A replay is not kept.
    pub fn saved(&self) -> Option<SavedMatch> {
        (!self.is_replay())
            .then(|| SavedMatch { save: self.save().clone(), notes: self.notes_now() })
    }

    pub fn notes_now(&self) -> TableNotes {
        TableNotes {
            people: self
                .people
                .iter()
                .map(|(&seat, person)| (seat, person.notebook.clone()))
                .collect(),
            lesson: self.current.lesson().map(|lesson| lesson.title.clone()),
            bookmark: self.bookmark,
            tips_given: self.tutor.given().to_vec(),
            is_over: self.is_decided(),
            ..self.current.notes().clone()
        }
    }

    pub(super) fn new(saved: SavedMatch, mode: Mode, library: Library) -> Self {
        let mission = library.mission(saved.notes.mission.as_deref());
        let current = Match::new(saved, mode, mission);
        let bookmark = current.place_to_open_at();
        let (playback, story) = catch_up(&current, bookmark);
        let person = |seat: Seat| Person {
            notebook: current.notes().people.get(&seat).cloned().unwrap_or_default(),
            preferences: Preferences::default(),
        };
        Self {
            library,
            people: current.people().iter().map(|seat| (seat, person(seat))).collect(),
            playback,
            story,
            tutor: Tutor::new(&current, bookmark),
            replayer: None,
            bookmark,
            has_animation: true,
            is_halted: false,
            looking: None,
            waving: SeatSet::EMPTY,
            turn: None,
            early_turns: Vec::new(),
            questions_asked: 0,
            undo_history: Default::default(),
            planned: Default::default(),
            stand_ins: SeatSet::EMPTY,
            position: 0,
            tickets: Vec::new(),
            importance_of_window: None,
            review: None,
            excursion: None,
            skips_the_opening: false,
            revision: 0,
            edition: 0,
            current,
        }
    }
}

/// The steps before the bookmark have been shown, and the rest are still to be.
fn catch_up(current: &Match, bookmark: Option<Bookmark>) -> (Playback, Story) {
    let start = if bookmark.is_some() { current.save().start() } else { current.position() };
    let (mut playback, mut story) = (Playback::at(start), Story::at_the_start_of(current));
    for step in Step::all_of(current) {
        match bookmark {
            Some(bookmark) if step.at >= bookmark => playback.enqueue([step]),
            Some(_) => {
                playback.jump_to(&step);
                story.record(&step);
            }
            None => _ = story.record(&step),
        }
    }
    (playback, story)
}
