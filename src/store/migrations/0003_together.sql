-- Format 3: a crowd's votes, shared positions, the archive and the week's post.

CREATE TABLE votes (
    game BIGINT NOT NULL,
    -- The game's revision.
    turn BIGINT NOT NULL,
    person BIGINT NOT NULL,
    server BIGINT NOT NULL,
    -- The candidate that they back.
    ballot TEXT NOT NULL,
    proposer BIGINT NOT NULL,
    number BIGINT NOT NULL,
    PRIMARY KEY (game, turn, person)
);
CREATE INDEX votes_by_person ON votes (person, server, game);
CREATE INDEX votes_by_proposer ON votes (proposer, server);

-- Who is pinged for a crowd's turns.
CREATE TABLE followers (
    game BIGINT NOT NULL,
    person BIGINT NOT NULL,
    server BIGINT NOT NULL,
    PRIMARY KEY (game, person)
);
CREATE INDEX followers_by_person ON followers (person, server);

CREATE TABLE shares (
    id BIGINT PRIMARY KEY,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    person BIGINT NOT NULL,
    created BIGINT NOT NULL,
    -- Null until it has been posted.
    message BIGINT,
    state TEXT NOT NULL
);
CREATE INDEX shares_by_person ON shares (person, server, created);

-- For a game with a result, when it got that, and its kind.
ALTER TABLE games ADD COLUMN finished BIGINT;
ALTER TABLE games ADD COLUMN kind TEXT NOT NULL DEFAULT '';
UPDATE games SET finished = results.at, kind = results.kind FROM results WHERE results.game = games.id;
-- It has all that decides whether a game is listed, so a search never reads a game's own row.
CREATE INDEX games_finished ON games (server, finished, id, channel, parent, kind) WHERE finished IS NOT NULL;

-- The last day on which it was considered for the week's post.
ALTER TABLE servers ADD COLUMN digested BIGINT NOT NULL DEFAULT 0;
