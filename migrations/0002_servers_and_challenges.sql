-- What the bot must remember of itself, by name.
CREATE TABLE bot_state (
    name  TEXT   NOT NULL PRIMARY KEY,
    value BIGINT NOT NULL
);
