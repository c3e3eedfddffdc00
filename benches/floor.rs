//! The floor: a bare poise bot that answers every click with one board, in which only a number changes.
//!
//! It takes the address of a Discord on loopback, and a token, from the same variables as the bot.

#![allow(clippy::disallowed_methods, reason = "it replies the ordinary way")]

use std::sync::atomic::{AtomicU64, Ordering};

use serenity::all as discord;

type Error = Box<dyn std::error::Error + Send + Sync>;

static THROWS: AtomicU64 = AtomicU64::new(0);

const BOARD: &str = "
```
   .- >1(2) ---- 2(2) --.
   |        pot 3       |
   '-- 4(2) ---- 3(3) --'

> 1 oo     18% Ada
  2 oo     21% CPU 1
  3 ooo    31% CPU 2
  4 oo     30% CPU 3
```
CPU 1 rolled `R` `.` `.`: a chip to CPU 2 on the right.
CPU 2 rolled `.` `C` `.`: a chip to the pot.
CPU 3 rolled `C` `.` `.`: a chip to the pot.
<@1300000000000000006> to roll.";

fn board() -> discord::CreateInteractionResponseMessage {
    let button = |label: &str| {
        discord::CreateButton::new(format!("1:4611686018427387904:5:{label}")).label(label)
    };
    let buttons = discord::CreateActionRow::Buttons(
        ["Roll", "Skip CPUs", "Odds", "Leave"].map(button).into(),
    );
    let throw = THROWS.fetch_add(1, Ordering::Relaxed);
    let text = format!("**LCR** · knockout · throw {throw}{BOARD}");
    discord::CreateInteractionResponseMessage::new().content(text).components(vec![buttons])
}

#[poise::command(slash_command, subcommands("start"))]
async fn lcr(_context: poise::ApplicationContext<'_, (), Error>) -> Result<(), Error> {
    Ok(())
}

#[poise::command(slash_command)]
async fn start(
    context: poise::ApplicationContext<'_, (), Error>,
    #[rename = "cpus"] _cpus: u8,
) -> Result<(), Error> {
    Ok(context
        .interaction
        .create_response(
            context.serenity_context(),
            discord::CreateInteractionResponse::Message(board()),
        )
        .await?)
}

/// The system's allocator, as the bot has. `TOKIO_WORKER_THREADS` sets the number of workers.
#[tokio::main]
async fn main() {
    let url = std::env::var("GARDEN_PARTY_API_URL").expect("the fake Discord's address");
    let token = std::env::var("DISCORD_TOKEN").expect("its token");
    let options = poise::FrameworkOptions::<(), Error> {
        commands: vec![lcr()],
        event_handler: |framework, event| {
            Box::pin(async move {
                if let discord::FullEvent::InteractionCreate {
                    interaction: discord::Interaction::Component(click),
                } = event
                {
                    let answer = discord::CreateInteractionResponse::UpdateMessage(board());
                    click.create_response(framework.serenity_context, answer).await?;
                }
                Ok(())
            })
        },
        ..Default::default()
    };
    let framework = poise::Framework::builder().options(options).initialize_owners(false).setup(
        |context, _, framework| {
            Box::pin(async move {
                // The fake's answer has only the fields that garden-party reads, which is too few for serenity.
                let _ = poise::builtins::register_globally(context, &framework.options().commands)
                    .await;
                Ok(())
            })
        },
    );
    // serenity ignores the proxy unless its rate limiter is off.
    let http = discord::HttpBuilder::new(token).proxy(&url).ratelimiter_disabled(true);
    let http = http.client(reqwest::Client::builder().no_proxy().build().unwrap()).build();
    let builder = discord::ClientBuilder::new_with_http(http, discord::GatewayIntents::empty());
    let mut client = builder.framework(framework.build()).await.unwrap();
    *client.ws_url.lock().await = url.replacen("http", "ws", 1);
    client.start().await.unwrap();
}
