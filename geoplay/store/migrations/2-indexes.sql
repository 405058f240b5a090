-- Format 2. Opening, joining and deleting read no more of a large store than of a small one.
DROP INDEX IF EXISTS logs_unplayed;
CREATE INDEX logs_unplayed ON logs (tag, updated) WHERE tag = '' AND moves = 0;
CREATE INDEX IF NOT EXISTS logs_unfinished ON logs (owner, updated, player, id) WHERE finished = 0 AND moves > 0;
CREATE INDEX IF NOT EXISTS logs_by_player ON logs (owner, player);
