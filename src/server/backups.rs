//! The backups that the bot makes by itself, in `backups/` beside a SQLite database, and when each copy expires.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{fs, io};

use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::store::{Database, REPLACED};
use crate::time::Day;

const UPGRADE: &str = "before-upgrade-";

/// With backups turned off, a database that a restore replaced is kept for this many days.
const DAYS_KEPT_WITHOUT_BACKUPS: i32 = 7;

type BackupError = Box<dyn Error + Send + Sync>;

#[derive(Clone)]
pub struct Backups {
    file: PathBuf,
    folder: PathBuf,
    /// How many nightly backups to keep. With 0, none is made.
    keep: usize,
}

/// A file that holds the database as it was on some day.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Snapshot {
    date: Date,
    kind: Kind,
    path: PathBuf,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Nightly,
    BeforeUpgrade,
    /// The database that a restore replaced, or one of its logs.
    Replaced,
    /// A backup that a kill cut short.
    Partial,
}

impl Backups {
    /// None if the database is not SQLite.
    pub fn of(database: &Database, keep: usize) -> Option<Self> {
        let Database::Sqlite(file) = database else { return None };
        Some(Self { file: file.clone(), folder: file.with_file_name("backups"), keep })
    }

    /// Backs up before an upgrade. The start may yet fail, so nothing is pruned, and starting again replaces this
    /// one file.
    pub async fn before_a_migration(&self) -> Result<(), BackupError> {
        let database = Database::Sqlite(self.file.clone());
        // A process that still holds the database would go on to outdate the backup. Opening it will say so.
        let Ok(_claim) = database.claim() else { return Ok(()) };
        match database.outdated_schema().await {
            Ok(Some(schema)) if self.keep > 0 => {
                let today = jiff::Timestamp::now().strftime("%F");
                self.make(&self.named(&format!("{UPGRADE}{today}-schema-{schema}"))).await
            }
            Ok(_) | Err(_) => Ok(()),
        }
    }

    /// Makes the day's backup if it is missing, and deletes the copies that have then expired.
    pub async fn for_the_day(&self, day: Day) -> Result<(), BackupError> {
        let to = self.named(&day.date().to_string());
        if self.keep > 0 && !to.exists() {
            self.make(&to).await?;
        }
        if let Err(error) = self.prune(day) {
            tracing::warn!(%error, "old backups could not be deleted");
        }
        Ok(())
    }

    /// Lets only their owner read the database, its side files and its copies. New files need no such care, as the
    /// process's umask covers them.
    #[cfg(unix)]
    pub fn make_private(&self) -> io::Result<()> {
        use std::os::unix::fs::PermissionsExt;

        let mut ours = files_in(&self.file.with_file_name("."))?;
        ours.retain(|path| name_of(path).starts_with(&name_of(&self.file)));
        ours.extend(self.snapshots()?.into_iter().map(|snapshot| snapshot.path));
        for path in ours {
            let mode = fs::metadata(&path)?.permissions().mode();
            fs::set_permissions(&path, fs::Permissions::from_mode(mode & 0o700))?;
        }
        Ok(())
    }

    /// A backup is named after its database, with the `label` before the extension.
    fn named(&self, label: &str) -> PathBuf {
        let (prefix, suffix) = self.around_the_label();
        self.folder.join(format!("{prefix}{label}{suffix}"))
    }

    fn around_the_label(&self) -> (String, String) {
        let stem = self.file.file_stem().unwrap_or_default().to_string_lossy();
        (format!("{stem}-"), name_of(&self.file).split_off(stem.len()))
    }

    async fn make(&self, to: &Path) -> Result<(), BackupError> {
        fs::create_dir_all(&self.folder)?;
        self.make_room()?;
        Database::Sqlite(self.file.clone()).back_up(to).await?;
        tracing::info!("the database is backed up to {}", to.display());
        Ok(())
    }

    /// Deletes the oldest backups, but never the last, until twice the database's size is free. With less, a backup
    /// could take the room that the next moves need.
    fn make_room(&self) -> Result<(), BackupError> {
        let mut backups = self.snapshots()?;
        backups.retain(|snapshot| matches!(snapshot.kind, Kind::Nightly | Kind::BeforeUpgrade));
        backups.pop();
        let mut spare = backups.into_iter();
        while fs4::available_space(&self.folder)? < 2 * fs::metadata(&self.file)?.len() {
            let oldest = spare.next().ok_or("the disk is nearly full")?.path;
            fs::remove_file(&oldest)?;
            tracing::warn!("the disk is nearly full, so {} is deleted", oldest.display());
        }
        Ok(())
    }

    /// Deletes the oldest nightly backups beyond the number to keep, and any other copy that is older than one of
    /// those.
    fn prune(&self, today: Day) -> io::Result<()> {
        let snapshots = self.snapshots()?;
        let nightly =
            snapshots.iter().filter(|it| it.kind == Kind::Nightly && it.date <= today.date());
        let expired = match self.keep {
            0 => Some(today.earlier_by(DAYS_KEPT_WITHOUT_BACKUPS).date()),
            keep => nightly.rev().nth(keep).map(|snapshot| snapshot.date),
        };
        let has_expired = |snapshot: &&Snapshot| match snapshot.kind {
            Kind::Nightly => self.keep > 0 && Some(snapshot.date) <= expired,
            Kind::BeforeUpgrade | Kind::Replaced => Some(snapshot.date) < expired,
            Kind::Partial => true,
        };
        snapshots.iter().filter(has_expired).try_for_each(|old| fs::remove_file(&old.path))
    }

    /// The copies that the bot has made of this database, oldest first.
    fn snapshots(&self) -> io::Result<Vec<Snapshot>> {
        let backups = files_in(&self.folder)?.into_iter();
        let mut snapshots = Vec::from_iter(backups.filter_map(|path| self.as_a_backup(path)));
        let replaced = name_of(&self.file) + REPLACED;
        for path in files_in(&self.file.with_file_name("."))? {
            if name_of(&path).starts_with(&replaced) {
                let written = jiff::Timestamp::try_from(fs::metadata(&path)?.modified()?);
                let date = TimeZone::UTC.to_datetime(written.unwrap_or_default()).date();
                snapshots.push(Snapshot { date, kind: Kind::Replaced, path });
            }
        }
        snapshots.sort();
        Ok(snapshots)
    }

    /// None for another database's backup, or a file of the operator's own.
    fn as_a_backup(&self, path: PathBuf) -> Option<Snapshot> {
        let (prefix, suffix) = self.around_the_label();
        let name = name_of(&path);
        let partial = name.split_once(".partial").map(|(whole, _)| whole);
        let label = partial.unwrap_or(&name).strip_prefix(&prefix)?.strip_suffix(&suffix)?;
        let (kind, date) = match label.strip_prefix(UPGRADE) {
            Some(rest) => (Kind::BeforeUpgrade, rest.get(.."2026-12-25".len())?),
            None => (Kind::Nightly, label),
        };
        let kind = if partial.is_some() { Kind::Partial } else { kind };
        Some(Snapshot { date: Date::strptime("%F", date).ok()?, kind, path })
    }
}

/// Empty if there is no such folder.
fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let mut paths =
        folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.is_file());
    Ok(paths)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
