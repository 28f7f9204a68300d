//! The match and its flow. Nothing here draws.
//!
//! The rest of the app sends an [`Intent`], and reads the [`Sight`]. It can't reach the game
//! itself.

mod ai;
mod ai_comments;
mod answers;
mod coach;
mod current;
mod hint;
mod intent;
mod last_offer;
mod nova_picks;
mod pads;
mod playback;
mod privacy;
mod prompting;
mod record;
mod replay;
mod review;
mod rounds;
mod saving;
mod seats;
mod shortcuts;
mod sight;
mod states;
mod story;
mod talk;
mod timing;
mod undo;
mod weighing;
mod windows;
mod wishes;

use bevy::prelude::*;

pub use ai::StandIn;
pub use current::Match;
pub use intent::{Intent, ReplayCommand};
pub use playback::Shown;
pub use prompting::Aside;
pub use review::Lapse;
pub use saving::{
    Autosave, Keeping, NeverSaved, Page, SaveFile, SavedGame, Shelf, ShelfEntry, ShelfIntent,
    Unattended, Whereabouts, read_save,
};
pub use shortcuts::{Shortcut, ShortcutKind};
pub use sight::{DraftSight, HintSight, ReviewSight, Sight};
pub use states::{Go, Screen, TableIsSet, TableState, daily_recipe, exists_at_table, fresh_seed};
pub use story::{Feat, LogLine, Standing, Verdict, whole_log};
pub use wishes::Wish;

pub fn plugin(app: &mut App) {
    app.add_message::<Intent>();
    app.add_plugins((states::plugin, rounds::plugin, seats::plugin, pads::plugin, saving::plugin));
    app.add_plugins((answers::plugin, ai::plugin, replay::plugin, undo::plugin, current::plugin));
    app.add_plugins((playback::plugin, story::plugin, coach::plugin, privacy::plugin));
    app.add_plugins((prompting::plugin, shortcuts::plugin, hint::plugin, review::plugin));
    app.add_plugins((talk::plugin, weighing::plugin, last_offer::plugin, record::plugin));
    app.add_plugins((wishes::plugin, nova_picks::plugin));
}
