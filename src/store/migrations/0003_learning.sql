-- Format 3: which engine made a review, and practice on one's own turning points.

ALTER TABLE reviews ADD COLUMN engine BIGINT NOT NULL DEFAULT 0;

-- When a turning point comes back, and how many times in a row it has been solved.
CREATE TABLE recalls (
    person BIGINT NOT NULL,
    server BIGINT NOT NULL,
    game BIGINT NOT NULL,
    turn BIGINT NOT NULL,
    due BIGINT NOT NULL,
    solved BIGINT NOT NULL,
    PRIMARY KEY (person, server, game, turn)
);
