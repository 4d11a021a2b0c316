-- Format 3: what keeps a button from a game that it was not made for, and a forgotten person out of the files.

-- 0 for any that an earlier release made.
ALTER TABLE games ADD COLUMN created BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN created BIGINT NOT NULL DEFAULT 0;

-- One for each erasure since the files were last scrubbed.
CREATE TABLE scrubs (id SERIAL_KEY);
