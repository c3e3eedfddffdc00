//! The operator's commands.

use std::path::Path;

use tokio::runtime::Builder;

use super::{CommandResult, print};
use crate::config::{self, Config, Loaded};
use crate::discord::account;
use crate::discord::http::Http;
use crate::server::{self, logging, monitor};
use crate::store::{self, Database};

pub fn serve(Loaded { config, token, warnings }: Loaded) -> CommandResult {
    let token = token?;
    logging::start(config.log_format, config::log_filter()?);
    for warning in warnings {
        tracing::warn!("{warning}");
    }
    let runtime =
        Builder::new_multi_thread().worker_threads(config.worker_threads).enable_all().build()?;
    let served = runtime.block_on(server::serve(config, token));
    // Dropping the runtime would wait for any solver that is still running, though nobody wants its answer.
    runtime.shutdown_background();
    Ok(served?)
}

pub fn check(Loaded { config, token, warnings }: Loaded) -> CommandResult {
    config::log_filter()?;
    for warning in warnings {
        print(&format!("warning: {warning}"))?;
    }
    print("settings: ok")?;
    block_on(async {
        print(&match config.database_url.check().await? {
            Some(1) => format!("database: ok, with 1 live game in {}", config.database_url),
            Some(games) => {
                format!("database: ok, with {games} live games in {}", config.database_url)
            }
            None => format!("database: ok, the first start will set up {}", config.database_url),
        })?;
        let http = Http::new(config.api_url.as_ref(), &token?, Default::default())?;
        let link = account::check_application(&http).await?;
        print("token: ok")?;
        account::check_gateway(&http).await?;
        print(&format!("gateway: ok\ninvite the bot to a server: {link}"))
    })
}

pub fn backup(config: &Config, file: &Path) -> CommandResult {
    if file.exists() {
        return Err(format!("{} already exists. Choose a new name", file.display()).into());
    }
    block_on(async {
        config.database_url.back_up(file).await?;
        print(&format!("{} is backed up to {}", config.database_url, file.display()))
    })
}

pub fn restore(config: &Config, file: &Path) -> CommandResult {
    block_on(async {
        if let Some(replaced) = config.database_url.restore(file).await? {
            print(&format!("the database that it replaces is kept as {}", replaced.display()))?;
        }
        print(&format!("{} is restored from {}", config.database_url, file.display()))
    })
}

pub fn copy(config: &Config, url: &str) -> CommandResult {
    let target: Database =
        url.parse().map_err(|problem| format!("the address to copy to: {problem}"))?;
    let (Database::Sqlite(_), Database::Postgres(_)) = (&config.database_url, &target) else {
        return Err("copy reads the SQLite database in GARDEN_PARTY_DATABASE_URL, and writes to the postgres:// address that it is given".into());
    };
    block_on(async {
        for (table, rows) in store::copy(&config.database_url, &target).await? {
            print(&format!("{table}: {rows} rows copied and verified"))?;
        }
        print(&format!("Done. Point GARDEN_PARTY_DATABASE_URL at {target}, and start the bot."))
    })
}

pub fn health(config: &Config) -> CommandResult {
    block_on(async {
        let Ok((well, report)) = monitor::ask(config.http_addr).await else {
            return Err(
                format!("no bot answers at {} (GARDEN_PARTY_HTTP_ADDR)", config.http_addr).into()
            );
        };
        print(report.trim_end())?;
        if well { Ok(()) } else { Err("the bot is not healthy".into()) }
    })
}

fn block_on(work: impl Future<Output = CommandResult>) -> CommandResult {
    Builder::new_current_thread().enable_all().build()?.block_on(work)
}
