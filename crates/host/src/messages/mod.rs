//! All that passes between a host and a screen: plain, owned and serialisable.

mod bases;
mod command;
mod scene;
mod update;

pub use bases::{BaseCause, BaseChange, BaseNews, Recap};
pub use command::{
    Ask, Command, Preferences, QuestionNumber, Refusal, ReplayCommand, ShortcutKind, Viewer, Wish,
};
pub use scene::{Scene, Sides};
pub use update::{
    Aside, Comment, Company, Draft, Feat, Findings, Hint, Lapse, Outlook, Pause, Questioning,
    ReplayGap, ReplayStatus, ReviewStatus, Shortcut, Standing, Status, Summary, TipStatus, Told,
    Update, Verdict, Waiting, WholeTable,
};
