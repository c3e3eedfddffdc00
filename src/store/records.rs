//! `records`: results, and the statistics, streaks and rankings that are worked out from them.

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;
use std::time::Duration;

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AnyPool, Row};

use super::sql::{Id, Query, id};
use super::{Store, StoreError, daily_posts};
use crate::ids::{GuildId, TableId, Turn, UserId};
use crate::table::record::{
    Contest, Experience, Leaders, Merit, Period, Record, Results, Setback, Standing, Stats, Tally,
};
use crate::table::streak::{Holder, Streak};
use crate::table::{Name, Person};
use crate::time::Day;

pub const TALLIES: &str = "SELECT contest, COUNT(*) AS games, CAST(SUM(won) AS BIGINT) AS won,
      CAST(SUM(perfect) AS BIGINT) AS perfect, CAST(SUM(points) AS BIGINT) AS points,
      CAST(SUM(chance) AS BIGINT) AS chance
    FROM records WHERE player = $1 AND guild = $2 GROUP BY contest";

pub const STANDINGS: &str =
    "SELECT player, CAST(SUM(points) AS BIGINT) AS points, CAST(SUM(setback) AS BIGINT) / COUNT(*) AS setback,
      CAST(SUM(milliseconds) AS BIGINT) AS milliseconds
    FROM records WHERE guild = $1 AND contest = $2 AND day >= $3 AND day <= $4 AND (points > 0 OR setback > 0)
    GROUP BY player";

/// A day that has several results has its best last. The `standings` index lacks `won`; if it held every column
/// that is named here, SQLite would prefer it to the primary key, and read all the server's players.
pub const RESULTS: &str = "SELECT day, points, setback, milliseconds FROM records
    WHERE player = $1 AND guild = $2 AND contest = $3 AND day >= $4 ORDER BY won, points";

fn read_merit(row: &AnyRow) -> sqlx::Result<Merit> {
    Ok(Merit {
        points: row.try_get("points")?,
        setback: row.try_get::<i64, _>("setback")?.into(),
        time: Duration::from_millis(row.try_get::<i64, _>("milliseconds")?.cast_unsigned()),
    })
}

fn read_tally(row: &AnyRow) -> sqlx::Result<Tally> {
    Ok(Tally {
        games: row.try_get("games")?,
        won: row.try_get("won")?,
        perfect: row.try_get("perfect")?,
        points: row.try_get("points")?,
        chance: row.try_get("chance")?,
    })
}

/// A player's place in a ranking. Equal results share a place.
fn place(ranking: &[(UserId, Merit)], merit: Merit) -> usize {
    1 + ranking.partition_point(|(_, other)| other.order() < merit.order())
}

/// Saves a result. Also brings the player's name up to date in that server, and marks the server's daily post as
/// outdated.
pub async fn save(
    connection: &mut AnyConnection,
    table: TableId,
    first_turn: Turn,
    record: &Record,
) -> sqlx::Result<()> {
    let rename =
        sqlx::query("UPDATE records SET name = $3 WHERE player = $1 AND guild = $2 AND name <> $3");
    rename
        .bind(record.player.id.sql())
        .bind(record.guild.sql())
        .bind(record.player.name.as_str())
        .execute(&mut *connection)
        .await?;
    insert(table, first_turn, record).execute(&mut *connection).await?;
    if let (Contest::Daily, Some(guild)) = (record.contest, record.guild) {
        daily_posts::outdate(guild, record.day).execute(connection).await?;
    }
    Ok(())
}

pub(super) fn insert(table: TableId, first_turn: Turn, record: &Record) -> Query<'static> {
    sqlx::query(
        "INSERT INTO records (player, guild, table_id, first_turn, contest, day, name,
           won, perfect, points, chance, setback, milliseconds)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13) ON CONFLICT DO NOTHING",
    )
    .bind(record.player.id.sql())
    .bind(record.guild.sql())
    .bind(table.sql())
    .bind(first_turn.sql())
    .bind(<&str>::from(record.contest))
    .bind(i64::from(record.day.0))
    .bind(record.player.name.as_str())
    .bind(i64::from(record.won))
    .bind(i64::from(record.perfect))
    .bind(record.points)
    .bind(record.chance)
    .bind(record.setback.map_or(0, i64::from))
    .bind(record.time.as_millis() as i64)
}

