//! The store, and the live tables over it. Each test runs on SQLite, and on PostgreSQL when asked.

use std::time::Duration;

use garden_party::internals::*;

use super::wired::Wired;
use super::{NOON, PLACE, Scene, actor, daily, long_game};
use crate::support::{EXAMPLE, Scratch};

macro_rules! on_both {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[tokio::test]
            async fn $test() {
                super::$test(super::Scratch::sqlite()).await;
            })*
        }

        mod postgres {
            $(#[tokio::test]
            #[ignore = "needs TEST_POSTGRES_URL"]
            async fn $test() {
                super::$test(super::Scratch::postgres().await).await;
            })*
        }
    };
}

on_both!(
    saves_queued_together_each_get_their_own_result,
    a_batch_stands_or_falls_whole_and_a_result_counts_once,
    a_move_never_brings_a_deleted_game_back,
    a_rematch_cannot_take_a_channel_that_has_another_game,
    an_unreadable_game_is_set_aside_alone_for_a_week,
    the_first_daily_garden_stands,
    an_unreadable_daily_garden_is_dealt_again_and_holds_up_no_other,
    a_game_in_another_format_is_left_untouched,
    days_of_equal_points_rank_by_time_whatever_their_fractions,
    clicks_on_one_run_at_once_all_count,
    a_leaderboard_is_the_top_ten_and_the_caller,
    dailies_rank_by_share_then_time_and_negative_scores_by_damage_then_attempts,
    ended_games_are_kept_for_seven_days,
    deadlines_are_recalled_for_our_servers_only,
    a_person_and_a_server_can_be_erased,
);

async fn tables_on(scratch: &Scratch) -> Wired {
    Wired::on(scratch, Clock::new(jiff::tz::TimeZone::UTC)).await
}

fn lobby_in(channel: u64, now: Timestamp) -> Table {
    let game = Scene::lobby(&["Ada", "Ben"], 0, long_game()).table.game;
    Table::new(Place { channel: ChannelId(channel), ..PLACE }, Language::default(), game, now)
}

fn next(table: &Table) -> Table {
    Table { version: Version(table.version.0 + 1), turn: Turn(table.turn.0 + 1), ..table.clone() }
}

fn update<'a>(before: &'a Table, table: &'a Table, records: Vec<Record>) -> Change<'a> {
    Change::Update { before, table, records }
}

async fn save<'a>(store: &Store, changes: impl IntoIterator<Item = Change<'a>>) -> bool {
    match store.save(Batch::of(changes).unwrap()).await {
        Ok(()) => true,
        Err(StoreError::Conflict) => false,
        Err(error) => panic!("{error}"),
    }
}

fn record(name: &str, contest: Contest, points: i64) -> Record {
    let player = actor(name).person;
    let time = Duration::ZERO;
    Record {
        contest,
        guild: PLACE.guild,
        player,
        day: Day(100),
        won: true,
        perfect: false,
        points,
        chance: 0,
        setback: None,
        time,
    }
}

async fn keep(store: &Store, records: Vec<Record>) {
    let table = lobby_in(1, NOON).closed(Closure::Stopped);
    assert!(save(store, [Change::Insert(&table), update(&table, &next(&table), records)]).await);
}

async fn play(
    tables: &LiveTables,
    table: &Table,
    name: &str,
    play: Move,
) -> Result<Played, Failure> {
    let step = |table: &Table, now: Now| table.after(&play, None, &actor(name), now);
    tables.change(table.place.channel, Target::Table(table.id), step).await
}

async fn saves_queued_together_each_get_their_own_result(scratch: Scratch) {
    let store = &tables_on(&scratch).await.store;
    let tables: Vec<Table> = (1..=70).map(|channel| lobby_in(channel, NOON)).collect();
    assert!(save(store, tables.iter().map(Change::Insert)).await);
    // In each three: a good save, a rival for the same version, and one that skips a version.
    let moves: Vec<Table> = tables
        .iter()
        .flat_map(|table| [next(table), next(table), next(&next(&next(table)))])
        .collect();
    let saved = futures_util::future::join_all(
        moves.iter().map(|table| save(store, [update(table, table, Vec::new())])),
    )
    .await;
    assert_eq!(saved, [true, false, false].repeat(70));
    assert_eq!(store.live_in(ChannelId(70)).await.unwrap(), [next(&tables[69])]);
}

