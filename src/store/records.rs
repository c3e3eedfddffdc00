//! `records`: results, and the two questions asked of them.

use std::cmp::Reverse;
use std::time::Duration;

use super::Store;
use super::StoreError;
use super::sql::{Id, Query};
use crate::ids::{GuildId, TableId, Turn, UserId};
use crate::table::record::{Contest, Record, Standing, Stats, Streak, Tally};
use crate::table::{Name, Person};
use crate::time::Day;

const TOP: usize = 10;

const TALLIES: &str =
    "SELECT contest, COUNT(*), CAST(SUM(won) AS BIGINT), CAST(SUM(perfect) AS BIGINT),
      CAST(SUM(points) AS BIGINT), CAST(SUM(chance) AS BIGINT)
    FROM records WHERE player = $1 AND guild = $2 GROUP BY contest";

const STANDINGS: &str =
    "SELECT player, CAST(SUM(points) AS BIGINT), CAST(SUM(setback) AS BIGINT) / COUNT(*),
      CAST(SUM(milliseconds) AS BIGINT)
    FROM records WHERE guild = $1 AND contest = $2 AND day >= $3 AND (points > 0 OR setback > 0)
    GROUP BY player";

fn word(contest: Contest) -> &'static str {
    match contest {
        Contest::Lcr => "lcr",
        Contest::Lapin => "lapin",
        Contest::Daily => "daily",
    }
}

pub fn insert(table: TableId, first_turn: Turn, record: &Record) -> Query<'static> {
    sqlx::query(
        "INSERT INTO records (player, guild, table_id, first_turn, contest, day, name,
           won, perfect, points, chance, setback, milliseconds)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13) ON CONFLICT DO NOTHING",
    )
    .bind(record.player.id.sql())
    .bind(record.guild.sql())
    .bind(table.sql())
    .bind(first_turn.sql())
    .bind(word(record.contest))
    .bind(i64::from(record.day.0))
    .bind(record.player.name.as_str())
    .bind(i64::from(record.won))
    .bind(i64::from(record.perfect))
    .bind(record.points)
    .bind(record.chance)
    .bind(record.setback)
    .bind(record.time.as_millis() as i64)
}

impl Store {
    /// The streak is left out for someone who has played no daily in this server.
    pub async fn stats(
        &self,
        player: UserId,
        guild: Option<GuildId>,
        today: Day,
    ) -> Result<Stats, StoreError> {
        let query = sqlx::query_as(TALLIES).bind(player.sql()).bind(guild.sql());
        let rows: Vec<(String, i64, i64, i64, i64, i64)> =
            self.run(query.fetch_all(&self.pool)).await?;
        let tally = |contest| {
            let row = rows.iter().find(|row| row.0 == word(contest));
            row.map_or_else(Tally::default, |&(_, games, won, perfect, points, chance)| Tally {
                games,
                won,
                perfect,
                points,
                chance,
            })
        };
        let daily = tally(Contest::Daily);
        Ok(Stats {
            lcr: tally(Contest::Lcr),
            lapin: tally(Contest::Lapin),
            daily,
            streak: match daily.games {
                0 => Streak::default(),
                _ => self.streak(player, today).await?,
            },
        })
    }

    pub async fn streak(&self, player: UserId, today: Day) -> Result<Streak, StoreError> {
        let query = sqlx::query_as(
            "SELECT day, won FROM records
             WHERE player = $1 AND guild = 0 AND contest = 'daily' AND day <= $2 ORDER BY day",
        );
        let query = query.bind(player.sql()).bind(i64::from(today.0));
        let runs: Vec<(i64, i64)> = self.run(query.fetch_all(&self.pool)).await?;
        let runs = runs.into_iter().map(|(day, won)| (Day(day as i32), won > 0));
        Ok(Streak::of(runs, today))
    }

    /// The top ten since a day, and then the caller if they are further down.
    pub async fn leaderboard(
        &self,
        guild: GuildId,
        contest: Contest,
        since: Day,
        caller: UserId,
    ) -> Result<Vec<Standing>, StoreError> {
        let query = sqlx::query_as(STANDINGS).bind(guild.sql()).bind(word(contest));
        let query = query.bind(i64::from(since.0));
        let mut rows: Vec<(i64, i64, i64, i64)> = self.run(query.fetch_all(&self.pool)).await?;
        let merit = |&(_, points, setback, milliseconds): &(i64, i64, i64, i64)| {
            (Reverse(points), if points == 0 { setback } else { 0 }, milliseconds)
        };
        rows.sort_unstable_by_key(|row| (merit(row), row.0));

        let mut standings = Vec::new();
        for (index, row @ &(player, points, _, milliseconds)) in rows.iter().enumerate() {
            let id = UserId::from_sql(player);
            if index < TOP || id == caller {
                let name = self.latest_name(id, guild, contest).await?;
                standings.push(Standing {
                    place: 1 + rows.partition_point(|other| merit(other) < merit(row)),
                    player: Person { id, name },
                    points,
                    time: Duration::from_millis(milliseconds.cast_unsigned()),
                });
            }
        }
        Ok(standings)
    }

    async fn latest_name(
        &self,
        player: UserId,
        guild: GuildId,
        contest: Contest,
    ) -> Result<Name, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT name FROM records WHERE player = $1 AND guild = $2 AND contest = $3
             ORDER BY day DESC LIMIT 1",
        );
        let query = query.bind(player.sql()).bind(guild.sql()).bind(word(contest));
        let name: Option<String> = self.run(query.fetch_optional(&self.pool)).await?;
        Ok(Name::first_of(name.as_deref()))
    }

    pub(super) async fn delete_records_of(&self, player: UserId) -> Result<(), StoreError> {
        let query = sqlx::query("DELETE FROM records WHERE player = $1").bind(player.sql());
        self.run(query.execute(&self.pool)).await.map(drop)
    }

    pub(super) async fn delete_records_in(&self, guild: GuildId) -> Result<(), StoreError> {
        let sql = "DELETE FROM records WHERE guild = $1 AND player IN
                   (SELECT player FROM records WHERE guild = $1 LIMIT $2)";
        self.sweep(sql, guild.sql()).await
    }

    /// How SQLite means to answer `/stats` and `/leaderboard`.
    #[cfg(feature = "internals")]
    pub async fn query_plans(&self) -> Result<Vec<String>, StoreError> {
        let mut steps = Vec::new();
        for sql in [TALLIES, STANDINGS] {
            let explain = sqlx::AssertSqlSafe(format!("EXPLAIN QUERY PLAN {sql}"));
            let query = sqlx::query(explain).bind(1_i64).bind(1_i64).bind(1_i64);
            let plan = query.fetch_one(&self.pool).await?;
            steps.push(sqlx::Row::try_get(&plan, "detail")?);
        }
        Ok(steps)
    }
}
