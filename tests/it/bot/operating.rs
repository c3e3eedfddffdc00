//! Settings, logs and the operator's commands.

use std::process::Command;

use serde_json::json;

use super::Party;
use crate::fake::{Discord, Frame, GUILDS, Process, TOKEN, Trouble, User, eventually};
use crate::support::{Scratch, assert_says};

/// Runs to its end, and gives whether it succeeded and what it said.
pub async fn outcome(command: &mut Command) -> (bool, String) {
    let mut process = Process::spawn(command);
    (process.exit().await.success(), process.log())
}

/// `check`, with the token and all else to come from this config file and these variables.
async fn check(config: impl AsRef<[u8]>, variables: &[(&str, &str)]) -> (bool, String) {
    let discord = Discord::start().await;
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("config.toml"), config).unwrap();
    std::fs::write(folder.path().join("secret"), format!("{TOKEN}\n")).unwrap();
    outcome(
        discord
            .bot(folder.path())
            .env_remove("DISCORD_TOKEN")
            .envs(variables.iter().copied())
            .arg("check"),
    )
    .await
}

#[tokio::test]
async fn the_config_is_read_as_people_save_it() {
    let text = format!(
        "\u{feff}token = \" Bot {TOKEN} \"\r\nguild_id = {}\r\n[lcr]\r\nchips = \"4\"\r\nrules = 'Classic'\r\n",
        GUILDS[0]
    );
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let quoted_id = format!("token = '\"{TOKEN}\"'\nguild_id = \"{}\"\nlanguage = \"\"", GUILDS[0]);
    for config in [text.into_bytes(), utf16, quoted_id.into_bytes()] {
        let (passed, said) = check(config, &[]).await;
        assert!(passed && said.contains("invite the bot"), "{said}");
    }
}

#[tokio::test]
async fn variables_override_the_file_and_the_token_can_be_a_secret_file() {
    for variable in [("DISCORD_TOKEN", &*format!("“{TOKEN}”")), ("DISCORD_TOKEN_FILE", "secret")]
    {
        let (passed, said) = check(
            "token = 'stale'",
            &[
                variable,
                ("GARDEN_PARTY_PORT", "tcp://10.0.0.1:9464"),
                ("GARDEN_PARTY_WEB_SERVICE_HOST", "10.0.0.1"),
                ("GARDEN_PARTY_PORT_9464_TCP_PORT", "9464"),
                ("GARDEN_PARTY_SHARDS", "\"\""),
            ],
        )
        .await;
        assert!(passed, "{said}");
    }
}

#[tokio::test]
async fn the_example_config_is_valid_and_lists_every_setting() {
    let example = include_str!("../../../config.example.toml");
    let uncommented = example
        .replace("\n#", "\n")
        .lines()
        .filter(|line| !line.starts_with([' ', '#']))
        .collect::<Vec<_>>()
        .join("\n");
    let (passed, said) = check(&uncommented, &[("DISCORD_TOKEN", TOKEN)]).await;
    assert!(passed, "{said}");
    let keys: Vec<&str> =
        uncommented.lines().filter_map(|line| Some(line.split_once(" = ")?.0)).collect();
    let variables = garden_party::internals::variables();
    assert_eq!(keys.len(), variables.len());
    for (key, variable) in keys.into_iter().zip(variables) {
        assert!(
            variable.ends_with(&key.to_uppercase()) && example.contains(&format!("# {variable}: ")),
            "{key}"
        );
    }
}

#[tokio::test]
async fn a_bad_setting_stops_the_bot_by_name_and_is_not_repeated() {
    let in_the_file = [
        ("timezone = 'UTC'", "unknown field `timezone`, expected one of"),
        ("[lcr]\ntoken = 'hunter2'", "unknown field `token`"),
        ("lcr = 'hunter2'", "in `lcr`"),
        ("[lcr]\ntimer = 2", "or 0 for no timer in `lcr.timer`"),
        ("[limits]\nlive_games = 1.5", "`limits.live_games`"),
        ("\ntoken = hunter2", "line 2"),
        ("token =\u{a0}'hunter2'", "plain spaces"),
        ("database_url = 'mysql://me:hunter2@host'", "`database_url`"),
        ("", "DISCORD_TOKEN is not set"),
    ];
    for (config, complaint) in in_the_file {
        let (passed, said) = check(config, &[]).await;
        assert!(!passed && !said.contains("hunter2"), "{said}");
        assert_says(&said, complaint);
    }
    let variables = [
        "TIMEZONE",
        "PORT",
        "GUILD_ID",
        "SHARDS",
        "TIME_ZONE",
        "LANGUAGE",
        "HTTP_ADDR",
        "API_URL",
        "DATABASE_URL",
        "LOG_FORMAT",
        "WORKER_THREADS",
        "LCR_RULES",
    ];
    for variable in variables.map(|name| format!("GARDEN_PARTY_{name}")) {
        let (passed, said) = check("", &[(&variable, "2/2")]).await;
        assert!(!passed && said.contains(&variable), "{said}");
    }
}

