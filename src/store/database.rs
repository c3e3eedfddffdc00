//! Where the data lives: reaching it, claiming it and migrating it.

use std::fs::{File, TryLockError};
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;
use std::{fmt, io};

use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{AnyConnection, AnyPool, ConnectOptions, Connection};

use super::error::explain;
use super::upgrade::upgrade;
use crate::errors::{full_path, permission_cure};

pub(super) static MIGRATOR: Migrator = sqlx::migrate!();

/// `FULL` syncs each commit, so that not even a power cut loses a move that was answered.
/// What is deleted is overwritten. Each connection caches 1 MiB, since the OS caches the file too.
const SQLITE_SETTINGS: &str = "PRAGMA busy_timeout = 1000; PRAGMA synchronous = FULL;
    PRAGMA secure_delete = ON; PRAGMA cache_size = -1024";

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

/// Where the database is. It displays without its password.
#[derive(Clone, PartialEq, Eq)]
pub enum Database {
    Sqlite(PathBuf),
    Postgres(reqwest::Url),
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(
        "another garden-party is already using {0}. Stop it first; only PostgreSQL can be shared"
    )]
    InUse(String),
    #[error(
        "{0} was written by a newer release of garden-party, and is left untouched. \
         Upgrade, or restore a backup made by this release"
    )]
    Newer(String),
    #[error(
        "{0} has another program's migrations in _sqlx_migrations, and is left untouched. \
         Give the bot a database of its own, in GARDEN_PARTY_DATABASE_URL"
    )]
    Foreign(String),
    #[error(
        "cannot open {0}: {1}. Check GARDEN_PARTY_DATABASE_URL, and that its folder exists and is writable"
    )]
    File(String, io::Error),
    #[error("cannot open {0}: {1}. {cure}", cure = permission_cure())]
    Denied(String, io::Error),
    #[error("cannot use {database}: {reason}. Check GARDEN_PARTY_DATABASE_URL", database = .0, reason = explain(.1))]
    Sql(String, sqlx::Error),
    #[error("{0}")]
    Refused(String),
}

impl OpenError {
    /// Whether the database server may simply not be up yet.
    pub fn may_pass(&self) -> bool {
        match self {
            Self::Sql(_, sqlx::Error::Io(_) | sqlx::Error::PoolTimedOut) => true,
            Self::Sql(_, sqlx::Error::Database(error)) => {
                error.code().is_some_and(|code| code == "57P03")
            }
            _ => false,
        }
    }
}

impl FromStr for Database {
    type Err = &'static str;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        match url.split_once(':') {
            Some(("sqlite", rest)) => {
                let rest = rest.strip_prefix("//").unwrap_or(rest);
                match rest.strip_suffix("?mode=rwc").unwrap_or(rest) {
                    "" | ":memory:" => Err("name a file, as in sqlite://garden-party.db"),
                    path if path.contains('?') => Err("a sqlite:// address takes no options"),
                    path => Ok(Self::Sqlite(path.into())),
                }
            }
            Some(("postgres" | "postgresql", rest)) => {
                // An unencoded / # or ? ends the host early, and the rest of the password would pass for a path.
                let rest = rest.trim_start_matches('/');
                let (authority, tail) =
                    rest.split_at(rest.find(['/', '?', '#']).unwrap_or(rest.len()));
                let is_cut_short = tail.contains(['@', '#'])
                    || (authority.ends_with(':') && !authority.contains('@'));
                let url = url.parse().ok().filter(|_| !is_cut_short);
                url.map(Self::Postgres).ok_or(
                    "write it as postgres://user:password@host/database, and percent-encode any / ? # or @ \
                     in the password, as %2F %3F %23 and %40",
                )
            }
            _ => Err("it must start with sqlite:// or postgres://"),
        }
    }
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => write!(f, "the database {}", full_path(path)),
            Self::Postgres(url) => {
                let host = url.host_str().unwrap_or_default();
                write!(f, "the database postgres://{host}{}", url.path())
            }
        }
    }
}

impl Database {
    fn options(&self) -> sqlx::Result<AnyConnectOptions> {
        sqlx::any::install_default_drivers();
        let url = match self {
            Self::Postgres(url) => url.to_string(),
            Self::Sqlite(path) => {
                let file = reqwest::Url::from_file_path(std::path::absolute(path)?);
                let file = file.map_err(|()| io::Error::from(io::ErrorKind::InvalidFilename))?;
                format!("sqlite://{}?mode=rwc", file.path())
            }
        };
        Ok(url.parse::<AnyConnectOptions>()?.disable_statement_logging())
    }

    pub async fn connect(&self) -> sqlx::Result<AnyConnection> {
        let options = self.options()?;
        let connecting = tokio::time::timeout(CONNECT_TIMEOUT, options.connect());
        let mut connection = connecting.await.or(Err(sqlx::Error::PoolTimedOut))??;
        set_up(&mut connection).await?;
        Ok(connection)
    }

    pub(super) fn pool(&self, connections: u32) -> Result<AnyPool, OpenError> {
        let remote = matches!(self, Self::Postgres(_));
        let pool = AnyPoolOptions::new()
            .max_connections(connections)
            .acquire_timeout(CONNECT_TIMEOUT)
            .test_before_acquire(remote)
            .after_connect(|connection, _| Box::pin(set_up(connection)));
        Ok(pool.connect_lazy_with(self.options().map_err(self.at_fault())?))
    }

    pub(super) fn at_fault(&self) -> impl Fn(sqlx::Error) -> OpenError {
        move |error| OpenError::Sql(self.to_string(), error)
    }

    /// Locks a file beside a SQLite database. The OS lets go of it however the process ends.
    pub fn claim(&self) -> Result<Option<File>, OpenError> {
        let Self::Sqlite(path) = self else {
            return Ok(None);
        };
        let mut lock = path.canonicalize().unwrap_or_else(|_| path.clone()).into_os_string();
        lock.push("-lock");
        let unusable = |error: io::Error| match error.kind() {
            io::ErrorKind::PermissionDenied => OpenError::Denied(self.to_string(), error),
            _ => OpenError::File(self.to_string(), error),
        };
        let file = File::create(lock).map_err(unusable)?;
        match file.try_lock() {
            // SQLite would open another user's file read-only, and fail only at the first move. No connection
            // may be open here, since closing any handle on a file drops the process's SQLite locks on it.
            Ok(()) if path.exists() => {
                File::options().write(true).open(path).map(|_| Some(file)).map_err(unusable)
            }
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Err(OpenError::InUse(self.to_string())),
            Err(TryLockError::Error(error)) => Err(unusable(error)),
        }
    }

    pub(super) async fn migrate(&self) -> Result<(), OpenError> {
        // sqlx would take another program's migrations for a newer release's.
        self.migrations_run().await?;
        let mut connection = self.connect().await.map_err(self.at_fault())?;
        match MIGRATOR.run_direct(None, &mut connection, false).await {
            Ok(()) => {}
            Err(MigrateError::VersionMissing(_)) => return Err(OpenError::Newer(self.to_string())),
            Err(error) => return Err(self.at_fault()(error.into())),
        }
        upgrade(&mut connection).await.map_err(self.at_fault())?;
        if let Self::Sqlite(_) = self {
            let wal = sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(&mut connection);
            wal.await.map_err(self.at_fault())?;
        }
        connection.close().await.map_err(self.at_fault())
    }
}

async fn set_up(connection: &mut AnyConnection) -> sqlx::Result<()> {
    if connection.backend_name() == "SQLite" {
        sqlx::raw_sql(SQLITE_SETTINGS).execute(connection).await?;
    }
    Ok(())
}
