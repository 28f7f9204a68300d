//! The campaign: its chapters, the roads between its missions, and the terms that briefs use.

use serde::{Deserialize, Serialize};
use warpfall_rules::Character;

use crate::Mission;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    pub chapters: Vec<Chapter>,
    pub terms: Vec<Term>,
    /// In the order of the map.
    #[serde(default)]
    pub missions: Vec<Mission>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    /// Its region of the map.
    pub place: String,
    pub topic: String,
    /// By its title.
    pub lesson: String,
    pub rival: Character,
    pub story: String,
    /// Told once the finale is won.
    pub ending: String,
    /// The missions' ids. Any one of a stage opens all of the next.
    pub stages: Vec<Vec<String>>,
    /// It opens together with the next chapter, and so blocks nobody.
    pub finale: String,
}

/// A word of the game, which a brief explains until the player has met it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Term {
    pub name: String,
    /// How a word begins that uses it, if that is not its name. Case does not count.
    #[serde(default)]
    stems: Vec<String>,
    pub meaning: String,
}

impl Chapter {
    pub fn mission_ids(&self) -> impl Iterator<Item = &String> {
        self.stages.iter().flatten().chain([&self.finale])
    }
}

impl Term {
    fn is_used_in(&self, mission: &Mission) -> bool {
        let aims = mission.aims().map(|aim| &aim.text[..]);
        let text = [&mission.brief[..]].into_iter().chain(aims).collect::<Vec<_>>().join(" ");
        let text = text.to_lowercase();
        let begins_a_word = |(at, _): (usize, &str)| !text[..at].ends_with(char::is_alphabetic);
        let stems =
            if self.stems.is_empty() { std::slice::from_ref(&self.name) } else { &self.stems };
        stems.iter().any(|stem| text.match_indices(&stem.to_lowercase()).any(begins_a_word))
    }
}

impl Campaign {
    /// Puts `missions` in the chapters' order. One that no chapter lists joins the last.
    pub(crate) fn with(mut self, mut missions: Vec<Mission>) -> Result<Self, String> {
        let ids = |chapters: &[Chapter]| -> Vec<String> {
            chapters.iter().flat_map(Chapter::mission_ids).cloned().collect()
        };
        let listed = ids(&self.chapters);
        let unlisted = missions.iter().map(|mission| &mission.id).filter(|id| !listed.contains(id));
        let last_stage = self.chapters.last_mut().and_then(|chapter| chapter.stages.last_mut());
        last_stage.ok_or("the last chapter needs a stage")?.extend(unlisted.cloned());
        for id in ids(&self.chapters) {
            let place = missions.iter().position(|mission| mission.id == id);
            let place = place.ok_or(format!("'{id}' is no mission, or is listed twice"))?;
            self.missions.push(missions.remove(place));
        }
        Ok(self)
    }

    /// Its place among all the missions.
    pub fn place_of(&self, id: &str) -> Option<usize> {
        self.missions.iter().position(|mission| mission.id == id)
    }

    /// The place of its chapter.
    pub fn chapter_of(&self, id: &str) -> Option<usize> {
        self.chapters.iter().position(|chapter| chapter.mission_ids().any(|other| other == id))
    }

    /// The missions of which any one opens this one. The first stage of all has none.
    pub fn roads_to(&self, id: &str) -> &[String] {
        let mut stage_before: &[String] = &[];
        for chapter in &self.chapters {
            for stage in &chapter.stages {
                if stage.iter().any(|other| other == id) {
                    return stage_before;
                }
                stage_before = stage;
            }
            if chapter.finale == id {
                break;
            }
        }
        stage_before
    }

    /// Those that its brief and aims use, and no other mission that the player `has_won` does.
    pub fn new_terms<'a>(
        &'a self,
        mission: &'a Mission,
        has_won: impl Fn(&Mission) -> bool + 'a,
    ) -> impl Iterator<Item = &'a Term> {
        self.terms.iter().filter(move |term| {
            let has_taught_it = |other: &Mission| {
                other.id != mission.id && has_won(other) && term.is_used_in(other)
            };
            term.is_used_in(mission) && !self.missions.iter().any(has_taught_it)
        })
    }
}
