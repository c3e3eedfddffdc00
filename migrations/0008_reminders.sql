-- The members who have asked for a ping in a server's daily post.
CREATE TABLE reminders (
    guild      BIGINT NOT NULL,
    player     BIGINT NOT NULL,
    pinged_day BIGINT,          -- the day of the last ping, or NULL before the first
    unanswered BIGINT NOT NULL, -- pings since the player last opened a daily
    PRIMARY KEY (guild, player)
);
CREATE INDEX reminders_by_player ON reminders (player);
