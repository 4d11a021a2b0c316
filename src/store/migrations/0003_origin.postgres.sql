-- Two new clusters give a restored table the same identity, but each has its own.
ALTER TABLE origin ADD COLUMN cluster BIGINT NOT NULL DEFAULT 0;
UPDATE origin SET cluster = (SELECT system_identifier FROM pg_control_system());
