//! `/stats` and `/leaderboard` over a million results.

use std::time::{Duration, Instant};

use garden_party::internals::{Contest, Database, Day, GuildId, Store, UserId};

use crate::{percentile, report};

/// Server 1 has a tenth of them, from 2,000 players. The rest are 1,000 to a server, from 50 players.
const FILL: &str =
    "WITH RECURSIVE counted(n) AS (SELECT $1 UNION ALL SELECT n + 1 FROM counted WHERE n + 1 < $2)
    INSERT INTO records SELECT
      CASE WHEN n % 10 = 0 THEN 1 + n / 10 % 2000 ELSE 1 + n / 1000 % 50 END,
      CASE WHEN n % 10 = 0 THEN 1 ELSE 2 + n % 1000 END,
      n, 0, CASE n / 7 % 3 WHEN 0 THEN 'lcr' WHEN 1 THEN 'lapin' ELSE 'daily' END,
      20000 + n % 365, 'Someone', 1, 0, 1 + n % 4, 0, 0, n FROM counted";

async fn median<T>(query: impl AsyncFn() -> T) -> Duration {
    let mut times = Vec::new();
    for _ in 0..21 {
        let began = Instant::now();
        query().await;
        times.push(began.elapsed());
    }
    percentile(&times, 50)
}

pub async fn a_million() {
    let folder = tempfile::tempdir().unwrap();
    let database = Database::Sqlite(folder.path().join("records.db"));
    let store = Store::open(&database, Default::default()).await.unwrap();
    let mut connection = database.connect().await.unwrap();
    sqlx::query(FILL).bind(0_i64).bind(1_000_000_i64).execute(&mut connection).await.unwrap();

    let scan = sqlx::query("SELECT SUM(points) FROM records NOT INDEXED WHERE guild = 3");
    let began = Instant::now();
    scan.execute(&mut connection).await.unwrap();
    let scan = began.elapsed();
    let against_a_scan = |took: Duration| {
        format!("{took:.1?}, {:.0} times as fast as a scan", scan.div_duration_f64(took))
    };
    for (guild, results) in [(GuildId(3), "1,000"), (GuildId(1), "100,000")] {
        let stats = median(async || {
            assert!(store.stats(UserId(1), Some(guild), Day(20_365)).await.unwrap().lcr.games > 0)
        });
        report(&format!("/stats in a server with {results} results"), against_a_scan(stats.await));
        let leaders = median(async || {
            assert!(
                store
                    .leaders(guild, Contest::Daily, Day(0)..=Day(30_000), 10, Some(UserId(1)))
                    .await
                    .unwrap()
                    .standings
                    .len()
                    >= 10
            )
        });
        report(&format!("/leaderboard, all time, with {results}"), against_a_scan(leaders.await));
    }
}

/// The games of the oldest fixture, copied into other channels until there are 100,000.
pub async fn upgrading_many_games() {
    const COPY: &str = "WITH RECURSIVE counted(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < 100000)
        INSERT INTO game_tables SELECT n, guild, 100 + n, owner, day, status, due_at, version, format,
          json_set(state, '$.id', n, '$.place.channel', 100 + n)
        FROM counted JOIN (SELECT *, ROW_NUMBER() OVER () - 1 AS kind FROM game_tables WHERE day = 0) ON kind = n % 6";
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("old.db");
    std::fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/it/releases/0.1.0/saved.db"), &file)
        .unwrap();
    let database = Database::Sqlite(file);
    let mut connection = database.connect().await.unwrap();
    assert_eq!(sqlx::query(COPY).execute(&mut connection).await.unwrap().rows_affected(), 100_000);

    let began = Instant::now();
    Store::open(&database, Default::default()).await.unwrap();
    report("upgrading 100,000 games", format!("{:.1?}", began.elapsed()));
    let left = sqlx::query("SELECT id FROM game_tables WHERE format < 2 OR status = 2");
    assert!(left.fetch_optional(&mut connection).await.unwrap().is_none());
}
