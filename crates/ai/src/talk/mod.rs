//! Table talk: what an AI says, and what it makes of what others say.

mod listening;
mod speaking;
mod word;

use warpfall_rules::{Game, Question, Remark, View};

pub(crate) use listening::{credibility, is_open_to_talk};
pub use speaking::speak;

/// The next thing that anyone says before the pending decision is made. `speak` gets each seat's
/// view in turn. Call it again after each remark, until nobody has more to say.
pub fn next_remark(game: &Game, speak: impl FnMut(View) -> Option<Remark>) -> Option<Remark> {
    use Question::*;
    // Everyone sees these questions come up, so that talk at them gives nothing away.
    game.pending()
        .filter(|prompt| matches!(prompt.question, NameDefense | Invite(_) | Join | Play))?;
    game.public_view().acting_order().map(|seat| game.view(seat)).find_map(speak)
}
