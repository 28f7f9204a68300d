//! Tells whether two games are the same.

use crate::state::Game;

impl Game {
    /// A short digest of the whole state, to compare games across machines.
    pub fn fingerprint(&self) -> String {
        digest(&serde_json::to_vec(self).unwrap_or_default())
    }

    /// Whether every piece lies where it does in `other`, and the same decision is due. What the
    /// rules note down beside that, and which answers they offer, can differ between releases.
    pub fn is_same_position_as(&self, other: &Game) -> bool {
        let decision = |game: &Game| game.pending().map(|prompt| (prompt.seat, prompt.question));
        (self.board, self.piles.sets) == (other.board, other.piles.sets)
            && (&self.held_aliens, self.face_down) == (&other.held_aliens, other.face_down)
            && (self.lucre, self.moons, &self.dice) == (other.lucre, other.moons, &other.dice)
            && (self.challenges, self.winners) == (other.challenges, other.winners)
            && decision(self) == decision(other)
    }
}

/// Sixteen hexadecimal digits, by FNV-1a. The standard hasher may change between compilers.
pub fn digest(bytes: &[u8]) -> String {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix))
}
