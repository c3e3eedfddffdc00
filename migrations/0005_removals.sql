-- The servers that have removed the bot, and whose data is kept for a while in case it is invited back.
CREATE TABLE removals (
    guild      BIGINT NOT NULL PRIMARY KEY,
    noticed_at BIGINT NOT NULL
);
