//! Whatever happens, a game opens at the last decision that was not marked as unsaved.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use super::*;
use crate::play::saving::jobs::Job;

/// A window, and what its player knows.
struct Witness {
    window: Window,
    is_disk_full: bool,
    /// The version of the game at the table that is on the shelf.
    stored: Option<Save>,
    /// Games that were left with the mark showing.
    stranded: Vec<Save>,
}

impl Witness {
    fn new(folder: &Path) -> Self {
        Self { window: Window::new(folder), is_disk_full: false, stored: None, stranded: vec![] }
    }

    fn playing(&self) -> Option<Save> {
        self.window.at_table.as_ref().map(|file| file.save.clone())
    }

    fn leave(&mut self) {
        let stored = self.stored.take();
        self.stranded.extend(self.playing().filter(|game| Some(game) != stored.as_ref()));
        self.window.leave();
    }

    fn set_disk_full(&mut self, is_full: bool) {
        let faults = &self.window.store.faults;
        if is_full {
            faults.fail_after(0)
        } else {
            faults.mend()
        }
        self.is_disk_full = is_full;
        self.window.settle();
    }

    /// Brings `expected` up to date with what must have been saved by now.
    fn account(&mut self, expected: &mut Vec<Save>) {
        let is_behind = self.playing() != self.stored || !self.stranded.is_empty();
        assert_eq!(self.window.autosave.is_failing(), self.is_disk_full && is_behind);
        if !self.is_disk_full {
            remove_one(expected, self.stored.as_ref());
            self.stored = self.playing();
            expected.extend(self.stored.clone().into_iter().chain(self.stranded.drain(..)));
        }
    }
}

fn remove_one(games: &mut Vec<Save>, game: Option<&Save>) {
    if let Some(game) = game {
        games.remove(games.iter().position(|other| other == game).unwrap());
    }
}

#[derive(Debug, Clone, Copy)]
enum Happening {
    Start,
    Decide,
    Open,
    Reload,
    Kill,
    FillDisk,
    FreeDisk,
    Delete,
}

fn run_happenings(seed: u64) {
    use Happening::*;
    let (mut dice, folder) = (Dice::new(seed), tempfile::tempdir().unwrap());
    let mut witnesses = [(); 2].map(|()| Witness::new(folder.path()));
    let (mut expected, shelf) = (Vec::new(), store_in(folder.path()));
    let mut story = Vec::new();
    for step in 0..40 {
        let choices = [
            Start, Decide, Decide, Decide, Decide, Open, Open, Reload, Kill, FillDisk, FreeDisk,
            FreeDisk, Delete,
        ];
        let (who, happening) = (dice.below(2), dice.pick(&choices).unwrap());
        story.push((who, happening));
        let held_elsewhere = witnesses[1 - who].window.autosave.slot().cloned();
        let games = shelved(&shelf);
        let target = (!games.is_empty()).then(|| games[dice.below(games.len())].clone());
        let witness = &mut witnesses[who];
        match (happening, target) {
            (Start, _) => {
                witness.leave();
                witness.window.start(fresh_game(step));
            }
            (Decide, _) => witness.window.decide(&mut dice),
            (Open, Some((slot, game))) => {
                witness.leave();
                let is_opened = witness.window.open(&slot).is_ok();
                assert_eq!(is_opened, Some(slot) != held_elsewhere, "seed {seed}: {story:?}");
                witness.stored = is_opened.then_some(game);
            }
            (Delete, Some((slot, game))) => {
                witness.leave();
                let deletion = Job::Delete(slot.clone()).run(witness.window.store.clone(), None);
                let may_delete = Some(slot) != held_elsewhere && !witness.is_disk_full;
                assert_eq!(block_on(deletion).is_ok(), may_delete, "seed {seed}: {story:?}");
                remove_one(&mut expected, Some(&game).filter(|_| may_delete));
            }
            (Reload, _) => *witness = Witness::new(folder.path()),
            (Kill, _) => {
                witness.window.store.faults.fail_after(0);
                *witness = Witness::new(folder.path());
            }
            (FillDisk, _) => witness.set_disk_full(true),
            (FreeDisk, _) => witness.set_disk_full(false),
            (Open | Delete, None) => {}
        }
        witness.account(&mut expected);
        let mut found: Vec<_> = shelved(&shelf).into_iter().map(|(_, game)| game).collect();
        assert_eq!(found.len(), expected.len(), "seed {seed}: {story:?}");
        expected.iter().for_each(|game| remove_one(&mut found, Some(game)));
    }
}

#[test]
fn the_shelf_holds_each_game_once_at_its_last_saved_decision() {
    (0..24).for_each(run_happenings);
}

/// Set for the process that is to be killed, to the data folder.
const VICTIMS_FOLDER: &str = "WARPFALL_VICTIMS_FOLDER";
const SAVED: &str = "saved after decision ";
const KILLS: usize = 100;
/// After this many decisions the next victim starts another game.
const LONG_ENOUGH: usize = 60;

fn play_until_killed(folder: &Path) {
    let (mut window, mut dice) = (Window::new(folder), Dice::new(1));
    let games = shelved(&window.store);
    match games.first().filter(|(_, game)| game.decisions() < LONG_ENOUGH) {
        Some((slot, _)) => window.open(slot).unwrap(),
        None => window.start(fresh_game(games.len() as u64)),
    }
    while let Some(file) =
        window.at_table.as_ref().filter(|file| file.save.state().pending().is_some())
    {
        println!("\n{SAVED}{}", file.save.decisions());
        window.decide(&mut dice);
    }
}

/// The victim does nothing but save, so most kills land inside a write.
#[test]
fn a_hundred_kills_lose_nothing() {
    if let Some(folder) = std::env::var_os(VICTIMS_FOLDER) {
        return play_until_killed(folder.as_ref());
    }
    let (mut dice, folder) = (Dice::new(1), tempfile::tempdir().unwrap());
    let store = store_in(folder.path());
    for _ in 0..KILLS {
        let before = shelved(&store);
        let mut victim = Command::new(std::env::current_exe().unwrap())
            .args(["a_hundred_kills_lose_nothing", "--nocapture"])
            .env(VICTIMS_FOLDER, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut reports = lines.filter_map(|line| line.strip_prefix(SAVED)?.parse::<usize>().ok());
        let first = reports.next().unwrap();
        std::thread::sleep(Duration::from_micros(dice.below(20_000) as u64));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let after = shelved(&store);
        assert!(after[0].1.decisions() >= reports.last().unwrap_or(first));
        assert!(before.iter().all(|game| game.0 == after[0].0 || after.contains(game)));
    }
}
