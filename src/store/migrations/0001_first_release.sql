-- Version 1. Times are milliseconds since 1970, and flags are 0 or 1.
-- SERIAL_KEY stands for each database's own spelling of an id that is never used twice.

CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    -- When the bot was removed from it.
    removed BIGINT,
    -- When its standings messages were last updated, if it has any.
    refreshed BIGINT,
    state TEXT NOT NULL
);

CREATE TABLE members (
    server BIGINT NOT NULL,
    person BIGINT NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    PRIMARY KEY (person, server)
);

-- `state` is the game. The other columns are derived from it, for finding it.
CREATE TABLE games (
    id SERIAL_KEY,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    -- The channel again, while the game has it to itself.
    occupies BIGINT UNIQUE,
    live BIGINT NOT NULL,
    stranded BIGINT NOT NULL,
    -- When its next deadline, reminder or expiry falls.
    due BIGINT,
    -- When a computer's turn may be claimed.
    think BIGINT,
    -- The messages that still have its buttons.
    posted TEXT NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX games_by_channel ON games (channel, id);
CREATE INDEX games_by_server ON games (server);
CREATE INDEX games_live ON games (channel) WHERE live = 1;
CREATE INDEX games_due ON games (due) WHERE due IS NOT NULL;
CREATE INDEX games_to_think ON games (think) WHERE think IS NOT NULL;

-- Who is in which game: invited, waiting (in a lobby), playing, done, or unanswered.
CREATE TABLE seats (
    game BIGINT NOT NULL,
    person BIGINT NOT NULL,
    server BIGINT NOT NULL,
    status TEXT NOT NULL,
    -- When, if this is the person who opened it.
    opened BIGINT,
    PRIMARY KEY (game, person)
);
CREATE INDEX seats_by_person ON seats (person, server, game);

CREATE TABLE people (
    id BIGINT PRIMARY KEY,
    state TEXT NOT NULL
);

CREATE TABLE hold_offs (
    server BIGINT NOT NULL,
    challenger BIGINT NOT NULL,
    other BIGINT NOT NULL,
    ends BIGINT NOT NULL,
    PRIMARY KEY (server, challenger, other)
);

-- When each shard was last known to be connected, and when it was not.
CREATE TABLE heartbeats (
    shard BIGINT NOT NULL,
    shards BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (shard, shards)
);

CREATE TABLE outages (
    shard BIGINT NOT NULL,
    shards BIGINT NOT NULL,
    began BIGINT NOT NULL,
    ended BIGINT NOT NULL
);
CREATE INDEX outages_by_end ON outages (ended);

-- Public messages that are owed. Only a channel's oldest may be sent.
CREATE TABLE outbox (
    id SERIAL_KEY,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    game BIGINT,
    -- When it may be claimed: after a lease or a back-off. Null while the channel is unusable.
    due BIGINT,
    attempts BIGINT NOT NULL,
    created BIGINT NOT NULL,
    notice TEXT NOT NULL
);
CREATE INDEX outbox_by_channel ON outbox (channel, id);
CREATE INDEX outbox_paused ON outbox (server) WHERE due IS NULL;
CREATE INDEX outbox_due ON outbox (due) WHERE due IS NOT NULL;

-- Recent requests that changed something, so that a repeat changes nothing.
CREATE TABLE requests (
    id BIGINT PRIMARY KEY,
    at BIGINT NOT NULL
);

-- The record that ratings derive from, in the order of their ids.
CREATE TABLE results (
    id SERIAL_KEY,
    game BIGINT NOT NULL UNIQUE,
    server BIGINT NOT NULL,
    kind TEXT NOT NULL,
    season BIGINT NOT NULL,
    at BIGINT NOT NULL,
    -- The players and the kind, in a form that is the same for any game between them.
    party TEXT NOT NULL,
    placings TEXT NOT NULL,
    cap BIGINT NOT NULL,
    void BIGINT NOT NULL,
    -- Derived: whether the server's ratings include it.
    counted BIGINT NOT NULL
);
CREATE INDEX results_by_server ON results (server, id);
CREATE INDEX results_by_party ON results (party, server, at);

CREATE TABLE scores (
    game BIGINT NOT NULL,
    person BIGINT NOT NULL,
    server BIGINT NOT NULL,
    kind TEXT NOT NULL,
    season BIGINT NOT NULL,
    players BIGINT NOT NULL,
    score BIGINT NOT NULL,
    PRIMARY KEY (game, person)
);
CREATE INDEX scores_of_all_time ON scores (server, kind, players, score DESC, game);
CREATE INDEX scores_by_season ON scores (server, kind, season, players, score DESC, game);

-- Season 0 is all time. A negative person is the alias of someone who was forgotten.
CREATE TABLE ratings (
    server BIGINT NOT NULL,
    generation BIGINT NOT NULL,
    person BIGINT NOT NULL,
    kind TEXT NOT NULL,
    season BIGINT NOT NULL,
    proven DOUBLE PRECISION NOT NULL,
    last_played BIGINT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (server, generation, person, kind, season)
);
CREATE INDEX ratings_in_order ON ratings (server, generation, kind, season, proven DESC, person, last_played);
