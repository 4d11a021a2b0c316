-- Format 3: outages of one channel.

-- With a channel, the outage is that channel's alone.
ALTER TABLE outages ADD COLUMN channel BIGINT;

-- The channels in which a write has failed, and none has worked since.
CREATE TABLE failing_channels (
    channel BIGINT PRIMARY KEY,
    server BIGINT NOT NULL,
    since BIGINT NOT NULL,
    -- The kind of write that last failed, and when.
    kind BIGINT NOT NULL,
    failed BIGINT NOT NULL
);
