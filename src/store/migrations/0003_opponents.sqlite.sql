-- Opponents move out of each record. One that cannot be read is emptied, so that it names nobody.
UPDATE ratings SET record = '{}' WHERE NOT json_valid(record);
UPDATE ratings SET opponent1 = record ->> '$.opponents[0]', opponent2 = record ->> '$.opponents[1]',
    opponent3 = record ->> '$.opponents[2]', record = json_remove(record, '$.opponents');
