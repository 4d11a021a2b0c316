-- It goes by the text, so that one unreadable game cannot stop the upgrade.
UPDATE games SET rematch_of = CAST(substr(state, instr(state, '"rematch_of":') + 13, 20) AS INTEGER)
WHERE state GLOB '*"rematch_of":[1-9]*';
