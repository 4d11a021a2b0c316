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
    -- When a computer's turn may be claimed.
    think BIGINT,
    -- The messages that still have its buttons.
    posted TEXT NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX games_by_channel ON games (channel, id);
CREATE INDEX games_to_think ON games (think) WHERE think IS NOT NULL;

-- Public messages that are owed. Only a channel's oldest may be sent.
CREATE TABLE outbox (
    id SERIAL_KEY,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    game BIGINT,
    -- When it may be claimed: after a lease or a back-off. Null while the channel is unusable.
    due BIGINT,
    attempts BIGINT NOT NULL,
    notice TEXT NOT NULL
);
CREATE INDEX outbox_by_channel ON outbox (channel, id);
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
