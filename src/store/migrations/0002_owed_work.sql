-- Format 2: owed work is of three kinds, and a game has a version and a parent channel.

-- Counts the changes to `state`, so that whoever has just read or written it need not read it again.
ALTER TABLE games ADD COLUMN version BIGINT NOT NULL DEFAULT 0;
-- The channel that `channel` is a public thread of, where that is known.
ALTER TABLE games ADD COLUMN parent BIGINT;

-- Each kind of owed work has these columns:
--   due       when it may be claimed, after a lease or a back-off; null while its channel is unusable
--   attempts  how many tries have failed
--   faults    how many of those were through a fault of our own
--   backing_off  whether it waits only because Discord was failing, so that a recovery makes it due

-- With a person, the message is a direct one, and `channel` is where it goes if that fails.
ALTER TABLE outbox ADD COLUMN person BIGINT;
-- Lower goes first: a turn, a result, an aside such as a reminder, and then the rest.
ALTER TABLE outbox ADD COLUMN urgency BIGINT NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN faults BIGINT NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN backing_off BIGINT NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN nonce BIGINT NOT NULL DEFAULT 0;
-- A message that was on its way keeps the nonce that it was sent with.
UPDATE outbox SET nonce = id;
CREATE INDEX outbox_by_urgency ON outbox (urgency, due) WHERE due IS NOT NULL;
CREATE INDEX outbox_by_person ON outbox (person, id) WHERE person IS NOT NULL;

-- Messages that keep themselves current.
CREATE TABLE updating_messages (
    id SERIAL_KEY,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    topic TEXT NOT NULL,
    language TEXT NOT NULL,
    -- Null until it has been posted.
    message BIGINT,
    -- For the next time that it is posted.
    nonce BIGINT NOT NULL,
    -- How many changes there have been since it was last current.
    dirty BIGINT NOT NULL,
    due BIGINT,
    attempts BIGINT NOT NULL DEFAULT 0,
    faults BIGINT NOT NULL DEFAULT 0,
    backing_off BIGINT NOT NULL DEFAULT 0,
    UNIQUE (server, topic)
);
CREATE INDEX updating_by_channel ON updating_messages (channel);
CREATE INDEX updating_dirty ON updating_messages (due) WHERE dirty > 0;
ALTER TABLE servers DROP COLUMN refreshed;

CREATE TABLE jobs (
    id SERIAL_KEY,
    server BIGINT NOT NULL,
    -- The channel that it needs, and the game and the person that it is about, if any.
    channel BIGINT,
    game BIGINT,
    person BIGINT,
    -- The same for two jobs that would do the same thing, so that only one is owed.
    name TEXT NOT NULL UNIQUE,
    -- 0 for a quick job, 1 for a long one, and 2 for one that comes in hundreds.
    pool BIGINT NOT NULL,
    job TEXT NOT NULL,
    due BIGINT,
    attempts BIGINT NOT NULL DEFAULT 0,
    faults BIGINT NOT NULL DEFAULT 0,
    backing_off BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX jobs_by_channel ON jobs (channel);
CREATE INDEX jobs_due ON jobs (pool, due);

-- Owed work that kept failing through a fault of our own, kept a while for the operator.
CREATE TABLE set_aside (
    id SERIAL_KEY,
    server BIGINT NOT NULL,
    -- The table that it came from.
    source TEXT NOT NULL,
    content TEXT NOT NULL,
    at BIGINT NOT NULL
);
