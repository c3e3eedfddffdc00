-- What the bot must remember of itself, by name.
CREATE TABLE bot_state (
    name  TEXT   NOT NULL PRIMARY KEY,
    value BIGINT NOT NULL
);

-- A server's own settings. Empty text stands for none.
CREATE TABLE servers (
    guild         BIGINT NOT NULL PRIMARY KEY,
    language      TEXT   NOT NULL,
    rules         TEXT   NOT NULL,
    channel       BIGINT NOT NULL, -- of the daily's post, or 0 if that is off
    hour          BIGINT NOT NULL,
    post_language TEXT   NOT NULL, -- that of whoever turned the post on
    unplayed      BIGINT NOT NULL, -- posts since anyone there played
    played_day    BIGINT NOT NULL
);

CREATE TABLE daily_posts (
    guild    BIGINT NOT NULL,
    day      BIGINT NOT NULL,
    channel  BIGINT NOT NULL,
    message  BIGINT NOT NULL, -- 0 until it is posted, -1 if it will not be
    tried_at BIGINT NOT NULL, -- of an attempt whose outcome is not known, or 0
    changes  BIGINT NOT NULL, -- to the results that it shows
    drawn    BIGINT NOT NULL, -- how many of those it has been edited for
    PRIMARY KEY (guild, day)
);
CREATE INDEX posts_by_day ON daily_posts (day);
CREATE INDEX outdated_posts ON daily_posts (guild, day) WHERE changes > drawn;

-- All that is kept of someone who played a daily and then asked to be forgotten, until that day ends.
CREATE TABLE daily_plays (
    player BIGINT NOT NULL,
    day    BIGINT NOT NULL,
    PRIMARY KEY (player, day)
);

-- In game_tables, a race has the owner -1.
CREATE INDEX open_races ON game_tables (channel) WHERE owner = -1 AND status = 1;
CREATE INDEX kept_by_owner ON game_tables (owner, channel) WHERE status = 0;
