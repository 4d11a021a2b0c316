-- Format 3: what a query looks for has a column of its own.

-- For a job that starts one of its games.
ALTER TABLE jobs ADD COLUMN tournament BIGINT;
UPDATE jobs SET tournament = (SELECT id FROM tournaments WHERE jobs.name LIKE 'start game in ' || id || ': %')
WHERE name LIKE 'start game in %';
-- Whether it erases its person.
ALTER TABLE jobs ADD COLUMN erases BIGINT NOT NULL DEFAULT 0;
UPDATE jobs SET erases = 1 WHERE name LIKE 'forget %';

-- Which kind of topic it has.
ALTER TABLE updating_messages ADD COLUMN kind TEXT NOT NULL DEFAULT 'card';
UPDATE updating_messages SET kind = 'standings' WHERE topic LIKE '{"standings"%';
UPDATE updating_messages SET kind = 'puzzle' WHERE topic LIKE '{"puzzle"%';

-- Whether it stands in for a message that was lost.
ALTER TABLE outbox ADD COLUMN restates BIGINT NOT NULL DEFAULT 0;
UPDATE outbox SET restates = 1 WHERE notice LIKE '%"restated"%';

-- The first three different opponents.
ALTER TABLE ratings ADD COLUMN opponent1 BIGINT;
ALTER TABLE ratings ADD COLUMN opponent2 BIGINT;
ALTER TABLE ratings ADD COLUMN opponent3 BIGINT;
