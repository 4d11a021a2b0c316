-- Format 2: reviews and puzzles.

-- It is of a game, and then nobody's, or of one person's upload. What does not apply is 0.
CREATE TABLE reviews (
    person BIGINT NOT NULL,
    server BIGINT NOT NULL,
    game BIGINT NOT NULL,
    upload BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (person, server, game, upload)
);
CREATE INDEX reviews_of_uploads ON reviews (person) WHERE game = 0;

-- The day is 0 unless it was tried as that day's puzzle.
CREATE TABLE puzzle_tries (
    person BIGINT NOT NULL,
    server BIGINT NOT NULL,
    puzzle BIGINT NOT NULL,
    day BIGINT NOT NULL,
    at BIGINT NOT NULL,
    outcome TEXT NOT NULL,
    PRIMARY KEY (person, server, puzzle, day)
);
CREATE INDEX puzzle_tries_by_server ON puzzle_tries (server, day);

-- The channels that get the daily puzzle, and the last day that each did.
CREATE TABLE puzzle_channels (
    channel BIGINT PRIMARY KEY,
    server BIGINT NOT NULL,
    language TEXT NOT NULL,
    day BIGINT NOT NULL
);