impl Store {
    /// The player's record in one server. Its streak counts only the dailies that are listed there.
    pub async fn stats(
        &self,
        player: UserId,
        guild: Option<GuildId>,
        today: Day,
    ) -> Result<Stats, StoreError> {
        let query = sqlx::query(TALLIES).bind(player.sql()).bind(guild.sql());
        let query = query.try_map(|row: AnyRow| Ok((row.try_get("contest")?, read_tally(&row)?)));
        let tallies = HashMap::<String, _>::from_iter(self.run(query.fetch_all(&self.pool)).await?);
        let tally =
            |contest: Contest| tallies.get(<&str>::from(contest)).copied().unwrap_or_default();
        let dailies = self.daily_results(player, guild, Day(0)).await?;
        Ok(Stats {
            lcr: tally(Contest::Lcr),
            lapin: tally(Contest::Lapin),
            daily: tally(Contest::Daily),
            races: tally(Contest::Race),
            streak: self.streak(&dailies, today).await?,
            dailies,
        })
    }

    pub async fn experience(&self, player: UserId) -> Result<Experience, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT MAX(won) FROM records WHERE player = $1 AND contest <> 'lcr'",
        );
        Ok(match self.run(query.bind(player.sql()).fetch_one(&self.pool)).await? {
            None::<i64> => Experience::Newcomer,
            Some(0) => Experience::HasFinished,
            Some(_) => Experience::HasWon,
        })
    }

    /// The streak that a player's dailies come to on that day.
    pub async fn streak(&self, dailies: &Results, day: Day) -> Result<Streak, StoreError> {
        let wins = dailies.range(..=day).map(|(&day, merit)| (day, merit.is_a_win()));
        self.streak_of(Holder::Player, wins.collect(), day).await
    }

    async fn streak_of(
        &self,
        holder: Holder,
        results: BTreeMap<Day, bool>,
        today: Day,
    ) -> Result<Streak, StoreError> {
        let first = results.keys().next().map_or(today, |&day| day);
        Ok(Streak::of(holder, &results, &self.days_run_since(first).await?, today))
    }

    /// The player's results at the daily from that day on: those that count in one server, or with no server all
    /// of them, which are theirs alone to see.
    pub async fn daily_results(
        &self,
        player: UserId,
        guild: Option<GuildId>,
        first: Day,
    ) -> Result<Results, StoreError> {
        self.results(player, guild, Contest::Daily, first).await
    }

    /// Every ranked daily of the player's, from every server and DM: what their own streak is made of.
    pub async fn all_dailies(&self, player: UserId) -> Result<Results, StoreError> {
        self.daily_results(player, None, Day(0)).await
    }

    /// The player's best result at each daily that they made up, from that day's on.
    pub async fn late_results(&self, player: UserId, first: Day) -> Result<Results, StoreError> {
        self.results(player, None, Contest::LateDaily, first).await
    }

    async fn results(
        &self,
        player: UserId,
        guild: Option<GuildId>,
        contest: Contest,
        first: Day,
    ) -> Result<Results, StoreError> {
        let query = sqlx::query(RESULTS).bind(player.sql()).bind(guild.sql());
        let query = query.bind(<&str>::from(contest)).bind(first.sql());
        let query = query.try_map(|row| Ok((id(&row, "day")?, read_merit(&row)?)));
        Ok(self.run(query.fetch_all(&self.pool)).await?.into_iter().collect())
    }

    /// How many in the server found that daily's perfect route, and how many finished it.
    pub async fn finders(&self, guild: GuildId, day: Day) -> Result<(i64, i64), StoreError> {
        let query = sqlx::query_as(
            "SELECT COUNT(CASE WHEN perfect = 1 THEN 1 END), COUNT(*) FROM records
             WHERE guild = $1 AND contest = 'daily' AND day = $2",
        );
        self.run(query.bind(guild.sql()).bind(day.sql()).fetch_one(&self.pool)).await
    }

    /// How many days in a row someone in the server has won the daily, up to this day or the one before.
    pub async fn server_streak(&self, guild: GuildId, day: Day) -> Result<u32, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT DISTINCT day FROM records WHERE guild = $1 AND contest = 'daily' AND day <= $2 AND setback < $3 ORDER BY day",
        );
        let days: Vec<i64> = self
            .run(
                query
                    .bind(guild.sql())
                    .bind(day.sql())
                    .bind(i64::from(Setback::Lost))
                    .fetch_all(&self.long_reads),
            )
            .await?;
        let wins = days.into_iter().map(|won| (Day::from_sql(won), true));
        Ok(self.streak_of(Holder::Server, wins.collect(), day).await?.current)
    }

    /// The `top` few over those days, and then the caller if they are further down.
    pub async fn leaders(
        &self,
        guild: GuildId,
        contest: Contest,
        days: RangeInclusive<Day>,
        top: usize,
        caller: Option<UserId>,
    ) -> Result<Leaders, StoreError> {
        let ranking = self.ranking(&self.long_reads, guild, contest, days).await?;
        let mut standings = Vec::new();
        for (index, &(id, merit)) in ranking.iter().enumerate() {
            if index < top || Some(id) == caller {
                standings.push(Standing {
                    place: place(&ranking, merit),
                    player: Person { id, name: self.latest_name(id, guild).await? },
                    merit,
                });
            }
        }
        Ok(Leaders { standings, merits: ranking.into_iter().map(|(_, merit)| merit).collect() })
    }

    /// Who won the daily in the server in the week before this day's, if anyone scored.
    pub async fn champion(&self, guild: GuildId, day: Day) -> Result<Option<UserId>, StoreError> {
        let last_week = Period::LastWeek.days(day);
        let ranking = self.ranking(&self.pool, guild, Contest::Daily, last_week).await?;
        Ok(ranking.first().filter(|(_, merit)| merit.has_points()).map(|&(player, _)| player))
    }

    /// The player's place in that daily, and out of how many. The answer to a move waits for this query.
    pub async fn daily_place(
        &self,
        guild: GuildId,
        day: Day,
        player: UserId,
    ) -> Result<Option<(usize, usize)>, StoreError> {
        let ranking = self.ranking(&self.pool, guild, Contest::Daily, day..=day).await?;
        let own = ranking.iter().find(|(id, _)| *id == player);
        Ok(own.map(|&(_, merit)| (place(&ranking, merit), ranking.len())))
    }

    /// Every player's merit over those days, best first.
    async fn ranking(
        &self,
        pool: &AnyPool,
        guild: GuildId,
        contest: Contest,
        days: RangeInclusive<Day>,
    ) -> Result<Vec<(UserId, Merit)>, StoreError> {
        let query = sqlx::query(STANDINGS).bind(guild.sql()).bind(<&str>::from(contest));
        let query = query.bind(days.start().sql()).bind(days.end().sql());
        let query = query.try_map(|row| Ok((id(&row, "player")?, read_merit(&row)?)));
        let mut ranking: Vec<(UserId, Merit)> = self.run(query.fetch_all(pool)).await?;
        ranking.sort_unstable_by_key(|&(player, merit)| (merit.order(), player));
        Ok(ranking)
    }

    async fn latest_name(&self, player: UserId, guild: GuildId) -> Result<Name, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT name FROM records WHERE player = $1 AND guild = $2 ORDER BY day DESC LIMIT 1",
        );
        let name: Option<String> =
            self.run(query.bind(player.sql()).bind(guild.sql()).fetch_optional(&self.pool)).await?;
        Ok(Name::first_of(name.as_deref()))
    }

    /// Deletes a member's results and reminder in one server.
    pub async fn unrank(&self, player: UserId, guild: GuildId) -> Result<(), StoreError> {
        self.remove_reminder(guild, player).await?;
        let query = sqlx::query("DELETE FROM records WHERE player = $1 AND guild = $2");
        self.execute(query.bind(player.sql()).bind(guild.sql())).await?;
        self.outdate_posts_of(guild).await
    }

    pub(super) async fn delete_records_of(&self, player: UserId) -> Result<(), StoreError> {
        let query = sqlx::query_scalar(
            "SELECT DISTINCT guild FROM records WHERE player = $1 AND contest = 'daily'",
        );
        let guilds: Vec<i64> = self.run(query.bind(player.sql()).fetch_all(&self.pool)).await?;
        let query = sqlx::query("DELETE FROM records WHERE player = $1").bind(player.sql());
        self.execute(query).await?;
        for guild in guilds {
            self.outdate_posts_of(GuildId::from_sql(guild)).await?;
        }
        Ok(())
    }

    pub(super) async fn delete_records_in(&self, guild: GuildId) -> Result<(), StoreError> {
        let sql = "DELETE FROM records WHERE guild = $1 AND player IN
                   (SELECT player FROM records WHERE guild = $1 LIMIT $2)";
        self.sweep(sql, guild.sql()).await
    }
}
