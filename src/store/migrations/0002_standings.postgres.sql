-- Standings messages move out of each server's state. Each is updated once, in place of any updates owed.

INSERT INTO updating_messages (server, channel, topic, language, message, nonce, dirty, due)
SELECT servers.id, (kept ->> 'channel')::BIGINT, '{"standings":"' || (kept ->> 'kind') || '"}',
       kept ->> 'language', (kept ->> 'message')::BIGINT, (random() * 9e18)::BIGINT, 1, 0
FROM servers, jsonb_array_elements(servers.state::JSONB -> 'standings') AS kept;

UPDATE servers SET state = (state::JSONB - 'standings')::TEXT;
