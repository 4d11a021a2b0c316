-- The identity of the games table, which changes when a dump is restored. SQLite marks its backups instead.
CREATE TABLE origin (identity BIGINT NOT NULL);
INSERT INTO origin (identity) VALUES ('games'::regclass::oid::BIGINT);