async fn a_batch_stands_or_falls_whole_and_a_result_counts_once(scratch: Scratch) {
    let store = &tables_on(&scratch).await.store;
    let table = lobby_in(1, NOON);
    let ended = next(&table);
    let results = || vec![record("Ada", Contest::Lcr, 1)];
    assert!(save(store, [Change::Insert(&table)]).await);
    assert!(
        !save(store, [update(&table, &ended, results()), Change::Insert(&lobby_in(1, NOON))]).await
    );
    assert_eq!(
        (store.table(table.id).await.unwrap(), scratch.count("records").await),
        (Some(table.clone()), 0)
    );
    assert!(save(store, [update(&table, &ended, results())]).await);
    assert!(!save(store, [update(&table, &ended, results())]).await);
    assert_eq!(scratch.count("records").await, 1);
}

async fn a_move_never_brings_a_deleted_game_back(scratch: Scratch) {
    let tables = tables_on(&scratch).await;
    let table = tables.open(lobby_in(1, NOON)).await.unwrap().table;
    scratch.execute("DELETE FROM game_tables").await;
    let outcome = play(&tables, &table, "Eli", Move::Lcr(LcrMove::Join)).await;
    assert!(matches!(outcome, Err(Failure::Refused(Refusal::GameGone))));
    assert_eq!(
        (scratch.count("game_tables").await, tables.channels_held(), tables.live_games()),
        (0, 0, 0)
    );
}

async fn a_rematch_cannot_take_a_channel_that_has_another_game(scratch: Scratch) {
    let tables = tables_on(&scratch).await;
    let first = tables.open(lobby_in(1, tables.now().at)).await.unwrap().table;
    for (name, step) in [("Ada", LcrMove::Roll), ("Ada", LcrMove::Leave), ("Ben", LcrMove::Leave)] {
        play(&tables, &first, name, Move::Lcr(step)).await.unwrap();
    }
    let second = tables.open(lobby_in(1, tables.now().at)).await.unwrap().table;
    let rematch = async || play(&tables, &first, "Ada", Move::Lcr(LcrMove::Rematch)).await;
    assert!(matches!(rematch().await, Err(Failure::Refused(Refusal::LcrHere { .. }))));
    tables.clock.advance(600_000);
    assert_eq!(rematch().await.unwrap().replaced[0].id, second.id);
    assert_eq!(tables.store.live_in(ChannelId(1)).await.unwrap()[0].id, first.id);
}

async fn an_unreadable_game_is_set_aside_alone_for_a_week(scratch: Scratch) {
    let store = &tables_on(&scratch).await.store;
    let damage = [
        "state = 'rubbish'",
        r#"state = REPLACE(state, '{"id":', '{"id":1')"#,
        r#"state = REPLACE(state, '"current":0', '"current":9')"#,
    ];
    for (damage, channel) in damage.into_iter().zip(1..) {
        let place = Place { channel: ChannelId(channel), ..PLACE };
        let at = |scene: Scene| Table { id: TableId::fresh(), place, ..scene.table };
        let game = at(Scene::started(&["Ada"], 1, long_game()));
        let garden = at(Scene::garden(EXAMPLE, Origin::Code, false));
        assert!(save(store, [Change::Insert(&game), Change::Insert(&garden)]).await);
        scratch.execute(&format!("UPDATE game_tables SET {damage} WHERE id = {}", game.id)).await;
        assert_eq!(store.live_in(place.channel).await.unwrap(), [garden]);
        assert!(save(store, [Change::Insert(&lobby_in(channel, NOON))]).await);
    }
    // The week begins when a game is set aside, however long it had lain there.
    for (days, left) in [(100, 3), (106, 3), (107, 0)] {
        store.delete_expired(NOON + DAY * days).await.unwrap();
        assert_eq!(scratch.count("game_tables WHERE status = 2").await, left);
    }
}

async fn the_first_daily_garden_stands(scratch: Scratch) {
    let store = &tables_on(&scratch).await.store;
    let [first, second] =
        [EXAMPLE, "3x3-aaabbabc"].map(|code| Puzzle::solve(code.parse().unwrap()).unwrap());
    assert_eq!(store.settle_daily_garden(Day(1), first.clone()).await.unwrap(), first);
    assert_eq!(store.settle_daily_garden(Day(1), second).await.unwrap(), first);
}

async fn an_unreadable_daily_garden_is_dealt_again_and_holds_up_no_other(scratch: Scratch) {
    let tables = tables_on(&scratch).await;
    let today = tables.now().today;
    for day in [today, today.earlier_by(9)] {
        scratch
            .execute(&format!("INSERT INTO daily_gardens VALUES ({}, 'rubbish', 2)", day.0))
            .await;
    }
    tables.app.deal_dailies_ahead().await.unwrap();
    assert_eq!(tables.store.daily_gardens_around(today, 28).await.unwrap().len(), 3);
}

