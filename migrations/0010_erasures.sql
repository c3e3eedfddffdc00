-- Which lines of the erasure log, a file beside a SQLite database, this database has had applied to it.
CREATE TABLE erasures (
    id BIGINT NOT NULL PRIMARY KEY
);
