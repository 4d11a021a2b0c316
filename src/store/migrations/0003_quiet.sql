-- Format 3: one board a game, and private games.

-- The message that has its latest board, and the text that this will shrink to.
ALTER TABLE games ADD COLUMN board BIGINT;
ALTER TABLE games ADD COLUMN board_line TEXT NOT NULL DEFAULT '';

-- Only for a private game: where it was last played. Its `channel` is then none that exists.
ALTER TABLE games ADD COLUMN played_in BIGINT;

-- Whether the last move or takeback in its game emptied it, which its owner is told.
ALTER TABLE plans ADD COLUMN cleared BIGINT NOT NULL DEFAULT 0;
