//! Rewrites the rows of format 1, which releases 0.1.0 to 0.4.0 saved. No other file knows their shape.
//!
//! The JSON is edited as plain values. serde ignores the keys that are left over.

use serde_json::{Value, json};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Connection, Row};

use super::game_tables::{FORMAT, GameRow, Saved, mentions};
use super::records;
use super::sql::{Id, id};
use crate::ids::{TableId, Turn, Version};
use crate::table::Table;
use crate::table::challenge::{GRACE, PrivateRun};
use crate::table::record::{Contest, Record};
use crate::time::{DAY, Timestamp};

/// The condition is that of the index `tables_to_upgrade`. Before 0.3.0 a row had no `ended`, and no mentions.
const NEXT_PAGE: &str = "SELECT id, version, format, status, ended, state FROM game_tables
    WHERE format < 2 AND (status < 2 OR ended IS NULL) ORDER BY id LIMIT 500";

/// Each page is one transaction, so a start that is cut short loses nothing, and the next goes on from there.
pub async fn upgrade(connection: &mut AnyConnection) -> sqlx::Result<()> {
    upgrade_daily_gardens(connection).await?;
    let mut games = 0;
    loop {
        let page = sqlx::query(NEXT_PAGE).fetch_all(&mut *connection).await?;
        if page.is_empty() {
            return Ok(());
        }
        if games % 10_000 == 0 {
            tracing::info!(done = games, "upgrading the saved games");
        }
        let mut transaction = connection.begin().await?;
        for old in &page {
            match upgraded(old) {
                Some(new) => rewrite(&mut transaction, old, new).await?,
                None => set_aside(&mut transaction, old).await?,
            }
        }
        transaction.commit().await?;
        games += page.len();
    }
}

async fn upgrade_daily_gardens(connection: &mut AnyConnection) -> sqlx::Result<()> {
    let old =
        sqlx::query("SELECT day, puzzle FROM daily_gardens WHERE format IS NULL ORDER BY day");
    let old = old.fetch_all(&mut *connection).await?;
    let mut transaction = connection.begin().await?;
    for row in old {
        let update =
            sqlx::query("UPDATE daily_gardens SET puzzle = $2, format = $3 WHERE day = $1");
        let puzzle = graded(&json_in(&row, "puzzle"), &Value::Null).to_string();
        update
            .bind(row.try_get::<i64, _>("day")?)
            .bind(puzzle)
            .bind(FORMAT)
            .execute(&mut *transaction)
            .await?;
    }
    transaction.commit().await
}

struct Upgraded {
    row: GameRow,
    /// Before 0.4.0, a late daily left no result but its run.
    late_result: Option<(Turn, Record)>,
}

/// None for a game that cannot be read, or has been set aside already.
fn upgraded(row: &AnyRow) -> Option<Upgraded> {
    if row.try_get::<i64, _>("format").ok()? != 1 || row.try_get::<i64, _>("status").ok()? == 2 {
        return None;
    }
    let game: TableId = id(row, "id").ok()?;
    // A process of the old release that is still running then fails to save over the row.
    let version = Version(id::<Version>(row, "version").ok()?.0 + 1);
    let old = json_in(row, "state");
    let origin = &old["game"]["garden"]["origin"];
    if origin["daily"].is_null() && origin["race"].is_null() {
        let table = serde_json::from_value::<Table>(table(&old)).ok()?.checked(game, version)?;
        return Some(Upgraded { row: table.row_after(None).ok()?, late_result: None });
    }
    let run =
        serde_json::from_value::<PrivateRun>(private_run(&old)?).ok()?.checked(game, version)?;
    let late_result = run.records().into_iter().find(|record| record.contest == Contest::LateDaily);
    let first_turn = Turn(old["first_turn"].as_u64()?);
    Some(Upgraded {
        row: run.row_after(None).ok()?,
        late_result: late_result.map(|record| (first_turn, record)),
    })
}

async fn rewrite(connection: &mut AnyConnection, old: &AnyRow, new: Upgraded) -> sqlx::Result<()> {
    let Upgraded { row, late_result } = new;
    let update = sqlx::query(
        "UPDATE game_tables SET version = $2, format = $3, state = $4, timed = $5, ended = $6, layout = $7, race = $8
         WHERE id = $1 AND format = 1",
    );
    let update = update.bind(row.id).bind(row.version).bind(FORMAT).bind(row.state);
    let update = update.bind(row.timed).bind(row.ended).bind(row.layout).bind(row.race);
    // Another process that is starting may have come first.
    if update.execute(&mut *connection).await?.rows_affected() == 0 {
        return Ok(());
    }
    if old.try_get::<Option<i64>, _>("ended")?.is_none() {
        mentions::replace(connection, row.id, &row.mentions.unwrap_or_default()).await?;
    }
    if let Some((first_turn, record)) = late_result {
        records::insert(Id::from_sql(row.id), first_turn, &record).execute(connection).await?;
    }
    Ok(())
}

async fn set_aside(connection: &mut AnyConnection, old: &AnyRow) -> sqlx::Result<()> {
    let game: i64 = old.try_get("id")?;
    tracing::error!(game, "a saved game cannot be read, and is set aside");
    let update = sqlx::query("UPDATE game_tables SET status = 2, ended = 1 WHERE id = $1");
    update.bind(game).execute(&mut *connection).await?;
    // `/forget` must still find the game, so any number in it may be an id.
    let state: String = old.try_get("state").unwrap_or_default();
    let numbers = Vec::from_iter(state.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse));
    mentions::replace(connection, game, &numbers).await
}

