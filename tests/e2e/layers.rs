//! Holds the source to the layers of `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may use those before it, less whatever it is barred from.
const LAYERS: [(&str, &[&str]); 16] = [
    ("lock", &[]),
    ("puzzle", &[]),
    ("solve", &[]),
    ("logic", &["crate::solve"]),
    ("explain", &["crate::solve"]),
    ("generate", &[]),
    ("game", &["std::fs", "std::io", "Timestamp::now"]),
    ("calendar", &["Timestamp::now"]),
    ("stats", &["Timestamp::now"]),
    ("render", &[]),
    ("store", &["crate::render", "Timestamp::now"]),
    ("app", &["Timestamp::now"]),
    ("runtime", &[]),
    ("bot", &["crate::store"]),
    ("sandbox", &["crate::"]),
    ("cli", &[]),
];
/// Libraries that one layer keeps to itself.
const OWNERS: [(&str, &str); 3] = [
    ("rusqlite::", "store"),
    ("serenity::", "bot"),
    ("poise::", "bot"),
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        _ if path.file_stem().is_some_and(|name| name == "tests") => Vec::new(),
        Ok(entries) => entries
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect(),
        Err(_) => Some(path.with_extension("rs"))
            .filter(|file| file.exists())
            .into_iter()
            .collect(),
    }
}

#[test]
fn each_layer_uses_only_those_before_it() {
    for (index, (layer, barred)) in LAYERS.into_iter().enumerate() {
        let later = LAYERS[index + 1..]
            .iter()
            .map(|(later, _)| format!("crate::{later}"));
        let owned = OWNERS
            .into_iter()
            .filter(|&(_, owner)| owner != layer)
            .map(|(library, _)| library);
        let forbidden: Vec<_> = later
            .chain(
                owned
                    .chain(barred.iter().copied())
                    .chain(["crate::{"])
                    .map(String::from),
            )
            .collect();
        let files = sources(
            &Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("src")
                .join(layer),
        );
        assert!(!files.is_empty(), "{layer} has no source");
        for file in files {
            let source = fs::read_to_string(&file).unwrap();
            assert_eq!(
                forbidden.iter().find(|name| source.contains(*name)),
                None,
                "in {}",
                file.display()
            );
        }
    }
}
