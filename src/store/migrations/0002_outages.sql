-- Format 2: outages of one server, a clock that is set back, and restored backups.

-- Since when Discord has called the server unavailable, or the bot has not been in it.
ALTER TABLE servers ADD COLUMN unavailable BIGINT;
UPDATE servers SET unavailable = removed;
-- With a server, the outage is that server's alone.
ALTER TABLE outages ADD COLUMN server BIGINT;

-- When it was last written, which finds the games that a clock in the future has stamped.
ALTER TABLE games ADD COLUMN saved BIGINT NOT NULL DEFAULT 0;
-- It comes from a backup, and has yet to be announced as it stands.
ALTER TABLE games ADD COLUMN restored BIGINT NOT NULL DEFAULT 0;
