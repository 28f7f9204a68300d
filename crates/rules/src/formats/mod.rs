//! Games as files: saves and scenarios.

mod damage;
mod save;
mod scenario;

pub use damage::Damage;
pub use save::{Save, SaveError};
pub use scenario::{Playthrough, Scenario, ScenarioError};
