-- The servers that the bot has been seen as a member of. Only such a server can have removed it.
CREATE TABLE memberships (
    guild       BIGINT NOT NULL PRIMARY KEY,
    application BIGINT NOT NULL, -- whose bot was last seen there
    removed_at  BIGINT,          -- when its removal was noticed, or NULL while it is a member
    days_run    BIGINT,          -- on how many days the bot has run since the day of that
    last_day    BIGINT           -- the last day that was counted, or else the day of the removal
);

-- These rows were countdowns to an erasure, and did not tell a removal from a server that has only the commands.
DROP TABLE removals;
