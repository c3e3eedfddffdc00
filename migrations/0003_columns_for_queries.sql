-- What queries ask of a game, so that none has to look inside its JSON.
-- The bot fills these in for older rows straight after this runs. Until then, `ended` is NULL.
ALTER TABLE game_tables ADD COLUMN timed BIGINT; -- 1 while a turn's timer is running
ALTER TABLE game_tables ADD COLUMN ended BIGINT; -- 1 once the game is over
ALTER TABLE game_tables ADD COLUMN layout TEXT;  -- of a race's garden
CREATE INDEX unfilled_tables ON game_tables (id) WHERE ended IS NULL;

-- The users that a game names, and the servers that a daily is listed in, so that each can be erased from it.
CREATE TABLE table_mentions (
    snowflake BIGINT NOT NULL,
    table_id  BIGINT NOT NULL REFERENCES game_tables (id) ON DELETE CASCADE,
    PRIMARY KEY (snowflake, table_id)
);
CREATE INDEX mentions_by_table ON table_mentions (table_id);
