//! Reads and rewrites a JSON file entry by entry, so that one which can't be read costs only itself,
//! and whatever this release does not know stays as it is.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use warpfall_files::{Damage, Decoded};
use warpfall_saves::SaveError;

/// A file's fields, as they stand in it.
pub type Fields = Map<String, Value>;

/// An entry that could not be read.
#[derive(Debug, Clone, PartialEq)]
pub struct Unread {
    pub field: String,
    /// Its key or its number, if it is one of several in the field.
    pub key: Option<String>,
}

/// Takes comments and trailing commas, as people leave them. The error names the place.
pub fn parse(bytes: &[u8]) -> Result<Fields, String> {
    let text = Decoded::from_bytes(bytes).whole().map_err(|refusal| refusal.to_string())?;
    serde_json_lenient::from_str(&text).map_err(|error| {
        if text.trim().is_empty() {
            SaveError::Empty.to_string()
        } else if error.is_eof() {
            "the file is cut off".into()
        } else {
            Damage::at(&text, error.line(), error.column()).to_string()
        }
    })
}

pub fn fields_of(document: &impl Serialize) -> Fields {
    match serde_json::to_value(document) {
        Ok(Value::Object(fields)) => fields,
        _ => Fields::new(),
    }
}

/// A document with this one field, and defaults for the rest.
fn with_only<T: DeserializeOwned>(field: &str, value: Value) -> Option<T> {
    serde_json::from_value(Fields::from_iter([(field.into(), value)]).into()).ok()
}

/// All that can be read as a `T`, each of whose fields must have a default.
pub fn read<T: DeserializeOwned + Default>(fields: &Fields) -> (T, Vec<Unread>) {
    let (mut readable, mut unread) = (fields.clone(), Vec::new());
    readable.retain(|field, value| {
        let mut keep = |part: Value, key: Option<String>| {
            let can_be_read = with_only::<T>(field, part).is_some();
            unread.extend((!can_be_read).then(|| Unread { field: field.clone(), key }));
            can_be_read
        };
        let is_whole = with_only::<T>(field, value.clone()).is_some();
        match value {
            _ if is_whole => return true,
            Value::Object(entries) => entries.retain(|key, entry| {
                keep(Fields::from_iter([(key.clone(), entry.clone())]).into(), Some(key.clone()))
            }),
            Value::Array(entries) => {
                let mut numbers = (1..).map(|number: usize| number.to_string());
                entries.retain(|entry| keep(vec![entry.clone()].into(), numbers.next()));
            }
            _ => {}
        }
        keep(value.clone(), None)
    });
    (serde_json::from_value(readable.into()).unwrap_or_default(), unread)
}

/// Makes in `stored` only the changes that lead from `before`, as it was read, to `after`.
pub fn rewrite<T: Serialize + DeserializeOwned>(stored: &mut Fields, before: &T, after: &T) {
    let before = fields_of(before);
    for (field, new) in fields_of(after) {
        let as_read = |entry: &Value| {
            let document = with_only::<T>(&field, vec![entry.clone()].into())?;
            fields_of(&document).get(&field)?.get(0).cloned()
        };
        match (stored.get_mut(&field), before.get(&field), new) {
            (Some(Value::Array(stored)), Some(Value::Array(old)), Value::Array(new)) => {
                let is_removed = |read: Value| old.contains(&read) && !new.contains(&read);
                stored.retain(|entry| !as_read(entry).is_some_and(is_removed));
                stored.extend(new.into_iter().filter(|entry| !old.contains(entry)));
            }
            (Some(stored), Some(old), new) => rewrite_value(stored, old, new),
            (.., new) => _ = stored.insert(field, new),
        }
    }
}

fn rewrite_value(stored: &mut Value, old: &Value, new: Value) {
    match (stored, old, new) {
        (_, old, new) if *old == new => {}
        (Value::Object(stored), Value::Object(old), Value::Object(new)) => {
            stored.retain(|key, _| new.contains_key(key) || !old.contains_key(key));
            for (key, entry) in new {
                match stored.get_mut(&key).zip(old.get(&key)) {
                    Some((stored, old)) => rewrite_value(stored, old, entry),
                    None => _ = stored.insert(key, entry),
                }
            }
        }
        (stored, _, new) => *stored = new,
    }
}
