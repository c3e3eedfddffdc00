-- The days on which the bot ran. Any other breaks no streak.
CREATE TABLE days_run (
    day BIGINT NOT NULL PRIMARY KEY
);
-- Earlier releases did not keep them, so their streaks are left as they were counted.
INSERT INTO days_run
WITH RECURSIVE span (day, last) AS (
    SELECT MIN(day), MAX(day) FROM records WHERE contest = 'daily'
    UNION ALL
    SELECT day + 1, last FROM span WHERE day < last
)
SELECT day FROM span WHERE day IS NOT NULL;

ALTER TABLE daily_posts ADD COLUMN problem TEXT; -- why a post was given up
ALTER TABLE game_tables ADD COLUMN owed BIGINT;  -- 1 while its board may be behind it
