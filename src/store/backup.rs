//! Backing up a SQLite database, and putting a backup in its place.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use sqlx::Connection;

use super::bot_state::MARK_RESTORED;
use super::{Database, OpenError};

/// The files that SQLite plays over a database when it opens it. Over any other database they do damage.
const LOGS: [&str; 2] = ["-wal", "-journal"];

/// Every file of one database, by the suffix of its name. The database itself comes last.
const FILES: [&str; 4] = [LOGS[0], LOGS[1], "-shm", ""];

/// The database that a restore replaces is kept under its own name, with this and a number after it.
pub const REPLACED: &str = ".replaced-";

impl Database {
    /// Writes a consistent copy of a SQLite database, which may be in use. It replaces `to`.
    pub async fn back_up(&self, to: &Path) -> Result<(), OpenError> {
        let refuse = |reason: String| Err(OpenError::Refused(reason));
        match self {
            Self::Postgres(_) => {
                return refuse("backup is for SQLite. Use pg_dump for PostgreSQL".into());
            }
            Self::Sqlite(path) if !path.exists() => {
                return refuse(format!("{self} does not exist. Check GARDEN_PARTY_DATABASE_URL"));
            }
            Self::Sqlite(_) => {}
        }
        // The backup has another name until it is whole, so that half a backup cannot pass for one even after a
        // kill.
        let partial = with_suffix(to, ".partial");
        discard(&partial);
        let mut connection = self.connect().await.map_err(self.at_fault())?;
        let copy = sqlx::query("VACUUM INTO $1").bind(partial.to_string_lossy().into_owned());
        if let Err(error) = copy.execute(&mut connection).await {
            discard(&partial);
            return refuse(format!("cannot write {}: {error}", to.display()));
        }
        connection.close().await.map_err(self.at_fault())?;
        // The file that this replaces may have been opened, and have left logs of its own.
        LOGS.iter().for_each(|suffix| drop(fs::remove_file(with_suffix(to, suffix))));
        rename_durably(&partial, to).map_err(unusable(to))
    }

    /// Puts a backup in the database's place. Returns where the replaced database was moved to, if there was one.
    pub async fn restore(&self, backup: &Path) -> Result<Option<PathBuf>, OpenError> {
        let Self::Sqlite(path) = self else {
            return Err(OpenError::Refused(
                "restore is for SQLite. Use pg_restore for PostgreSQL".into(),
            ));
        };
        let _claim = self.claim()?;
        // A copy of the backup is checked, so that the backup itself is never opened for writing.
        let incoming = with_suffix(path, ".restoring");
        discard(&incoming);
        let ready = async {
            check_a_copy(backup, &incoming).await?;
            self.fold_log().await
        };
        ready.await.inspect_err(|_| discard(&incoming))?;

        let replaced = (1..)
            .map(|number| with_suffix(path, &format!("{REPLACED}{number}")))
            .find(|name| FILES.iter().all(|suffix| !with_suffix(name, suffix).exists()));
        let replaced = replaced.unwrap_or_default();
        let had_one = path.exists();
        // A log that could not be folded goes with its database, or SQLite would play it over the backup.
        for suffix in FILES {
            match set_aside(&with_suffix(path, suffix), &with_suffix(&replaced, suffix)) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => {
                    return Err(unusable(path)(error));
                }
                _ => {}
            }
        }
        rename_durably(&incoming, path).map_err(unusable(path))?;
        Ok(had_one.then_some(replaced))
    }

    /// Makes the database one whole file, unless it is too damaged to open.
    async fn fold_log(&self) -> Result<(), OpenError> {
        if self.is_missing() {
            return Ok(());
        }
        match self.number("PRAGMA wal_checkpoint(TRUNCATE)").await {
            Ok(0) | Err(_) => Ok(()),
            Ok(_busy) => Err(OpenError::Refused(format!(
                "another program is reading {self}, so nothing was changed. Close it first"
            ))),
        }
    }
}

async fn check_a_copy(backup: &Path, copy: &Path) -> Result<(), OpenError> {
    let refuse = |why: &str| {
        OpenError::Refused(format!("{} {why}, so nothing was changed", backup.display()))
    };
    let copying = || {
        copy_bytes(backup, copy)?;
        // A file that was copied or set aside after a kill is whole only with its logs.
        let mut logs = LOGS.iter().filter(|suffix| with_suffix(backup, suffix).exists());
        logs.try_for_each(|log| copy_bytes(&with_suffix(backup, log), &with_suffix(copy, log)))
    };
    copying().map_err(|error| refuse(&format!("cannot be copied ({error})")))?;
    let copy = Database::Sqlite(copy.into());
    copy.check_for_damage().await.map_err(|_| refuse("is cut short, damaged or not a database"))?;
    match copy.inspect().await {
        Ok(Some(_)) => {
            if copy.has_table("bot_state").await? {
                copy.number(MARK_RESTORED).await?;
            }
            copy.fold_log().await
        }
        Err(OpenError::Newer(_)) => Err(refuse("was written by a newer release of garden-party")),
        Ok(None) | Err(_) => Err(refuse("is not a garden-party database")),
    }
}

/// Not `fs::copy`, which would keep a read-only backup's permissions.
fn copy_bytes(from: &Path, to: &Path) -> io::Result<()> {
    io::copy(&mut fs::File::open(from)?, &mut fs::File::create(to)?).map(drop)
}

/// Renames a file, and dates it today, since its expiry is counted from that date.
fn set_aside(from: &Path, to: &Path) -> io::Result<()> {
    fs::File::options().write(true).open(from)?.set_modified(SystemTime::now())?;
    fs::rename(from, to)
}

/// Renames a file so that a power cut can undo neither its content nor its new name.
fn rename_durably(from: &Path, to: &Path) -> io::Result<()> {
    fs::File::options().write(true).open(from)?.sync_all()?;
    fs::rename(from, to)?;
    sync_folder_of(to)
}

/// A file's name is kept in its folder, which only Unix lets a program sync.
pub(super) fn sync_folder_of(file: &Path) -> io::Result<()> {
    match std::path::absolute(file)?.parent() {
        Some(folder) if cfg!(unix) => fs::File::open(folder)?.sync_all(),
        _ => Ok(()),
    }
}

fn discard(database: &Path) {
    for suffix in FILES {
        let _ = fs::remove_file(with_suffix(database, suffix));
    }
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn unusable(path: &Path) -> impl Fn(io::Error) -> OpenError {
    move |error| OpenError::Refused(format!("cannot write {}: {error}", path.display()))
}
