-- Format 2: finding a rematch or a server's live games, and the channels that are told results.

-- The game that it is a rematch of.
ALTER TABLE games ADD COLUMN rematch_of BIGINT;
CREATE INDEX games_by_rematch ON games (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX games_live_by_server ON games (server, id) WHERE live = 1;

-- The channels that are told the results from their own public threads.
CREATE TABLE result_channels (
    channel BIGINT PRIMARY KEY,
    server BIGINT NOT NULL
);
