# DISCORD_TOKEN=… docker compose up
# Settings go in .env beside this file. docs/hosting.md has the rest.

x-bot: &bot
  build: .
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  # Named, since the options of one driver are refused by another.
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: "3" }

# Compose takes each of these from the shell, or else from .env. No other variable reaches the bot.
x-settings: &settings
  DISCORD_TOKEN:
  DISCORD_TOKEN_FILE:
  GARDEN_PARTY_API_URL:
  GARDEN_PARTY_BACKUPS_KEEP:
  GARDEN_PARTY_DATABASE_URL:
  GARDEN_PARTY_GUILD_ID:
  GARDEN_PARTY_HTTP_ADDR:
  GARDEN_PARTY_LANGUAGE:
  GARDEN_PARTY_LCR_CHIPS:
  GARDEN_PARTY_LCR_FOLLOW_CHAT:
  GARDEN_PARTY_LCR_RULES:
  GARDEN_PARTY_LCR_TIMER:
  GARDEN_PARTY_LIMITS_COSTLY_PER_MINUTE:
  GARDEN_PARTY_LIMITS_LIVE_GAMES:
  GARDEN_PARTY_LOG_FORMAT:
  GARDEN_PARTY_SHARDS:
  GARDEN_PARTY_TIME_ZONE:
  GARDEN_PARTY_WORKER_THREADS:
  RUST_LOG:
  HTTPS_PROXY:
  NO_PROXY:
  # The bot does not use it, and says which setting it does use.
  TZ:

# The password goes beside the address, where it needs no encoding.
x-postgres: &postgres
  GARDEN_PARTY_DATABASE_URL: postgres://garden@postgres/garden
  PGPASSWORD: ${POSTGRES_PASSWORD:-}

services:
  bot:
    <<: *bot
    environment:
      <<: *settings
      # For `copy`.
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - data:/data
      # - ./config.toml:/data/config.toml:ro

  # Two processes on one PostgreSQL, in place of `bot`: see docs/scaling.md.
  #   docker compose --profile postgres up -d shard-0 shard-1
  shard-0: &shard
    <<: *bot
    profiles: [postgres]
    depends_on: [postgres]
    # volumes: [./config.toml:/data/config.toml:ro]
    environment:
      <<: [*postgres, *settings]
      GARDEN_PARTY_SHARDS: 0/2

  shard-1:
    <<: *shard
    environment:
      <<: [*postgres, *settings]
      GARDEN_PARTY_SHARDS: 1/2

  postgres:
    image: postgres:17
    profiles: [postgres]
    restart: unless-stopped
    environment:
      POSTGRES_USER: garden
      # PostgreSQL refuses to start with an empty one.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, garden]
      interval: 5s
    volumes:
      - postgres:/var/lib/postgresql/data

volumes:
  data:
  postgres:
