-- Format 3: where players' ratings start, and uploaded lists that wait for an answer.

-- With the results, the record that ratings derive from.
CREATE TABLE starts (
    id SERIAL_KEY,
    server BIGINT NOT NULL,
    kind TEXT NOT NULL,
    start TEXT NOT NULL,
    -- The sheet that it was imported from, and what was added to its ratings; or 0, if the upgrade gave it.
    sheet BIGINT,
    shift BIGINT NOT NULL DEFAULT 0,
    -- The tournament whose division it follows from.
    league BIGINT,
    created BIGINT NOT NULL,
    -- Until the server knows someone by an imported username, there is only that. Then it is emptied.
    username TEXT NOT NULL,
    person BIGINT,
    season BIGINT,
    -- The server's last result before it took effect.
    last_result BIGINT
);
CREATE INDEX starts_by_person ON starts (server, person);
CREATE INDEX starts_by_username ON starts (username, server);

CREATE TABLE sheets (
    id SERIAL_KEY,
    server BIGINT NOT NULL,
    created BIGINT NOT NULL,
    state TEXT NOT NULL
);

-- A season's entrants are called a day before it starts.
UPDATE tournaments SET due = due - 86400000 WHERE season IS NOT NULL;