async fn a_game_in_another_format_is_left_untouched(scratch: Scratch) {
    let store = &tables_on(&scratch).await.store;
    let table = lobby_in(1, NOON);
    assert!(save(store, [Change::Insert(&table)]).await);
    for format in [1, 3] {
        scratch.execute(&format!("UPDATE game_tables SET format = {format}")).await;
        assert!(matches!(store.table(table.id).await, Err(StoreError::OtherFormat)));
    }
    assert_eq!(scratch.count("game_tables WHERE status = 1").await, 1);
}

async fn clicks_on_one_run_at_once_all_count(scratch: Scratch) {
    let tables = Wired::on(&scratch, Clock::stopped_at(NOON)).await;
    let (ada, run) = (caller("Ada"), daily("Ada", tables.now().today));
    assert!(save(&tables.store, [Change::InsertRun(&run)]).await);
    let placing =
        ["1 1 /", "1 2 /", "1 3 /", "1 4 /"].map(|mirror| tables.app.place_mirrors(&ada, mirror));
    assert!(futures_util::future::join_all(placing).await.iter().all(Result::is_ok));
    assert_eq!(tables.store.private_run(run.id).await.unwrap().unwrap().run.run.route.len(), 4);
}

async fn leaders(store: &Store, contest: Contest, since: i32, caller: &str) -> String {
    let standings = store
        .leaders(
            PLACE.guild.unwrap(),
            contest,
            Day(since)..=Day(200),
            10,
            Some(actor(caller).person.id),
        )
        .await
        .unwrap()
        .standings;
    standings
        .iter()
        .map(|standing| format!("{}{} ", standing.place, standing.player.name.as_str()))
        .collect()
}

async fn a_leaderboard_is_the_top_ten_and_the_caller(scratch: Scratch) {
    let store = &tables_on(&scratch).await.store;
    let wins = "abcdefghijklm".chars().zip([9, 9, 8, 7, 6, 5, 4, 3, 2, 2, 1, 1, 0]);
    keep(
        store,
        wins.map(|(name, points)| record(&name.to_string(), Contest::Lcr, points)).collect(),
    )
    .await;
    let stranger = Record { guild: Some(GuildId(2)), ..record("stranger", Contest::Lcr, 99) };
    keep(store, vec![Record { day: Day(101), ..record("c", Contest::Lcr, 2) }, stranger]).await;
    assert_eq!(leaders(store, Contest::Lcr, 0, "l").await, "1c 2a 2b 4d 5e 6f 7g 8h 9i 9j 11l ");
    assert_eq!(leaders(store, Contest::Lcr, 101, "l").await, "1c ");
    assert_eq!(leaders(store, Contest::Lapin, 0, "l").await, "");
    assert_eq!(
        store.stats(actor("stranger").person.id, PLACE.guild, Day(101)).await.unwrap().lcr.games,
        0
    );
}

/// A daily that was won with this damage, or given up if it took no attempt.
fn finished(name: &str, day: i32, damage: u16, attempts: u32, seconds: u64) -> PrivateRun {
    let mut daily = daily(name, Day(day));
    let at = NOON + Duration::from_secs(seconds);
    daily.run.ending =
        Some(if attempts == 0 { Ending::Quit { at } } else { Ending::Won { damage, at } });
    daily.run.attempts = attempts;
    daily
}

async fn days_of_equal_points_rank_by_time_whatever_their_fractions(scratch: Scratch) {
    let store = &tables_on(&scratch).await.store;
    let runs = [("slow", 100, 1, 9), ("slow", 101, 1, 9), ("fast", 100, 2, 5), ("fast", 101, 0, 5)];
    let runs =
        runs.map(|(name, day, damage, seconds)| finished(name, day, damage, 1, seconds).records());
    assert_eq!(runs.each_ref().map(|records| records[0].points), [91, 91, 82, 100]);
    keep(store, runs.concat()).await;
    assert_eq!(leaders(store, Contest::Daily, 100, "slow").await, "1fast 2slow ");
}

async fn dailies_rank_by_share_then_time_and_negative_scores_by_damage_then_attempts(
    scratch: Scratch,
) {
    let store = &tables_on(&scratch).await.store;
    let run =
        |name, damage, attempts, seconds| finished(name, 100, damage, attempts, seconds).records();
    let runs = [
        run("quit", 0, 0, 1),
        run("worst", 20, 9, 2),
        run("twice", 12, 2, 3),
        run("once", 12, 1, 4),
        run("half", 5, 1, 5),
        run("slow", 0, 1, 7),
        run("fast", 0, 1, 6),
    ];
    keep(store, runs.concat()).await;
    assert_eq!(
        leaders(store, Contest::Daily, 100, "quit").await,
        "1fast 2slow 3half 4once 5twice 6worst 7quit "
    );
}

