//! Keeps the settings in the store, where another window may be changing them too.

use std::io;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::{Settings, SettingsChange};
use crate::base::store::{self, Errand, Slot, Store};
use crate::base::{Notice, platform};

const BETWEEN_RETRIES: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    let mut storing = Storing {
        store: app.world().resource::<Store>().clone(),
        stored: Settings::default(),
        unsaved: Vec::new(),
        errand: None,
        failed_at: None,
    };
    storing.begin_merge();
    app.add_message::<SettingsChange>().init_resource::<Settings>().insert_resource(storing);
    app.add_systems(First, change_settings);
}

#[derive(Resource)]
struct Storing {
    store: Store,
    /// As they were last read or written.
    stored: Settings,
    unsaved: Vec<SettingsChange>,
    errand: Option<Errand<io::Result<Merged>>>,
    failed_at: Option<Duration>,
}

struct Merged {
    settings: Settings,
    changes: usize,
    /// Why what was stored had to be set aside.
    damage: Option<String>,
}

/// Makes the changes to what is stored now, so that another window's changes survive.
async fn merge(store: Store, known: Settings, changes: Vec<SettingsChange>) -> io::Result<Merged> {
    let busy = || io::Error::other("another window is changing them");
    let lock = async || store.lock(&Slot::Settings).await.ok_or_else(busy);
    let _lock = if changes.is_empty() { None } else { Some(lock().await?) };
    let (mut settings, mut damage) = (known, None);
    if let Some(bytes) = store.read(&Slot::Settings).await? {
        match Settings::from_json(&bytes) {
            Ok(stored) => settings = stored,
            Err(cause) => {
                set_aside(&store, &bytes).await?;
                damage = Some(cause);
            }
        }
    }
    changes.iter().for_each(|change| change.clone().apply(&mut settings));
    if !changes.is_empty() || damage.is_some() {
        store.write(&Slot::Settings, &serde_json::to_vec_pretty(&settings)?, store::now()).await?;
    }
    Ok(Merged { settings, changes: changes.len(), damage })
}

async fn set_aside(store: &Store, bytes: &[u8]) -> io::Result<()> {
    let mut number = 1;
    while store.read(&Slot::BrokenSettings(number)).await?.is_some_and(|other| other != bytes) {
        number += 1;
    }
    store.write_and_check(&Slot::BrokenSettings(number), bytes, store::now()).await
}

impl Storing {
    fn begin_merge(&mut self) {
        let (known, changes) = (self.stored.clone(), self.unsaved.clone());
        self.errand = Some(self.store.errand(|store| merge(store, known, changes)));
    }

    /// Returns what the player must be told.
    fn end_merge(&mut self, result: io::Result<Merged>, time: Duration) -> Option<Notice> {
        self.errand = None;
        match result {
            Ok(Merged { settings, changes, damage }) => {
                self.unsaved.drain(..changes);
                (self.stored, self.failed_at) = (settings, None);
                damage.map(Notice::SettingsUnreadable)
            }
            Err(error) if self.unsaved.is_empty() => {
                Some(Notice::SettingsUnreadable(error.to_string()))
            }
            Err(error) => {
                let is_news = self.failed_at.replace(time).is_none();
                is_news.then(|| Notice::SettingsNotSaved(error.to_string()))
            }
        }
    }

    fn in_force(&self) -> Settings {
        let mut settings = self.stored.clone();
        self.unsaved.iter().for_each(|change| change.clone().apply(&mut settings));
        settings
    }
}

impl Drop for Storing {
    fn drop(&mut self) {
        if let Some(result) = self.errand.as_mut().and_then(Errand::wait) {
            self.end_merge(result, Duration::ZERO);
        }
        if !self.unsaved.is_empty() {
            self.begin_merge();
        }
    }
}

/// The one place where settings change.
fn change_settings(
    mut changes: MessageReader<SettingsChange>,
    mut focus: MessageReader<WindowFocused>,
    (mut settings, mut storing): (ResMut<Settings>, ResMut<Storing>),
    time: Res<Time<Real>>,
    mut notices: MessageWriter<Notice>,
) {
    // Waiting keeps the first frame from showing the defaults.
    let can_wait = storing.is_added() && !platform::IS_WEB;
    let finish = if can_wait { Errand::wait } else { Errand::result };
    let result = storing.errand.as_mut().and_then(finish);
    let has_news = result.is_some() || !changes.is_empty();
    if let Some(result) = result {
        notices.write_batch(storing.end_merge(result, time.elapsed()));
    }
    storing.unsaved.extend(changes.read().cloned());
    if has_news {
        settings.set_if_neq(storing.in_force());
    }
    let is_back_from_elsewhere = focus.read().any(|window| window.focused);
    let may_retry = storing.failed_at.is_none_or(|then| time.elapsed() > then + BETWEEN_RETRIES);
    let is_due = is_back_from_elsewhere || (may_retry && !storing.unsaved.is_empty());
    if is_due && storing.errand.is_none() {
        storing.begin_merge();
    }
}
