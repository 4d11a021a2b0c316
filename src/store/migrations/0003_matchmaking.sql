-- Format 3: standing requests for games, and how people do against the computer.

CREATE TABLE finds (
    person BIGINT NOT NULL,
    server BIGINT NOT NULL,
    kind TEXT NOT NULL,
    channel BIGINT NOT NULL,
    paused BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (person, server, kind)
);
CREATE INDEX finds_by_server ON finds (server);
CREATE INDEX finds_by_channel ON finds (channel);

-- For a game that was made from such requests, its kind.
ALTER TABLE games ADD COLUMN found TEXT NOT NULL DEFAULT '';
CREATE INDEX games_found ON games (server, saved) WHERE found <> '' AND live = 0;
-- The day on which they last used the bot. It is kept current only while they ask for games.
ALTER TABLE members ADD COLUMN seen BIGINT NOT NULL DEFAULT 0;
CREATE INDEX results_by_time ON results (server, at);

-- Whom a person is never paired with.
CREATE TABLE avoids (
    person BIGINT NOT NULL,
    server BIGINT NOT NULL,
    other BIGINT NOT NULL,
    PRIMARY KEY (person, server, other)
);
CREATE INDEX avoids_by_other ON avoids (other, server);

-- Who is mentioned by a channel's open seats, and when they last were.
CREATE TABLE seat_calls (
    person BIGINT NOT NULL,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    called BIGINT NOT NULL,
    PRIMARY KEY (person, server)
);
CREATE INDEX seat_calls_by_channel ON seat_calls (channel, called);

CREATE TABLE climbs (
    person BIGINT NOT NULL,
    server BIGINT NOT NULL,
    kind TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (person, server, kind)
);
