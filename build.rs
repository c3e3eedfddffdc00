//! Lists the files in `locales/`, so that a new language is one file.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=locales");
    // `sqlx::migrate!` cannot tell Cargo that a new file matters.
    println!("cargo::rerun-if-changed=migrations");
    let mut tags = Vec::new();
    for entry in fs::read_dir("locales")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        tags.extend(name.strip_suffix(".ftl").map(str::to_owned));
    }
    // English comes first: it is the fallback.
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));

    let mut list = String::from("&[");
    for tag in tags {
        let file = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/locales/{tag}.ftl")"#);
        write!(list, "({tag:?}, include_str!({file})),")?;
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("locales.rs"), list + "]")?;
    Ok(())
}
