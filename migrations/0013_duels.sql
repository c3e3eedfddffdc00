-- A channel has one live game for each owner, and any number of duels: a NULL is never a duplicate.
ALTER TABLE game_tables ADD COLUMN is_duel BIGINT NOT NULL DEFAULT 0;
DROP INDEX live_tables;
CREATE UNIQUE INDEX live_tables ON game_tables (channel, (CASE WHEN is_duel = 0 THEN owner END)) WHERE status = 1;

-- A race or a duel has a layout only while its garden is open.
DROP INDEX open_races;
CREATE INDEX open_layouts ON game_tables (layout) WHERE layout IS NOT NULL AND status = 1;
