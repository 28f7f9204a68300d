//! Games as files: saves and scenarios.

mod encoding;
mod save;
mod scenario;

pub use save::{Save, SaveError};
pub use scenario::{Playthrough, Scenario, ScenarioError};
