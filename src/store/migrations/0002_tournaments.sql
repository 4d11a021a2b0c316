-- Format 2: tournaments.

-- `state` is the tournament. `open` and `due` are derived from it, for finding it.
CREATE TABLE tournaments (
    id SERIAL_KEY,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    name TEXT NOT NULL,
    -- In a league that repeats, which season it is, and the tournament that was the one before.
    season BIGINT,
    previous BIGINT UNIQUE,
    open BIGINT NOT NULL,
    -- When it starts, until it has.
    due BIGINT,
    state TEXT NOT NULL
);
CREATE INDEX tournaments_by_server ON tournaments (server, open, id);
CREATE INDEX tournaments_due ON tournaments (due) WHERE due IS NOT NULL;

-- Derived: whom each tournament names, and the title that it gave them, if any.
CREATE TABLE entrants (
    tournament BIGINT NOT NULL,
    person BIGINT NOT NULL,
    server BIGINT NOT NULL,
    division BIGINT,
    place BIGINT,
    PRIMARY KEY (tournament, person)
);
CREATE INDEX entrants_by_person ON entrants (person, server, tournament);

-- An organiser's list of usernames, kept until the start.
CREATE TABLE seeds (
    tournament BIGINT NOT NULL,
    seed BIGINT NOT NULL,
    server BIGINT NOT NULL,
    username TEXT NOT NULL,
    PRIMARY KEY (tournament, seed)
);
CREATE INDEX seeds_by_username ON seeds (username);

-- Which of a tournament's fixtures it is. None has two games.
ALTER TABLE games ADD COLUMN tournament BIGINT;
ALTER TABLE games ADD COLUMN fixture BIGINT;
CREATE UNIQUE INDEX games_by_fixture ON games (tournament, fixture) WHERE tournament IS NOT NULL;

ALTER TABLE results ADD COLUMN outside_cap BIGINT NOT NULL DEFAULT 0;
