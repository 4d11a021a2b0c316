-- Version 1. Times are milliseconds since 1970, and flags are 0 or 1.
-- SERIAL_KEY stands for each database's own spelling of an id that is never used twice.

CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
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

CREATE TABLE ratings (
    server BIGINT NOT NULL,
    kind TEXT NOT NULL,
    person BIGINT NOT NULL,
    proven DOUBLE PRECISION NOT NULL,
    rating TEXT NOT NULL,
    PRIMARY KEY (server, kind, person)
);
