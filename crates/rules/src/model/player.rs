//! Who sits in a seat.

use serde::{Deserialize, Serialize};

use crate::model::{Dice, Seat};

named! {
    /// How well a computer player plays.
    pub enum Level as "AI level" {
        /// Takes any legal action.
        Random = "random",
        /// Plays as a beginner does.
        Easy = "easy",
        /// Follows rules of thumb.
        Normal = "normal",
        /// Searches.
        Hard = "hard",
    }
}

named! {
    /// What makes one computer player unlike another of its level, where the odds leave room.
    pub enum Temperament as "temperament" {
        /// Invites freely, and stands by those who have helped it.
        Loyal = "loyal",
        /// Would rather attack.
        Bold = "bold",
        /// Shares no base that it need not, and drives a hard bargain.
        Grasping = "grasping",
        /// Would rather keep its tokens.
        Wary = "wary",
    }
}

impl Temperament {
    /// Where nobody has chosen, the temperaments go round the table.
    pub fn usual_at(seat: Seat) -> Self {
        Self::ALL[seat.index() % Self::ALL.len()]
    }
}

named! {
    /// One of the cast of computer players.
    #[expect(missing_docs, reason = "they are names")]
    pub enum Character as "rival" {
        Ora = "ora",
        Bram = "bram",
        Juniper = "juniper",
        Vex = "vex",
        Pike = "pike",
        Brack = "brack",
        Tally = "tally",
        Nyx = "nyx",
        Gannet = "gannet",
        Sill = "sill",
        Moth = "moth",
        Abacus = "abacus",
    }
}

impl Character {
    /// How it plays.
    pub fn temperament(self) -> Temperament {
        use Character::*;
        match self {
            Ora | Bram | Juniper => Temperament::Loyal,
            Vex | Pike | Brack => Temperament::Bold,
            Tally | Nyx | Gannet => Temperament::Grasping,
            Sill | Moth | Abacus => Temperament::Wary,
        }
    }

    /// As a table shows it.
    pub fn title(self) -> String {
        let (initial, rest) = self.name().split_at(1);
        initial.to_uppercase() + rest
    }
}

/// A person or a computer player.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// What the table calls it.
    pub name: String,
    /// A person, if there is no level.
    pub ai: Option<Level>,
    /// How the computer plays this seat, whenever it does.
    pub temperament: Temperament,
    /// Who the computer is, if one of the cast was chosen or dealt.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub character: Option<Character>,
}

impl Player {
    /// The most letters of a name that a table shows.
    pub const LONGEST_NAME: usize = 14;

    /// With the temperament that is usual at `seat`.
    pub fn at(seat: Seat, name: String, ai: Option<Level>) -> Self {
        Self { name, ai, temperament: Temperament::usual_at(seat), character: None }
    }

    /// Gives each computer player a character, unless it has one that nobody else at the table goes
    /// by. It takes the character's temperament, and its name too if it has none.
    pub fn deal_characters(players: &mut [Player], dice: &mut Dice) {
        for place in 0..players.len() {
            let is_free = |character: &Character, before: usize| {
                players.iter().enumerate().filter(|&(other, _)| other != place).all(
                    |(other, player)| {
                        let plays_it = player.ai.is_some() && player.character == Some(*character);
                        let goes_by_it = player.name.trim().eq_ignore_ascii_case(character.name());
                        !(goes_by_it || (plays_it && other < before))
                    },
                )
            };
            let chosen = players[place].character.filter(|chosen| is_free(chosen, place));
            let free: Vec<_> =
                Character::ALL.into_iter().filter(|it| is_free(it, players.len())).collect();
            let player = &mut players[place];
            player.character = player.ai.and_then(|_| chosen.or(dice.pick(&free)));
            if let Some(character) = player.character {
                player.temperament = character.temperament();
                if player.name.trim().is_empty() {
                    player.name = character.title();
                }
            }
        }
    }

    /// In whose words it speaks at `seat`. One that is not of the cast borrows a voice of its
    /// temperament.
    pub fn voice(&self, seat: Seat) -> Character {
        let alike = Character::ALL.into_iter().filter(|it| it.temperament() == self.temperament);
        let namesake = alike.clone().find(|it| self.name.eq_ignore_ascii_case(it.name()));
        self.character.or(namesake).or(alike.cycle().nth(seat.index())).unwrap_or(Character::Ora)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(seed: u64) -> Vec<Player> {
        let rival = |seat| Player::at(seat, String::new(), Some(Level::Normal));
        let mut players = Seat::ALL.map(rival).to_vec();
        players[0] = Player::at(Seat::Red, "VEX ".into(), None);
        players[1].name = "Doom".into();
        players[5].character = Some(Character::Moth);
        Player::deal_characters(&mut players, &mut Dice::new(seed));
        players
    }

    #[test]
    fn a_dealt_cast_keeps_what_was_chosen_and_has_no_name_twice() {
        for players in (0..100).map(table) {
            let mut names: Vec<_> =
                players.iter().map(|it| it.name.trim().to_lowercase()).collect();
            assert_eq!([&names[0], &names[1], &names[5]], ["vex", "doom", "moth"]);
            names.sort();
            names.dedup();
            assert_eq!(names.len(), players.len());
            assert_eq!(players[0].character, None);
            for rival in &players[1..] {
                assert_eq!(rival.character.map(Character::temperament), Some(rival.temperament));
            }
        }
    }

    #[test]
    fn a_seed_deals_the_same_cast_and_another_deals_another() {
        assert_eq!(table(1), table(1));
        assert_ne!(table(1), table(2));
    }

    #[test]
    fn a_missions_opponent_has_the_voice_of_its_name_if_their_temperaments_agree() {
        let voice = |temperament| {
            Player { temperament, ..Player::at(Seat::Blue, "Brack".into(), None) }.voice(Seat::Blue)
        };
        assert_eq!(voice(Temperament::Bold), Character::Brack);
        assert_eq!(voice(Temperament::Wary).temperament(), Temperament::Wary);
    }
}
