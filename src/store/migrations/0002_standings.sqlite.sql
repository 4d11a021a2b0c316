-- Standings messages move out of each server's state. Each is updated once, in place of any updates owed.

INSERT INTO updating_messages (server, channel, topic, language, message, nonce, dirty, due)
SELECT servers.id, kept.value ->> 'channel', '{"standings":"' || (kept.value ->> 'kind') || '"}',
       kept.value ->> 'language', kept.value ->> 'message', random() & 0x7FFFFFFFFFFFFFFF, 1, 0
FROM servers, json_each(servers.state, '$.standings') AS kept;

UPDATE servers SET state = json_remove(state, '$.standings');
