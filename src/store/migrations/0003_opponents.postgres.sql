-- Opponents move out of each record. It goes by the text, so that one unreadable record cannot stop the upgrade.
UPDATE ratings SET opponent1 = substring(record FROM '"opponents":\[(-?\d+)')::BIGINT,
    opponent2 = substring(record FROM '"opponents":\[-?\d+,(-?\d+)')::BIGINT,
    opponent3 = substring(record FROM '"opponents":\[-?\d+,-?\d+,(-?\d+)')::BIGINT,
    record = regexp_replace(record, ',"opponents":\[[-\d,]*\]?', '');
