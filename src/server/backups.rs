//! The backups that the bot makes by itself, in `backups/` beside a SQLite database.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use crate::store::Database;
use crate::time::Day;

/// Only files named so are ever deleted.
const PREFIX: &str = "garden-party-";

#[derive(Clone)]
pub struct Backups {
    file: PathBuf,
    folder: PathBuf,
    keep: usize,
}

impl Backups {
    /// None if there are to be none.
    pub fn of(database: &Database, keep: usize) -> Option<Self> {
        let Database::Sqlite(file) = database else { return None };
        (keep > 0).then(|| Self {
            file: file.clone(),
            folder: file.with_file_name("backups"),
            keep,
        })
    }

    pub async fn before_a_migration(&self) {
        if let Ok(true) = Database::Sqlite(self.file.clone()).is_outdated().await {
            self.make(&format!(
                "before-upgrade-{}",
                jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S")
            ))
            .await;
        }
    }

    /// Says whether the day has its backup.
    pub async fn for_the_day(&self, day: Day) -> bool {
        self.make(&day.date().to_string()).await
    }

    /// A backup that fails costs only itself.
    async fn make(&self, name: &str) -> bool {
        let to = self.folder.join(format!("{PREFIX}{name}.db"));
        if to.exists() {
            return true;
        }
        let made = self.write(&to).await;
        match &made {
            Ok(()) => tracing::info!("the database is backed up to {}", to.display()),
            Err(error) => tracing::warn!(%error, "no backup could be made"),
        }
        made.is_ok()
    }

    async fn write(&self, to: &Path) -> Result<(), Box<dyn Error + Send + Sync>> {
        fs::create_dir_all(&self.folder)?;
        // Twice its size, so that the backup cannot take the room that the next moves need.
        if fs4::available_space(&self.folder)? < 2 * fs::metadata(&self.file)?.len() {
            return Err("the disk is nearly full".into());
        }
        Database::Sqlite(self.file.clone()).back_up(to).await?;
        Ok(self.prune()?)
    }

    fn prune(&self) -> std::io::Result<()> {
        let mut backups = Vec::new();
        for entry in fs::read_dir(&self.folder)? {
            let entry = entry?;
            match entry.file_name().to_str().filter(|name| name.starts_with(PREFIX)) {
                Some(name) if name.ends_with(".db") => {
                    backups.push((entry.metadata()?.modified()?, entry.path()))
                }
                Some(name) if name.contains(".db.partial") => fs::remove_file(entry.path())?,
                _ => {}
            }
        }
        backups.sort();
        backups.iter().rev().skip(self.keep).try_for_each(|(_, old)| fs::remove_file(old))
    }
}
