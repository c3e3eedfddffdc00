//! The layers of docs/architecture.md hold.

use std::path::Path;

/// Highest first. A module may import only those after it.
const LAYERS: [&str; 20] = [
    "cli",
    "server",
    "config",
    "terminal",
    "discord",
    "app",
    "live",
    "view",
    "store",
    "table",
    "lcr",
    "lapin",
    "shards",
    "retry",
    "errors",
    "metrics",
    "ids",
    "time",
    "language",
    "normalize",
];

/// The code of a module and all under it, without its comments.
fn code(path: &Path) -> String {
    if path.is_dir() {
        return path.read_dir().unwrap().map(|entry| code(&entry.unwrap().path())).collect();
    }
    let text = std::fs::read_to_string(path.with_extension("rs")).unwrap();
    text.lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .flat_map(|line| [line, "\n"])
        .collect()
}

/// The top-level modules that the code reaches through `crate::`.
fn imports(code: &str) -> Vec<&str> {
    let mut paths = Vec::new();
    for rest in code.split("crate::").skip(1) {
        if !rest.starts_with('{') {
            paths.push(rest);
            continue;
        }
        let mut depth = 0;
        for (at, character) in rest.char_indices() {
            depth += i32::from(character == '{') - i32::from(character == '}');
            match (depth, character) {
                (0, _) => break,
                (1, '{' | ',') => paths.push(rest[at + 1..].trim_start()),
                _ => {}
            }
        }
    }
    let ends_a_name = |character: char| !character.is_alphanumeric() && character != '_';
    paths.into_iter().filter_map(|path| path.split(ends_a_name).next()).collect()
}

fn source() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src"))
}

#[test]
fn every_module_has_a_layer_and_imports_point_down() {
    for entry in source().read_dir().unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if ["lib", "main"].contains(&module) {
            continue;
        }
        let rank = LAYERS
            .iter()
            .position(|layer| *layer == module)
            .unwrap_or_else(|| panic!("{module} has no layer"));
        for import in imports(&code(&path)) {
            assert!(!LAYERS[..rank].contains(&import), "{module} imports {import}");
        }
    }
}

#[test]
fn imports_are_found_however_they_are_grouped() {
    let code =
        "use crate::{discord::Data, table::{Table, lcr::Timer},\n app};\n crate::view::f(a, b)";
    assert_eq!(imports(code), ["discord", "table", "app", "view"]);
}

#[test]
fn only_discord_uses_serenity_and_poise_and_only_the_store_has_sql() {
    for (library, owner) in [("serenity::", "discord"), ("poise::", "discord"), ("sqlx::", "store")]
    {
        let users: Vec<&str> = LAYERS
            .into_iter()
            .filter(|layer| code(&source().join(layer)).contains(library))
            .collect();
        assert_eq!(users, [owner], "{library}");
    }
}
