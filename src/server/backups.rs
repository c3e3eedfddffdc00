//! The backups that the bot makes by itself, in `backups/` beside a SQLite database.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use crate::store::Database;
use crate::time::Day;

/// Pruning deletes only the files whose names start with this.
const PREFIX: &str = "garden-party-";
const UPGRADE: &str = "before-upgrade-";

#[derive(Clone)]
pub struct Backups {
    file: PathBuf,
    folder: PathBuf,
    keep: usize,
}

impl Backups {
    /// None if backups are turned off, or the database is not SQLite.
    pub fn of(database: &Database, keep: usize) -> Option<Self> {
        let Database::Sqlite(file) = database else { return None };
        (keep > 0).then(|| Self {
            file: file.clone(),
            folder: file.with_file_name("backups"),
            keep,
        })
    }

    /// Backs up before an upgrade. The start may yet fail, so nothing is pruned, and starting again replaces this
    /// one file.
    pub async fn before_a_migration(&self) {
        let database = Database::Sqlite(self.file.clone());
        // A process that still holds the database would go on to outdate the backup.
        let Ok(_claim) = database.claim() else { return };
        if let Ok(Some(schema)) = database.outdated_schema().await {
            let today = jiff::Timestamp::now().strftime("%F");
            self.make(&self.named(&format!("{UPGRADE}{today}-schema-{schema}"))).await;
        }
    }

    /// Makes the day's backup if it is missing, and says whether the day now has one.
    pub async fn for_the_day(&self, day: Day) -> bool {
        let to = self.named(&day.date().to_string());
        if to.exists() {
            return true;
        }
        let made = self.make(&to).await;
        if made && let Err(error) = self.prune(day.date()) {
            tracing::warn!(%error, "old backups could not be deleted");
        }
        made
    }

    fn named(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{PREFIX}{name}.db"))
    }

    /// Makes one backup. A failure is logged, and stops nothing else.
    async fn make(&self, to: &Path) -> bool {
        let made = self.write(to).await;
        match &made {
            Ok(()) => tracing::info!("the database is backed up to {}", to.display()),
            Err(error) => tracing::warn!(%error, "no backup could be made"),
        }
        made.is_ok()
    }

    async fn write(&self, to: &Path) -> Result<(), Box<dyn Error + Send + Sync>> {
        fs::create_dir_all(&self.folder)?;
        // Twice the database's size must be free, so that the backup cannot take the room that the next moves
        // need.
        if fs4::available_space(&self.folder)? < 2 * fs::metadata(&self.file)?.len() {
            return Err("the disk is nearly full".into());
        }
        Ok(Database::Sqlite(self.file.clone()).back_up(to).await?)
    }

    /// Deletes the oldest nightly backups beyond the number to keep. An upgrade's backup goes once a later nightly
    /// one has gone.
    fn prune(&self, today: Date) -> std::io::Result<()> {
        let mut nightly = Vec::new();
        let mut upgrades = Vec::new();
        for entry in fs::read_dir(&self.folder)? {
            let path = entry?.path();
            let name = path.file_name().and_then(|name| name.to_str()?.strip_prefix(PREFIX));
            let Some(name) = name else { continue };
            if name.contains(".db.partial") {
                fs::remove_file(&path)?;
            } else if let Some(date) = nightly_date(name).filter(|&date| date <= today) {
                nightly.push((date, path));
            } else if let Some(date) = upgrade_date(name) {
                upgrades.push((date, path));
            }
        }
        nightly.sort();
        nightly.truncate(nightly.len().saturating_sub(self.keep));
        upgrades.retain(|(date, _)| nightly.last().is_some_and(|(expired, _)| date < expired));
        nightly.iter().chain(&upgrades).try_for_each(|(_, old)| fs::remove_file(old))
    }
}

fn nightly_date(name: &str) -> Option<Date> {
    Date::strptime("%F.db", name).ok()
}

fn upgrade_date(name: &str) -> Option<Date> {
    name.strip_prefix(UPGRADE)?.get(.."2026-12-25".len())?.parse().ok()
}
