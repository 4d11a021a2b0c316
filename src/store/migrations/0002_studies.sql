-- Format 2: each person's own lines and plans. They are secret, so they are kept apart from the games.

-- It is of a game or of an upload, and the other is 0.
CREATE TABLE studies (
    person BIGINT NOT NULL,
    server BIGINT NOT NULL,
    game BIGINT NOT NULL,
    upload BIGINT NOT NULL,
    used BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (person, server, game, upload)
);
CREATE INDEX studies_by_use ON studies (used);

-- There is a row only while a plan is armed.
CREATE TABLE plans (
    game BIGINT NOT NULL,
    person BIGINT NOT NULL,
    server BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (game, person)
);
CREATE INDEX plans_by_person ON plans (person);