async fn ended_games_are_kept_for_seven_days(scratch: Scratch) {
    let store = &tables_on(&scratch).await.store;
    let mut tables: Vec<Table> =
        (0..600).map(|_| lobby_in(1, NOON).closed(Closure::Stopped)).collect();
    tables.push(lobby_in(1, NOON));
    assert!(save(store, tables.iter().map(Change::Insert)).await);
    store.delete_expired(NOON + (DAY * 7 - MINUTE)).await.unwrap();
    assert_eq!(scratch.count("game_tables").await, 601);
    store.delete_expired(NOON + DAY * 7).await.unwrap();
    assert_eq!(scratch.count("game_tables").await, 1);
}

async fn deadlines_are_recalled_for_our_servers_only(scratch: Scratch) {
    let tables = tables_on(&scratch).await;
    let mut saved: Vec<Table> =
        (1..=2100).map(|channel| lobby_in(channel, NOON + MINUTE * channel as u32)).collect();
    saved[0].place.guild = None;
    assert!(save(&tables.store, saved.iter().map(Change::Insert)).await);
    tables.load_deadlines(|guild| guild.is_some()).await.unwrap();
    assert_eq!((tables.live_games(), tables.earliest_deadline()), (2099, Some(saved[1].due())));
}

fn caller(name: &str) -> Caller {
    Caller {
        actor: actor(name),
        place: PLACE,
        manages_server: false,
        may_write: true,
        language: Language::default(),
        pressed: None,
    }
}

async fn a_person_and_a_server_can_be_erased(scratch: Scratch) {
    let tables = tables_on(&scratch).await;
    tables.clock.advance(NOON.0 - tables.now().at.0);
    let guild = PLACE.guild.unwrap();
    let fresh =
        |scene: Scene| Table { id: TableId::fresh(), touched: tables.now().at, ..scene.table };
    let won = finished("Ada", 100, 0, 1, 5);
    assert!(save(&tables.store, [Change::InsertRun(&won)]).await);
    keep(&tables.store, won.records()).await;
    let mentions = async |text: String| {
        let records =
            scratch.count(&format!("records WHERE guild = {text} OR player = {text}")).await;
        let indexed = scratch.count(&format!("table_mentions WHERE snowflake = {text}")).await;
        records + indexed + scratch.count(&format!("game_tables WHERE state LIKE '%{text}%'")).await
    };
    tables.open(fresh(Scene::started(&["Ada", "Ben"], 0, long_game()))).await.unwrap();
    assert_eq!(mentions(guild.to_string()).await, 5);
    tables.app.erase(Erasure::Server(guild)).await.unwrap();
    assert_eq!((mentions(guild.to_string()).await, tables.live_games()), (0, 0));
    assert!(tables.store.daily_run(actor("Ada").person.id, Day(100)).await.unwrap().is_some());
    let dailies = tables.store.all_dailies(actor("Ada").person.id).await.unwrap();
    assert_eq!(tables.store.streak(&dailies, Day(100)).await.unwrap().current, 1);

    for scene in [
        Scene::started(&["Ada", "Ben"], 0, long_game()),
        Scene::garden(EXAMPLE, Origin::Code, false),
    ] {
        tables.open(fresh(scene)).await.unwrap();
    }
    tables.app.forget(&caller("Ada")).await.unwrap();
    assert_eq!((mentions(actor("Ada").person.id.to_string()).await, tables.live_games()), (0, 1));
}

#[tokio::test(start_paused = true)]
async fn a_member_and_a_server_each_have_a_share_of_a_queue_and_servers_take_turns() {
    // The servers that were answered, in order, when all of these members of these servers ask at once.
    let served = async |requests: Vec<(u64, u64)>| {
        let (queue, order) = (WorkQueue::new(1), std::cell::RefCell::new(Vec::new()));
        let gate = tokio_util::sync::CancellationToken::new();
        let ask = async |(member, guild): (u64, u64)| {
            let place = Place { guild: Some(GuildId(guild)), ..PLACE };
            let caller = Caller { place, ..caller(&member.to_string()) };
            match queue.run(&caller, gate.cancelled()).await {
                Ok(()) => order.borrow_mut().push(guild),
                Err(refusal) => assert_eq!(refusal, Refusal::Busy),
            }
        };
        // The clock is paused, so this sleep ends only once every request has been queued or refused.
        let open_the_gate = async {
            tokio::time::sleep(Duration::from_secs(1)).await;
            gate.cancel();
        };
        tokio::join!(futures_util::future::join_all(requests.into_iter().map(ask)), open_the_gate);
        order.into_inner()
    };
    let one_member = served([vec![(1, 1); 60], vec![(2, 2)]].concat()).await;
    assert_eq!(one_member.len(), 3 + 1);
    let one_server = served((1..=100).map(|member| (member, 1)).chain([(101, 2)]).collect()).await;
    assert!(one_server.len() == 64 + 1 && one_server[..8].contains(&2), "{one_server:?}");
    assert_eq!(served((1..=300).map(|number| (number, number)).collect()).await.len(), 256);
}

