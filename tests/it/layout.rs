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
        for import in code(&path).split("crate::").skip(1) {
            let import = import.split([';', '(']).next().unwrap();
            let names: Vec<&str> = match import.strip_prefix('{') {
                Some(list) => list.split([',', '}']).map(str::trim).collect(),
                None => import.split(':').take(1).collect(),
            };
            assert!(
                !names.iter().any(|name| LAYERS[..rank].contains(name)),
                "{module} imports {import}"
            );
        }
    }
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
