-- Released migrations never change. BIGINT and TEXT only, so that SQLite and PostgreSQL read them alike.
-- Ids are Discord's 64 bits, read as signed; 0 stands for none.

CREATE TABLE game_tables (
    id      BIGINT NOT NULL PRIMARY KEY,
    guild   BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    owner   BIGINT NOT NULL, -- of a garden
    day     BIGINT NOT NULL, -- of a daily, in days since 1970
    status  BIGINT NOT NULL, -- 0 ended or a daily, 1 live in its channel, 2 set aside as unreadable
    due_at  BIGINT NOT NULL, -- milliseconds since 1970
    version BIGINT NOT NULL,
    format  BIGINT NOT NULL,
    state   TEXT   NOT NULL
);
CREATE UNIQUE INDEX live_tables ON game_tables (channel, owner) WHERE status = 1;
CREATE UNIQUE INDEX daily_runs ON game_tables (owner, day) WHERE day > 0 AND status = 0;
CREATE INDEX ended_tables ON game_tables (due_at) WHERE status = 0;
CREATE INDEX tables_by_guild ON game_tables (guild);

CREATE TABLE daily_gardens (
    day    BIGINT NOT NULL PRIMARY KEY,
    puzzle TEXT   NOT NULL
);

CREATE TABLE records (
    player       BIGINT NOT NULL,
    guild        BIGINT NOT NULL,
    table_id     BIGINT NOT NULL,
    first_turn   BIGINT NOT NULL,
    contest      TEXT   NOT NULL,
    day          BIGINT NOT NULL,
    name         TEXT   NOT NULL,
    won          BIGINT NOT NULL,
    perfect      BIGINT NOT NULL,
    points       BIGINT NOT NULL,
    chance       BIGINT NOT NULL,
    setback      BIGINT NOT NULL,
    milliseconds BIGINT NOT NULL,
    PRIMARY KEY (player, guild, contest, day, table_id, first_turn)
);
CREATE INDEX standings ON records (guild, contest, day, player, points, setback, milliseconds);
