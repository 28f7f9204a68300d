//! The campaign's file, and the folder of missions: a file for each, and one with their proofs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use warpfall_files::{MEGABYTE, read_text};

use crate::{Campaign, Mission, Proof};

pub const PROOFS_FILE: &str = "proofs.toml";
const LARGEST_MISSION: usize = MEGABYTE;
const LARGEST_PROOFS: usize = 16 * MEGABYTE;
const PROOFS_HEADING: &str = "# Written by `warpfall-lab missions assets/missions --write`.\n\n";

/// By the mission's id.
pub type Proofs = BTreeMap<String, Proof>;

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    path: PathBuf,
    cause: String,
}

fn in_file<E: ToString>(path: &Path) -> impl Fn(E) -> FileError {
    move |cause| FileError { path: path.into(), cause: cause.to_string() }
}

fn read<T: DeserializeOwned>(path: &Path, limit: usize) -> Result<T, FileError> {
    let text = read_text(path, limit).and_then(|file| Ok(file.whole()?)).map_err(in_file(path))?;
    toml::from_str(&text).map_err(in_file(path))
}

/// Every mission of a folder, by id, with its proof if it has one.
pub fn read_missions(folder: &Path) -> Result<Vec<Mission>, FileError> {
    let proofs_file = folder.join(PROOFS_FILE);
    let mut proofs: Proofs =
        if proofs_file.exists() { read(&proofs_file, LARGEST_PROOFS)? } else { Proofs::new() };
    let mut missions = Vec::new();
    for entry in folder.read_dir().map_err(in_file(folder))? {
        let path = entry.map_err(in_file(folder))?.path();
        if path.extension() == Some("toml".as_ref()) && path != proofs_file {
            let id = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let proof = proofs.remove(&id).unwrap_or_default();
            let mut mission: Mission = read(&path, LARGEST_MISSION)?;
            (mission.id, mission.proof) = (id, proof);
            mission.validate().map_err(in_file(&path))?;
            missions.push(mission);
        }
    }
    if missions.is_empty() {
        return Err(in_file(folder)("there is no mission in this folder"));
    }
    missions.sort_by(|one, other| one.id.cmp(&other.id));
    Ok(missions)
}

/// As [`read_missions`], but each must have its proof.
pub fn read_proved_missions(folder: &Path) -> Result<Vec<Mission>, FileError> {
    let missions = read_missions(folder)?;
    if let Some(Mission { id, .. }) = missions.iter().find(|mission| mission.proof.tries == 0) {
        let cause = format!("'{id}' has no proof; `warpfall-lab missions --write` records one");
        return Err(in_file(&folder.join(PROOFS_FILE))(cause));
    }
    Ok(missions)
}

impl Campaign {
    /// From `campaign.toml` and the folder `missions` in `assets`.
    pub fn read(assets: &Path) -> Result<Self, FileError> {
        let (path, missions) = (assets.join("campaign.toml"), assets.join("missions"));
        let chapters: Campaign = read(&path, LARGEST_MISSION)?;
        chapters.with(read_proved_missions(&missions)?).map_err(in_file(&path))
    }
}

pub fn write_proofs(folder: &Path, proofs: &Proofs) -> Result<(), FileError> {
    let path = folder.join(PROOFS_FILE);
    let text = toml::to_string(proofs).map_err(in_file(&path))?;
    std::fs::write(&path, format!("{PROOFS_HEADING}{text}")).map_err(in_file(&path))
}