fn table(old: &Value) -> Value {
    let (posts, game) = (&old["posts"], &old["game"]);
    let game = if game["lcr"].is_object() {
        json!({ "lcr": with(&game["lcr"], json!({ "stage": stage(&game["lcr"]["stage"]) })) })
    } else if game["race"].is_object() {
        json!({ "race": race(&game["race"]) })
    } else {
        let garden = &game["garden"];
        // A garden by size or by code has no grading.
        let puzzle = match &garden["origin"]["dealt"]["graded"] {
            Value::Null => garden["puzzle"].clone(),
            grade => graded(&garden["puzzle"], grade),
        };
        // Which mirrors were whose was not saved, so all who were credited stay so.
        let placer = |person| json!({ "person": person, "mirrors": garden["route"] });
        let placers = Vec::from_iter(items(&garden["crew"]["credited"]).iter().map(placer));
        let crew = with(&garden["crew"], json!({ "placers": placers }));
        json!({ "lapin": with(garden, json!({ "run": run(garden, puzzle), "crew": crew })) })
    };
    let messages = json!({ "turn_ping": posts["reminder"], "needs_redraw": posts["owed"] == true });
    with(old, json!({ "game": game, "messages": with(posts, messages) }))
}

fn stage(old: &Value) -> Value {
    let (lobby, round) = (&old["lobby"], &old["round"]);
    if lobby.is_object() {
        let last_game = with(lobby, json!({ "winner": lobby["last_winner"] }));
        return json!({ "lobby": { "opened": lobby["opened"], "last_game": last_game } });
    }
    if !round.is_object() {
        return old.clone();
    }
    // 0.1.0 did not save `odds_missed`, but it never had the odds of a game that began this large.
    let players = items(&round["game"]["players"]);
    let piles = players.iter().map(|player| &player["chips"]).chain([&round["game"]["pot"]]);
    let chips = piles.filter_map(Value::as_u64).fold(0, u64::saturating_add);
    let odds_missed = round["odds_missed"] == true || players.len() > 6 || chips > 18;
    json!({ "round": with(round, json!({ "odds_missed": odds_missed })) })
}

fn race(old: &Value) -> Value {
    // Points were kept in millionths of the best score.
    let merit = |old: &Value| {
        let millionths = old["points"].as_i64()?;
        Some(with(old, json!({ "points": millionths.saturating_add(5000) / 10_000 })))
    };
    let racer = |old: &Value| with(old, json!({ "finish": merit(&old["finish"]) }));
    let changes = json!({
        "format": "full_time",
        "puzzle": graded(&old["puzzle"], &Value::Null),
        "racers": Vec::from_iter(items(&old["racers"]).iter().map(racer)),
        "nameless": Vec::from_iter(items(&old["nameless"]).iter().map(merit)),
    });
    with(old, changes)
}

/// A private run was saved as a table whose garden had a daily or a race for its origin.
fn private_run(table: &Value) -> Option<Value> {
    let garden = &table["game"]["garden"];
    let (daily, visit, mut place) =
        (&garden["origin"]["daily"], &garden["visit"], table["place"].clone());
    // 0.1.0 gave a daily 24 hours.
    let ends =
        garden["closes"].as_i64().map_or(Timestamp(garden["started"].as_i64()?) + DAY, Timestamp);
    let (challenge, closes) = if daily.is_null() {
        (garden["origin"].clone(), ends)
    } else {
        let shared_at_home = (daily["shared"] == true).then_some(&place["guild"]);
        let changes = json!({
            "ends": ends,
            "shared_in": Vec::from_iter(items(&daily["also_shared"]).iter().chain(shared_at_home)),
            "late": daily["late"] == true,
            "undos": daily["undos"].as_u64().unwrap_or(0),
        });
        (json!({ "daily": with(daily, changes) }), ends + GRACE)
    };
    // A daily that was begun again kept its first server, though its owner's name may be from another.
    if table["first_turn"] != 0 {
        place = with(&place, json!({ "guild": null }));
    }
    let changes = json!({
        "run": run(garden, graded(&garden["puzzle"], &Value::Null)),
        "challenge": challenge,
        "closes": closes,
        "visit": {
            "channel": visit[0].as_u64().or(place["channel"].as_u64()),
            "at": visit[1].as_i64().max(table["touched"].as_i64()),
        },
        "place": place,
        "unseen": garden["unseen"] == true,
    });
    Some(with(table, changes))
}

fn run(garden: &Value, puzzle: Value) -> Value {
    // Before 0.4.0 a hint revealed a mirror. Such a run stays unranked.
    let had_old_hints = !items(&garden["hints"]).is_empty() && garden["advised_at"].is_null();
    let changes = json!({
        "puzzle": puzzle,
        "advised_at": garden[if had_old_hints { "route" } else { "advised_at" }],
        "advises_the_lessons": garden["is_a_first"] == true,
    });
    with(garden, changes)
}

/// 0.1.0 and 0.2.0 saved no grading, but each of their grades had its own number of mirrors.
fn graded(puzzle: &Value, dealt_as: &Value) -> Value {
    if puzzle["grading"].is_object() {
        return puzzle.clone();
    }
    let grade = dealt_as.as_str().unwrap_or(match items(&puzzle["best"]["route"]).len() {
        ..=3 => "easy",
        4 | 5 => "medium",
        6 | 7 => "hard",
        _ => "expert",
    });
    with(puzzle, json!({ "grading": { "grade": grade, "twists": [] } }))
}

/// Null if the column holds no JSON.
fn json_in(row: &AnyRow, column: &str) -> Value {
    row.try_get(column).ok().and_then(|text: String| text.parse().ok()).unwrap_or_default()
}

/// The object, with these keys added or replaced.
fn with(object: &Value, changes: Value) -> Value {
    let mut merged = object.as_object().cloned().unwrap_or_default();
    if let Value::Object(changes) = changes {
        merged.extend(changes);
    }
    merged.into()
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}
