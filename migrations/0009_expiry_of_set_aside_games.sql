-- A game that cannot be read holds names too, so it expires as an ended one does.
ALTER TABLE game_tables ADD COLUMN set_aside_at BIGINT; -- when its week began, or NULL until the next sweep
CREATE INDEX set_aside_tables ON game_tables (set_aside_at) WHERE status = 2;
