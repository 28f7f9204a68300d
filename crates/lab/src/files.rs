//! Files: the commands that read one, and the check of those that will be written.

use std::path::Path;

use serde_json::{Value, json};
use warpfall_files::read_text;
use warpfall_rules::{Event, Playthrough, Scenario, ScenarioError};
use warpfall_saves::{Document, Gap};

use crate::{Error, Report};

pub fn scenario(path: &Path) -> Result<Report, Error> {
    let file = read_text(path, Scenario::MAX_BYTES).map_err(Error::in_file(path))?;
    let told =
        |events: &[Event]| events.iter().map(|event| describe(event) + "\n").collect::<String>();
    match file.text.parse::<Scenario>().and_then(|scenario| scenario.play()) {
        Ok(Playthrough { events, expectations, .. }) => {
            let mut text = told(&events);
            if expectations > 0 {
                text += &format!("expectations met: {expectations}\n");
            }
            let json = json!({ "events": events, "expectations": expectations });
            Ok(Report { json, text, failure: None })
        }
        Err(ref error @ ScenarioError::Line { ref story, .. }) if !story.is_empty() => Ok(Report {
            json: json!({ "events": story }),
            text: told(story),
            failure: Some(Error::in_file(path)(error)),
        }),
        Err(error) => Err(Error::in_file(path)(error)),
    }
}

fn describe(event: &Event) -> String {
    if let Event::TokensMoved { cause, moves } = event {
        let groups = moves.chunk_by(|a, b| (a.owner, a.from, a.to) == (b.owner, b.from, b.to));
        let parts: Vec<_> = groups
            .map(|group| {
                format!(
                    "{} {} from {} to {}",
                    group.len(),
                    group[0].owner,
                    group[0].from,
                    group[0].to
                )
            })
            .collect();
        return format!("  tokens move ({cause}): {}", parts.join(", "));
    }
    let Value::Object(fields) = json!(event) else { return String::new() };
    let plain =
        |value: &Value| value.to_string().replace(['"', '{', '}'], "").replace([':', '_'], " ");
    let told = fields
        .iter()
        .filter(|(key, value)| !["event", "seen_by"].contains(&key.as_str()) && !value.is_null());
    let details: Vec<_> = told.map(|(key, value)| format!("{key} {}", plain(value))).collect();
    let indent = if matches!(event, Event::ChallengeStarted { .. } | Event::TurnStarted { .. }) {
        ""
    } else {
        "  "
    };
    format!("{indent}{}: {}", plain(&fields["event"]), details.join(", "))
        .trim_end_matches([':', ' '])
        .into()
}

pub fn replay(path: &Path) -> Result<Report, Error> {
    let text = read_text(path, Document::MAX_BYTES).and_then(|file| Ok(file.whole()?));
    let Document { save, .. } =
        Document::from_json(&text.map_err(Error::in_file(path))?).map_err(Error::in_file(path))?;
    let gaps: Vec<_> = save.gaps().into_iter().map(describe_gap).collect();
    if !gaps.is_empty() {
        return Err(Error::in_file(path)(format!(
            "{}; a rule may have been corrected since",
            gaps.join("; ")
        )));
    }
    Ok(Report::of(json!({
        "matches": true,
        "actions": save.decisions(),
        "challenges": save.state().challenges(),
        "winners": save.state().winners(),
        "state": save.state().fingerprint(),
    })))
}

fn describe_gap(Gap { from, to, .. }: Gap) -> String {
    if from < to {
        format!("action {} is not legal when the game is played again", from + 1)
    } else {
        format!("playing again up to action {to} gives another state than the saved one")
    }
}

/// Fails now, and not after a long run, if a result could not be written. It leaves the file as it
/// is.
pub fn check_writable(path: &Path) -> Result<(), Error> {
    let existed = path.symlink_metadata().is_ok();
    let opened = std::fs::OpenOptions::new().append(true).create(true).open(path);
    drop(opened.map_err(Error::in_file(path))?);
    if existed { Ok(()) } else { std::fs::remove_file(path).map_err(Error::in_file(path)) }
}
