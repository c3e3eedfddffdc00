-- The bot rewrites each older row of game_tables and daily_gardens straight after this runs.
DROP INDEX unfilled_tables;
CREATE INDEX tables_to_upgrade ON game_tables (id) WHERE format < 2 AND (status < 2 OR ended IS NULL);
ALTER TABLE daily_gardens ADD COLUMN format BIGINT; -- NULL until the row is upgraded

ALTER TABLE game_tables ADD COLUMN race BIGINT; -- of a racer's run
DROP INDEX owed_boards;
ALTER TABLE game_tables RENAME COLUMN owed TO needs_redraw;
CREATE INDEX boards_to_redraw ON game_tables (id) WHERE needs_redraw = 1;

-- A day is worth a whole number of points, up to 100. They were kept in millionths of the best score.
UPDATE records SET points = (points + 5000) / 10000 WHERE contest IN ('daily', 'madeup');
UPDATE records SET contest = 'late_daily' WHERE contest = 'madeup';