#[tokio::test]
async fn no_part_of_a_database_password_is_shown_however_the_address_is_malformed() {
    for password in [
        "/hunter2",
        "12/hunter2",
        "hunter2/x",
        "a#hunter2",
        "a?hunter2",
        "?hunter2=x",
        "a@b/hunter2",
        "#hunter2",
    ] {
        let url = format!("postgres://me:{password}@127.0.0.1:1/garden");
        let (passed, said) = check("", &[("GARDEN_PARTY_DATABASE_URL", &url)]).await;
        assert!(!passed && !said.contains("hunter2") && said.contains("percent-encode"), "{said}");
    }
}

#[tokio::test]
async fn a_dotenv_is_read_below_real_variables_and_look_alikes_are_warned_of() {
    let discord = Discord::start().await;
    let folder = tempfile::tempdir().unwrap();
    let check = async |dotenv: &str| {
        std::fs::write(folder.path().join(".env"), dotenv).unwrap();
        let variables = [
            ("GARDEN_PARTY_LCR_CHIPS", "3"),
            ("DATABASE_URL", "postgres://x"),
            ("PORT", "80"),
            ("TZ", "Asia/Tokyo"),
        ];
        outcome(discord.bot(folder.path()).env_remove("DISCORD_TOKEN").envs(variables).arg("check"))
            .await
    };
    let (passed, said) = check(&format!("\u{feff}DISCORD_TOKEN={TOKEN}\r\nGARDEN_PARTY_LCR_CHIPS=99\r\nGARDEN_PARTY_TIME_ZONE=UTC\r\n")).await;
    assert!(passed && said.contains("DATABASE_URL is set, but is not used. The bot's own setting is GARDEN_PARTY_DATABASE_URL"), "{said}");
    assert!(said.contains("gateway: ok") && discord.state().identifies.is_empty(), "{said}");
    let example = include_str!("../../../.env.example");
    assert!(check(&format!("{example}DISCORD_TOKEN={TOKEN}\n")).await.0, "the last line wins");
    let from_powershell =
        String::from_iter("DISCORD_TOKEN=hunter2\r\n".chars().flat_map(|letter| [letter, '\0']));
    for line in ["DISCORD_TOKEN=Bot hunter2", &from_powershell, &format!("B={from_powershell}")] {
        let (passed, said) = check(&format!("# Not Bot hunter2\nA=1\n{line}")).await;
        assert!(!passed && !said.contains("hunter2"), "{said}");
        for words in [".env, line 3", "single quotes", "as UTF-8"] {
            assert_says(&said, words);
        }
    }
    discord.state().gateway_down = true;
    assert_says(&check(&format!("DISCORD_TOKEN={TOKEN}")).await.1, "gateway cannot be reached");
}

#[tokio::test]
async fn a_file_that_is_missing_huge_or_a_folder_is_named_with_what_to_do() {
    let discord = Discord::start().await;
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().canonicalize().unwrap().join(name);
    let complaint = async |variables: &[(&str, &str)]| {
        let mut bot = discord.bot(folder.path());
        let (passed, said) =
            outcome(bot.env_remove("DISCORD_TOKEN").envs(variables.iter().copied())).await;
        assert!(!passed, "{said}");
        said
    };
    for name in [".env", "config.toml"] {
        assert_says(
            &complaint(&[]).await,
            &format!("{}, which does not exist", path(name).display()),
        );
    }
    for name in [".env", "config.toml", "secret"] {
        let variables = [("DISCORD_TOKEN_FILE", if name == "secret" { name } else { "" })];
        std::fs::write(path(name), "#".repeat((1 << 20) + 1)).unwrap();
        assert_says(&complaint(&variables).await, "over the limit of 1 MiB");
        std::fs::remove_file(path(name)).unwrap();
        std::fs::create_dir(path(name)).unwrap();
        assert_says(&complaint(&variables).await, "is a folder. Docker makes one");
        std::fs::remove_dir(path(name)).unwrap();
    }
    std::fs::create_dir(path(".env")).unwrap();
    assert!(outcome(discord.bot(folder.path()).arg("check")).await.0);
}