#[tokio::test]
async fn stats_and_leaderboards_answer_from_an_index() {
    let scratch = Scratch::sqlite();
    tables_on(&scratch).await;
    let mut connection = scratch.database().connect().await.unwrap();
    for sql in [TALLIES, STANDINGS, RESULTS] {
        let explain = sqlx::query(sqlx::AssertSqlSafe(format!("EXPLAIN QUERY PLAN {sql}")));
        let explain = explain.bind(1_i64).bind(1_i64).bind(1_i64).bind(1_i64);
        let plan: String =
            sqlx::Row::get(&explain.fetch_one(&mut connection).await.unwrap(), "detail");
        assert!(plan.starts_with("SEARCH records USING"), "{plan}");
        assert!(sql == STANDINGS || plan.contains("(player=?"), "{plan}");
    }
    let explain = sqlx::query(sqlx::AssertSqlSafe(format!("EXPLAIN QUERY PLAN {CLAIM_PINGS}")));
    for step in explain.bind(1_i64).bind(1_i64).fetch_all(&mut connection).await.unwrap() {
        let plan: String = sqlx::Row::get(&step, "detail");
        assert!(!plan.starts_with("SCAN"), "{plan}");
    }
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn on_postgres_a_process_that_loses_a_version_race_reloads_instead_of_overwriting() {
    let scratch = Scratch::postgres().await;
    let (one, other) = tokio::join!(tables_on(&scratch), tables_on(&scratch));
    let table = one.open(lobby_in(1, NOON)).await.unwrap().table;
    for (tables, name) in [(&other, "Eli"), (&one, "Fay"), (&other, "Gus")] {
        play(tables, &table, name, Move::Lcr(LcrMove::Join)).await.unwrap();
    }
    assert_eq!(
        one.store.table(table.id).await.unwrap().unwrap().game.as_lcr().unwrap().people(),
        5
    );

    let ada = caller("Ada");
    let (first, second) = tokio::join!(one.app.open_daily(&ada, 0), other.app.open_daily(&ada, 0));
    assert!(
        first.is_ok() && second.is_ok() && scratch.count("game_tables WHERE day > 0").await == 1
    );
}

#[tokio::test]
async fn copy_finds_a_table_that_a_later_migration_adds() {
    let [from, to] = [Scratch::sqlite(), Scratch::sqlite()];
    for scratch in [&from, &to] {
        Store::open(&scratch.database(), Default::default()).await.unwrap().close().await;
        scratch.execute("CREATE TABLE later (a BIGINT, b TEXT, c TEXT, PRIMARY KEY (b, a))").await;
    }
    from.execute("INSERT INTO later VALUES (2, 'x', NULL), (1, 'y', 'z')").await;
    let copied = copy(&from.database(), &to.database()).await.unwrap();
    assert_eq!(copied.last(), Some(&("later".to_owned(), 2)));
    assert_eq!(to.count("later").await, 2);
}

#[tokio::test]
async fn sqlite_syncs_every_commit() {
    const FULL: u8 = 2;
    assert_eq!(
        Scratch::sqlite().count(&format!("pragma_synchronous WHERE synchronous = {FULL}")).await,
        1
    );
}

/// A trigger makes one save take well over the second that SQLite itself would have the others wait.
#[tokio::test]
async fn a_write_waits_for_a_slow_one_and_does_not_fail() {
    let scratch = Scratch::sqlite();
    let store = &tables_on(&scratch).await.store;
    let slow = "CREATE TRIGGER slow AFTER INSERT ON game_tables BEGIN SELECT COUNT(*) FROM
        (WITH RECURSIVE counted(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counted WHERE n < 3000000) SELECT n FROM counted); END";
    scratch.execute(slow).await;
    let table = lobby_in(1, NOON);
    let others = async {
        for guild in 1..=20 {
            store.set_command_guild(Some(GuildId(guild))).await.unwrap();
        }
    };
    assert!(tokio::join!(save(store, [Change::Insert(&table)]), others).0);
}
