//! What tests of every kind share.

use proptest::test_runner::{Config, RngSeed};
use sqlx::Connection;

use garden_party::internals::Database;

/// The garden of the worked example, and a route that scores 60.0 on it.
pub const EXAMPLE: &str = "6x5-dbcccebccdbbee";
pub const EXAMPLE_ROUTE: &str = r"1 2 \, 6 2 \";

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

#[track_caller]
pub fn assert_says(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

/// A database of a test's own: a SQLite file, or a new one on the server in `TEST_POSTGRES_URL`.
pub struct Scratch {
    pub folder: tempfile::TempDir,
    pub url: String,
}

impl Scratch {
    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite://{}", folder.path().join("garden-party.db").display());
        Self { folder, url }
    }

    pub async fn postgres() -> Self {
        let server = std::env::var("TEST_POSTGRES_URL")
            .expect("TEST_POSTGRES_URL names a PostgreSQL server");
        let name = format!("garden_{}", rand::random::<u64>());
        let mut scratch = Self { url: server, ..Self::sqlite() };
        scratch.execute(&format!("CREATE DATABASE {name}")).await;
        let mut url: reqwest::Url = scratch.url.parse().unwrap();
        url.set_path(&name);
        scratch.url = url.into();
        scratch
    }

    pub fn database(&self) -> Database {
        self.url.parse().unwrap()
    }

    pub async fn execute(&self, sql: &str) {
        let mut connection = self.database().connect().await.unwrap();
        sqlx::raw_sql(sqlx::AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
        connection.close().await.unwrap();
    }

    /// `rows` is what follows `SELECT COUNT(*) FROM`.
    pub async fn count(&self, rows: &str) -> i64 {
        let mut connection = self.database().connect().await.unwrap();
        let query = sqlx::query_scalar(sqlx::AssertSqlSafe(format!("SELECT COUNT(*) FROM {rows}")));
        let count = query.fetch_one(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        count
    }
}
