-- In game_tables, a duel's owner is a number of its own below -1, so that a channel can hold many.
-- A race or a duel has a layout only while its garden is open.
DROP INDEX open_races;
CREATE INDEX open_layouts ON game_tables (layout) WHERE layout IS NOT NULL AND status = 1;
