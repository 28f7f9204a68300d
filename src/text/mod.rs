//! Every sentence that a player reads. Card text and lessons come from `assets/text`, and the
//! manual from `docs/manual.md`. A caption of a few words stays beside its button.

mod advice;
pub mod alien_groups;
pub mod campaign;
pub mod coach;
mod comments;
pub mod counting;
mod data;
mod defeat;
pub mod ending;
pub mod first_meeting;
pub mod friends;
mod glossary;
mod grammar;
pub mod headlines;
pub mod hud;
pub mod lasting;
mod log;
pub mod manual;
pub mod menus;
mod names;
mod notes;
pub mod progress;
mod prompt;

pub mod record;
mod requests;
pub mod reveal;
pub mod search;
pub mod shelf;
mod stipulations;
pub mod talk;
pub mod trouble;

pub use advice::consequence;
pub use comments::comment;
pub use data::{CAMPAIGN, TEXT, library};
pub use defeat::defeat;
pub use glossary::named_at;
pub use grammar::*;
pub use log::{lines_that_follow, log_line, terms, told};
pub use names::*;
pub use notes::*;
pub use prompt::{
    answer, choice_of_alien, end_of_invitations, moment, question, sending, special_token,
};
pub use requests::choice_of_power;