#[tokio::test]
async fn the_log_begins_with_the_version_the_database_and_the_zones_offset() {
    let variables =
        [("GARDEN_PARTY_TIME_ZONE", "Etc/GMT+2"), ("GARDEN_PARTY_DATABASE_URL", "sqlite://my.db")];
    let mut party = Party::with(&variables).await;
    let file = party.scratch.folder.path().canonicalize().unwrap().join("my.db");
    assert_says(&party.bot.log(), concat!("garden-party ", env!("CARGO_PKG_VERSION")));
    assert_says(&party.bot.log(), "Etc/GMT+2 (UTC-02 now)");
    assert_says(&party.bot.log(), &format!("{} is new", file.display()));
    party.restart().await;
    assert_says(&party.bot.log(), &format!("{} exists already", file.display()));
}

#[tokio::test]
async fn the_hosts_time_zone_is_the_default_and_a_misspelt_filter_silences_nothing() {
    for filter in ["garden-party=info", "verbose", "serenity=warn, sqlx=error"] {
        let party = Party::with(&[("TZ", "Asia/Tokyo"), ("RUST_LOG", filter)]).await;
        assert_says(&party.bot.log(), "Asia/Tokyo (UTC+09 now)");
        assert_says(&party.bot.log(), "invite the bot");
    }
    assert_says(&check("", &[("TZ", "Asia/Tokio")]).await.1, "TZ: use a time zone");
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_refused_password_says_how_a_dollar_is_written() {
    let scratch = Scratch::postgres().await;
    let mut url: reqwest::Url = scratch.url.parse().unwrap();
    url.set_password(Some("hunter2")).unwrap();
    let (passed, said) = check("", &[("GARDEN_PARTY_DATABASE_URL", url.as_str())]).await;
    assert!(!passed && said.contains("write it as %24") && !said.contains("hunter2"), "{said}");
}

#[tokio::test]
async fn check_finds_a_database_that_is_damaged_or_cannot_be_written() {
    let mut party = Party::start().await;
    party.timed_games(20, 30).await;
    party.bot.terminate();
    party.bot.exit().await;
    let file = party.scratch.folder.path().join("garden-party.db");
    let whole = std::fs::read(&file).unwrap();
    let mut damaged = whole.clone();
    damaged[whole.len() - 4096..].fill(0xff);
    // Root can write to any file, but SQLite will not write to one whose header asks for a later SQLite.
    let mut read_only = whole;
    read_only[18] = 3;
    for (bytes, complaint) in [(damaged, "is damaged"), (read_only, "could not write")] {
        std::fs::write(&file, bytes).unwrap();
        let (passed, said) = outcome(party.executable().arg("check")).await;
        assert!(!passed && said.contains(complaint), "{said}");
    }
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn check_finds_a_role_that_cannot_create_tables() {
    let scratch = Scratch::postgres().await;
    let role = format!("guest_{}", rand::random::<u32>());
    scratch
        .execute(&format!(
            "CREATE ROLE {role} LOGIN PASSWORD 'guest'; REVOKE CREATE ON SCHEMA public FROM PUBLIC"
        ))
        .await;
    let mut url: reqwest::Url = scratch.url.parse().unwrap();
    url.set_username(&role).and(url.set_password(Some("guest"))).unwrap();
    let (passed, said) =
        check("", &[("DISCORD_TOKEN", TOKEN), ("GARDEN_PARTY_DATABASE_URL", url.as_str())]).await;
    assert!(!passed && said.contains("allowed to create tables"), "{said}");
}

#[tokio::test]
async fn check_and_health_report_on_a_running_bot_and_spend_no_identify() {
    let mut party = Party::start().await;
    party.long_game().await;
    let (passed, said) = outcome(party.executable().arg("check")).await;
    assert!(
        passed && said.contains("1 live game in") && party.state().identifies.len() == 1,
        "{said}"
    );
    assert!(!outcome(party.executable().env("DISCORD_TOKEN", "wrong").arg("check")).await.0);

    let mut health = party.executable();
    health.env("GARDEN_PARTY_HTTP_ADDR", party.bot.address()).arg("health");
    assert_eq!(outcome(&mut health).await, (true, "gateway: ok\ndatabase: ok\n".into()));
    party.bot.kill();
    assert!(!outcome(&mut health).await.0);
}

#[tokio::test]
async fn metrics_count_interactions_games_and_times() {
    let party = Party::start().await;
    let (people, _) = party.long_game().await;
    party.slash(&people[0], "lcr start").await;
    let expected = [
        (r#"interactions_total{outcome="done"}"#, 3.0),
        (r#"interactions_total{outcome="refused"}"#, 1.0),
        ("live_games", 1.0),
        ("answer_seconds_count", 4.0),
        ("save_seconds_count", 4.0),
    ];
    for (metric, value) in expected {
        eventually(metric, async || party.bot.metric(metric).await == value).await;
    }
}

#[tokio::test]
async fn no_token_reaches_a_text_or_json_log_at_any_level() {
    for format in ["text", "json"] {
        let mut party = Party::with(&[
            ("RUST_LOG", "trace,serenity=trace,hyper=trace"),
            ("GARDEN_PARTY_LOG_FORMAT", format),
        ])
        .await;
        party.long_game().await;
        party.state().troubles =
            vec![Trouble::error("PATCH", 403, 50001), Trouble::error("POST", 401, 50027)];
        party.wait(31).await;
        party.paused().await;
        drop(party.begin(&party.command(&User::new("Ada"), "help", &json!({}))));
        party.bot.logs("did not reach Discord").await;
        party.send(0, Frame::Close(Some(4004)));
        party.bot.exit().await;
        let log = party.bot.log();
        assert!(!log.contains("secret-") && !log.contains(&TOKEN[..20]), "{log}");
        assert!(
            log.lines().all(|line| serde_json::from_str::<serde_json::Value>(line).is_ok()
                == (format == "json")),
            "{log}"
        );
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_folder_or_a_file_that_the_bot_may_not_use_is_refused_with_its_user_id_and_the_cure() {
    use std::fs::{Permissions, set_permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let discord = Discord::start().await;
    for (file, mode) in [(None, 0o555), (Some("garden-party.db"), 0o444), (Some(".env"), 0o000)] {
        let outer = tempfile::tempdir().unwrap();
        let data = outer.path().join("data");
        std::fs::create_dir(&data).unwrap();
        set_permissions(outer.path(), Permissions::from_mode(0o755)).unwrap();
        set_permissions(&data, Permissions::from_mode(0o777)).unwrap();
        let barred = file.map_or(data.clone(), |file| data.join(file));
        if file.is_some() {
            std::fs::write(&barred, "").unwrap();
        }
        set_permissions(&barred, Permissions::from_mode(mode)).unwrap();

        // Nothing is denied to root, so root runs a copy of the executable as someone else.
        let copy = outer.path().join("bot");
        assert!(
            Command::new("cp")
                .arg(env!("CARGO_BIN_EXE_garden-party"))
                .arg(&copy)
                .status()
                .unwrap()
                .success()
        );
        let user = Some(data.metadata().unwrap().uid()).filter(|&user| user != 0).unwrap_or(10001);
        let usual = discord.bot(&data);
        let settings = usual.get_envs().filter_map(|(name, value)| Some((name, value?)));
        let mut bot = Command::new(copy);
        let ran = bot.uid(user).current_dir(&data).env_clear().envs(settings).output().unwrap();
        let said = String::from_utf8_lossy(&ran.stderr);
        assert_says(&said, &format!("The bot runs as user {user}"));
        assert_says(&said, "`user:`");
    }
}

#[tokio::test]
async fn idle_connections_to_the_monitor_are_cut_and_shut_no_health_check_out() {
    use tokio::io::AsyncReadExt;

    let party = Party::start().await;
    let mut idle = Vec::new();
    for _ in 0..100 {
        idle.push(tokio::net::TcpStream::connect(party.bot.address()).await.unwrap());
    }
    party.health_is("ok", "ok").await;
    #[cfg(target_os = "linux")]
    assert!(std::fs::read_dir(format!("/proc/{}/fd", party.bot.id())).unwrap().count() < 100);
    for mut connection in idle {
        let mut said = Vec::new();
        let closing = connection.read_to_end(&mut said);
        assert!(tokio::time::timeout(std::time::Duration::from_secs(60), closing).await.is_ok());
    }
}

#[tokio::test]
async fn check_and_the_start_name_a_code_grant_and_a_clock_that_is_off() {
    let discord = Discord::start().await;
    let application =
        json!({ "id": crate::fake::APPLICATION.to_string(), "bot_require_code_grant": true });
    let answer = Trouble::saying("GET applications/@me", 200, &application);
    discord.state().troubles = vec![answer.with_header("date", "Mon, 05 Jan 2026 12:00:00 GMT")];
    let party = Party::launch(discord, Scratch::sqlite(), &[]).ready().await;
    let (passed, said) = outcome(party.executable().arg("check")).await;
    for words in ["Requires OAuth2 Code Grant", "seconds off Discord's"] {
        assert!(!passed && said.contains(words) && party.bot.log().contains(words), "{said}");
    }
}
