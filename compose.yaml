# The token and every other setting go in .env, beside this file. docs/hosting.md has the rest.

x-bot: &bot
  build: .
  env_file: .env
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  # Named, since the options of one driver are refused by another.
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: "3" }

# The password goes beside the address, where it needs no encoding.
x-postgres: &postgres
  GARDEN_PARTY_DATABASE_URL: postgres://garden@postgres/garden
  PGPASSWORD: ${POSTGRES_PASSWORD:-}

services:
  bot:
    <<: *bot
    environment:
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
      <<: *postgres
      GARDEN_PARTY_SHARDS: 0/2

  shard-1:
    <<: *shard
    environment:
      <<: *postgres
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
