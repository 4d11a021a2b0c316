-- It goes by the text, so that one unreadable game cannot stop the upgrade.
UPDATE games SET rematch_of = substring(state FROM '"rematch_of":([0-9]{1,18})')::BIGINT
WHERE state ~ '"rematch_of":[1-9]';
