//! The shape of the app's source.

use std::path::{Path, PathBuf};

/// Each may import only from those before it.
const FOLDERS: [&str; 6] = ["base", "text", "play", "table", "ui", "shell"];

/// Each file under a folder, with its code: no comments, and no tests.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let entries =
        std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder)).unwrap();
    let read = |path: PathBuf| {
        if path.ends_with("tests") {
            return Vec::new();
        } else if path.is_dir() {
            return sources(&path);
        }
        let text = std::fs::read_to_string(&path).unwrap();
        let lines = text.lines().take_while(|line| *line != "#[cfg(test)]");
        vec![(
            path,
            lines.filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n"),
        )]
    };
    entries.flat_map(|entry| read(entry.unwrap().path())).collect()
}

/// The stretches of code outside string literals, and the literals.
fn split_at_quotes(code: &str) -> (Vec<&str>, Vec<&str>) {
    (code.split('"').step_by(2).collect(), code.split('"').skip(1).step_by(2).collect())
}

#[test]
fn a_folder_imports_only_from_those_before_it() {
    let mut imports = 0;
    for (place, folder) in FOLDERS.into_iter().enumerate() {
        for (path, code) in sources(folder.as_ref()) {
            for rest in code.split("crate::").skip(1) {
                let is_allowed = FOLDERS[..=place].iter().any(|allowed| rest.starts_with(allowed));
                assert!(
                    is_allowed,
                    "{} imports crate::{}",
                    path.display(),
                    rest.lines().next().unwrap()
                );
                imports += 1;
            }
            let climbs_out = code.contains("super::super")
                || (path.ends_with(format!("{folder}/mod.rs")) && code.contains("super::"));
            assert!(!climbs_out, "{} goes round the order", path.display());
        }
    }
    assert!(imports > 100);
}

#[test]
fn sentences_are_in_the_text_folder() {
    for (path, code) in
        ["base", "play", "table", "ui"].into_iter().flat_map(|folder| sources(folder.as_ref()))
    {
        let (_, literals) = split_at_quotes(&code);
        let sentence = literals
            .into_iter()
            .find(|words| words.contains(' ') && words.ends_with(['.', '?', '!']));
        assert_eq!(sentence, None, "in {}", path.display());
    }
}
