//! Changes to JSON that do nothing where it has another shape.

use serde_json::Value;

pub(super) trait Fields {
    fn set(&mut self, name: &str, value: Value);
    /// Null if there was none.
    fn remove(&mut self, name: &str) -> Value;
    fn edit(&mut self, name: &str, change: impl FnOnce(&mut Value));
    fn rename(&mut self, old: &str, new: &str);
    /// Format 1 left some fields out while they had these values.
    fn fill_in(&mut self, defaults: Value);
}

impl Fields for Value {
    fn set(&mut self, name: &str, value: Value) {
        if let Value::Object(fields) = self {
            fields.insert(name.into(), value);
        }
    }

    fn remove(&mut self, name: &str) -> Value {
        self.as_object_mut().and_then(|fields| fields.remove(name)).unwrap_or_default()
    }

    fn edit(&mut self, name: &str, change: impl FnOnce(&mut Value)) {
        if let Some(field) = self.get_mut(name) {
            change(field);
        }
    }

    fn rename(&mut self, old: &str, new: &str) {
        if self.get(old).is_some() {
            let value = self.remove(old);
            self.set(new, value);
        }
    }

    fn fill_in(&mut self, defaults: Value) {
        if let (Value::Object(fields), Value::Object(defaults)) = (self, defaults) {
            for (name, value) in defaults {
                fields.entry(name).or_insert(value);
            }
        }
    }
}

pub(super) fn each(list: &mut Value) -> impl Iterator<Item = &mut Value> {
    list.as_array_mut().into_iter().flatten()
}

pub(super) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}
