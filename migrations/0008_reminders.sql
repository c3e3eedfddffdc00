-- The members who have asked for a ping in a server's daily post.
CREATE TABLE reminders (
    guild      BIGINT NOT NULL,
    player     BIGINT NOT NULL,
    pinged_day BIGINT NOT NULL, -- the day of the last ping, or 0
    unanswered BIGINT NOT NULL, -- pings since the player last opened a daily
    PRIMARY KEY (guild, player)
);
CREATE INDEX reminders_by_player ON reminders (player);
