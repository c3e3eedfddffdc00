# DISCORD_TOKEN=… docker compose up
# Settings go in .env beside this file. docs/hosting.md has the rest.

x-bot: &bot
  build: .
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  logging:
    options: { max-size: 10m, max-file: "3" }

x-settings: &settings
  DISCORD_TOKEN: ${DISCORD_TOKEN:?set DISCORD_TOKEN to the bot's token; the README says how to get one}
  GARDEN_PARTY_API_URL:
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

x-postgres-url: &postgres-url postgres://garden:${POSTGRES_PASSWORD:-}@postgres/garden

services:
  bot:
    <<: *bot
    environment: *settings
    volumes:
      - data:/data
      # - ./config.toml:/data/config.toml:ro

  # Two processes on one PostgreSQL, in place of `bot`: see docs/scaling.md.
  #   docker compose --profile postgres up -d shard-0 shard-1
  shard-0: &shard
    <<: *bot
    profiles: [postgres]
    depends_on: [postgres]
    environment:
      <<: *settings
      GARDEN_PARTY_DATABASE_URL: *postgres-url
      GARDEN_PARTY_SHARDS: 0/2

  shard-1:
    <<: *shard
    environment:
      <<: *settings
      GARDEN_PARTY_DATABASE_URL: *postgres-url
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
