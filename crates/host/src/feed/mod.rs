//! The one way from the host to a screen. A feed remembers what its viewer has been told, and tells
//! only what has changed for that viewer. So a change that is another's secret makes no update at all.

mod witness;

use crate::host::Host;
use crate::messages::{Pause, Scene, Status, Told, Update, Viewer, WholeTable};
use witness::Witness;

pub struct Feed {
    viewer: Viewer,
    last: Option<Sent>,
}

/// What the viewer has by now.
struct Sent {
    revision: u64,
    scene: Scene,
    status: Status,
    pause: Option<Pause>,
    pauses_begun: u32,
    /// How many of the story's entries and cuts, and of a replay's skips, have been dealt with.
    entries: usize,
    cuts: usize,
    skips: usize,
}

impl Feed {
    pub fn new(viewer: Viewer) -> Self {
        Self { viewer, last: None }
    }

    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// All that is new since the last call. The first gives the whole table.
    pub fn updates(&mut self, host: &Host) -> Vec<Update> {
        let witness = Witness { host, viewer: self.viewer };
        let Some(last) = &mut self.last else {
            let table = witness.whole_table();
            self.last = Some(Sent::after(&table, host));
            return vec![Update::Table(Box::new(table))];
        };
        let mut updates = Vec::new();
        let pause = last.news_of_the_pause(host);
        // What a seat can use goes with the pause.
        let has_pause_ended = pause == Some(Update::Pause(None));
        if std::mem::replace(&mut last.revision, host.revision) != host.revision || has_pause_ended
        {
            updates.extend(last.news_of_the_story(witness));
            updates
                .extend(changed(&mut last.scene, witness.scene()).map(Box::new).map(Update::Scene));
            updates.extend(
                changed(&mut last.status, witness.status()).map(Box::new).map(Update::Status),
            );
        }
        updates.extend(pause);
        updates
    }
}

fn changed<T: PartialEq + Clone>(last: &mut T, now: T) -> Option<T> {
    (*last != now).then(|| {
        last.clone_from(&now);
        now
    })
}

impl Sent {
    fn after(table: &WholeTable, host: &Host) -> Self {
        Self {
            revision: host.revision,
            scene: table.scene.clone(),
            status: table.status.clone(),
            pause: table.pause,
            pauses_begun: host.playback.pauses_begun(),
            entries: host.story.told().len(),
            cuts: host.story.cuts().len(),
            skips: host.replayer.as_ref().map_or(0, |replayer| replayer.skips().len()),
        }
    }

    /// Where people are apart, each device counts a pause down by itself. To tell of every change
    /// would tell of each secret command, at which the host's clock moves on.
    fn news_of_the_pause(&mut self, host: &Host) -> Option<Update> {
        let (pause, begun) = (host.playback.pause(), host.playback.pauses_begun());
        let is_another = std::mem::replace(&mut self.pauses_begun, begun) != begun;
        let is_news = match (self.pause, pause) {
            (Some(_), Some(_)) if host.current.is_apart() => is_another,
            (told, now) => told != now,
        };
        self.pause = pause;
        is_news.then_some(Update::Pause(pause))
    }

    fn news_of_the_story(&mut self, witness: Witness) -> Vec<Update> {
        let (story, replayer) = (&witness.host.story, witness.host.replayer.as_ref());
        let cut = story.cuts().iter().skip(self.cuts).copied().min();
        let standing = cut.map_or(self.entries, |cut| cut.min(self.entries));
        let added: Vec<Told> = witness.story(standing..usize::MAX).collect();
        let mut updates = match cut {
            Some(_) => vec![Update::Story { kept: witness.story(0..standing).count(), added }],
            None => added.into_iter().map(Update::Event).collect(),
        };
        let skips = replayer.map_or(&[][..], |replayer| replayer.skips());
        updates.extend(skips.iter().skip(self.skips).copied().map(Update::Gap));
        (self.entries, self.cuts, self.skips) =
            (story.told().len(), story.cuts().len(), skips.len());
        updates
    }
}
