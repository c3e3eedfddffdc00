-- So that a start finds the boards that it must draw again without reading every game.
CREATE INDEX owed_boards ON game_tables (id) WHERE owed = 1;
