//! Updates add up to the table, whenever a screen has begun to listen.

use warpfall_host::{Command, Feed, Host, Library, ReplayCommand, Update, Viewer, WholeTable};
use warpfall_rules::{Dice, Level, Seat};

use crate::table::{Table, varied_game};

/// A screen that gets nothing but bytes.
struct Listener {
    feed: Feed,
    table: Option<WholeTable>,
    rewritings: usize,
}

impl Listener {
    fn new(viewer: Viewer) -> Self {
        Self { feed: Feed::new(viewer), table: None, rewritings: 0 }
    }

    fn listen(&mut self, host: &Host) {
        for update in self.feed.updates(host) {
            match (
                serde_json::from_slice(&serde_json::to_vec(&update).unwrap()).unwrap(),
                &mut self.table,
            ) {
                (Update::Table(whole), table) => *table = Some(*whole),
                (Update::Event(told), Some(table)) => table.story.push(told),
                (Update::Story { kept, added }, Some(table)) => {
                    table.story.truncate(kept);
                    table.story.extend(added);
                    self.rewritings += 1;
                }
                (Update::Scene(scene), Some(table)) => table.scene = *scene,
                (Update::Status(status), Some(table)) => table.status = *status,
                (Update::Pause(pause), Some(table)) => table.pause = pause,
                (update, _) => panic!("unexpected: {update:?}"),
            }
        }
    }

    #[track_caller]
    fn assert_up_to_date(&mut self, table: &Table) {
        self.listen(&table.host);
        let (heard, whole) = (self.table.as_ref().unwrap(), table.seen_by(self.feed.viewer()));
        assert_eq!((&heard.scene, &heard.status), (&whole.scene, &whole.status));
        assert!(*heard == whole, "the story or the pause differs");
    }
}

fn play_to_the_end(table: &mut Table, seed: u64, mut look: impl FnMut(&Table)) {
    let mut dice = Dice::new(seed);
    while !table.host.is_over() {
        match (table.waiting(), table.questioning()) {
            (None, _) => table.pass(0.7),
            (Some(_), None) => table.reply(Command::CarryOn),
            (Some(_), Some(asked)) if asked.can_undo && dice.below(8) == 0 => {
                table.reply(Command::Undo)
            }
            (Some(waiting), Some(asked)) => {
                let wanted = warpfall_ai::decide(
                    table.host.game().view(waiting.seat),
                    Level::Normal,
                    &mut dice,
                );
                assert!(asked.prompt.actions.contains(&wanted));
                table.reply(|number| Command::Answer(number, wanted));
            }
        }
        look(table);
    }
}

#[test]
fn through_whole_games_with_undo() {
    for (seed, people) in [(1, 1), (2, 2), (3, 4)] {
        let mut table = Table::new(varied_game(seed), people);
        let mut listeners = [Viewer::Public, Viewer::Seat(Seat::Red)].map(Listener::new);
        play_to_the_end(&mut table, seed, |table| {
            listeners.iter_mut().for_each(|one| one.assert_up_to_date(table))
        });
        assert!(listeners.iter().all(|listener| listener.rewritings > 0), "nothing was undone");
    }
}

#[test]
fn through_a_replay_with_seeks() {
    let mut played = Table::new(varied_game(4), 0);
    play_to_the_end(&mut played, 0, |_| {});
    let (recorded, story) = (played.host.saved().unwrap(), played.seen_by(Viewer::Public).story);
    let length = recorded.save.decisions();
    let mut table = Table { host: Host::replay(recorded, None, Library::default()), speed: 0.0 };
    let mut listener = Listener::new(Viewer::Public);
    let seeks = [length / 2, length / 4, length].map(ReplayCommand::Seek);
    for command in [ReplayCommand::Step, ReplayCommand::StepBack].into_iter().chain(seeks) {
        table.host.obey(Viewer::Public, Command::Replay(command)).unwrap();
        table.pass(0.1);
        listener.assert_up_to_date(&table);
    }
    assert_eq!(listener.table.unwrap().story, story);
}

#[test]
fn a_table_at_which_nothing_happens_sends_nothing() {
    let mut table = Table::at("until red aim", 2);
    table.wait();
    let mut feed = Feed::new(Viewer::Public);
    feed.updates(&table.host);
    table.pass(10.0);
    assert_eq!(feed.updates(&table.host), []);
}
