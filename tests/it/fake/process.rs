//! The real executable, pointed at the fake.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

use super::{Discord, TOKEN, eventually, snowflake};

/// The bots' clocks say noon on Monday 2027-01-04, UTC, as the tests begin, so that none depends on the
/// real day or hour. A daily's garden follows from its date.
pub static UNTIL_NOON: LazyLock<i64> =
    LazyLock::new(|| 1_799_064_000_000 - jiff::Timestamp::now().as_millisecond());

/// With none of the caller's settings, and no way to the real Discord.
pub fn executable(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_garden-party"));
    command
        .current_dir(folder)
        .env_clear()
        .env("GARDEN_PARTY_API_URL", "http://127.0.0.1:1")
        .env("TZ", "UTC");
    command
}

/// It is killed when dropped.
pub struct Process {
    child: Child,
    log: PathBuf,
}

impl Discord {
    /// The command that runs a bot against this Discord.
    pub fn bot(&self, folder: &Path) -> Command {
        let mut command = executable(folder);
        command.env("DISCORD_TOKEN", TOKEN).env("GARDEN_PARTY_HTTP_ADDR", "127.0.0.1:0");
        command.env("GARDEN_PARTY_API_URL", format!("http://{}", self.address));
        command.env("TEST_CLOCK_AHEAD_MS", UNTIL_NOON.to_string());
        command.env("DEALER_SEED", std::env::var("DEALER_SEED").unwrap_or("1".into()));
        command
    }
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let log = command.get_current_dir().unwrap().join(format!("{}.log", snowflake()));
        let file = File::create(&log).unwrap();
        let child = command
            .stdin(Stdio::null())
            .stdout(file.try_clone().unwrap())
            .stderr(file)
            .spawn()
            .unwrap();
        Self { child, log }
    }

    pub async fn ready(&self) {
        self.logs("live_games").await;
        self.logs("the commands are registered").await;
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap_or_default()
    }

    pub async fn logs(&self, text: &str) {
        eventually(&format!("the bot logged {text:?}"), async || self.log().contains(text)).await;
    }

    pub fn is_running(&mut self) -> bool {
        self.child.try_wait().unwrap().is_none()
    }

    /// `kill -9`
    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    pub fn terminate(&self) {
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill {}", self.id())])
                .status()
                .unwrap()
                .success()
        );
    }

    pub async fn exit(&mut self) -> ExitStatus {
        eventually("the bot exited", async || !self.is_running()).await;
        self.child.wait().unwrap()
    }

    /// Where `/healthz` and `/metrics` are.
    pub fn address(&self) -> String {
        let log = self.log();
        log.split_once("are at http://").unwrap().1.split(['\n', '"']).next().unwrap().into()
    }

    async fn ask(&self, method: reqwest::Method, path: &str) -> reqwest::Result<reqwest::Response> {
        let client =
            reqwest::Client::builder().no_proxy().timeout(Duration::from_secs(30)).build().unwrap();
        client.request(method, format!("http://{}/{path}", self.address())).send().await
    }

    pub async fn get(&self, path: &str) -> (u16, String) {
        let response = self.ask(reqwest::Method::GET, path).await.unwrap();
        (response.status().as_u16(), response.text().await.unwrap())
    }

    /// It panics on a name or a label that the bot does not report.
    pub async fn metric(&self, name: &str) -> f64 {
        let (_, report) = self.get("metrics").await;
        let value = report.lines().find_map(|line| {
            line.strip_prefix("garden_party_")?.strip_prefix(name)?.strip_prefix(' ')
        });
        value.unwrap_or_else(|| panic!("there is no metric {name} in:\n{report}")).parse().unwrap()
    }

    pub async fn set_clock_back(&self, by: Duration) {
        self.pull(&format!("advance/-{}", by.as_millis())).await;
    }

    /// Moves the bot's clock on.
    pub async fn advance(&self, by: Duration) {
        self.pull(&format!("advance/{}", by.as_millis())).await;
    }

    /// Moves on the clock that the gateway's silence is measured on. The bot may exit meanwhile.
    pub async fn advance_steady(&self, seconds: u64) {
        let _ = self.ask(reqwest::Method::POST, &format!("advance-steady/{seconds}000")).await;
    }

    /// Waits until no deadline is due and no work is in hand.
    pub async fn settle(&self) {
        self.pull("settle").await;
    }

    async fn pull(&self, lever: &str) {
        self.ask(reqwest::Method::POST, lever).await.unwrap().error_for_status().unwrap();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("The bot's log:\n{}", self.log());
        }
    }
}
