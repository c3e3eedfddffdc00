-- How long each shard could be reached on its latest day, and how far it has seen the dailies close.
CREATE TABLE uptime (
    shard        BIGINT NOT NULL PRIMARY KEY,
    day          BIGINT NOT NULL,
    milliseconds BIGINT NOT NULL,
    closed_day   BIGINT NOT NULL -- the last day whose runs this shard's players have had their time for
);
