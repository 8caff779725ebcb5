-- +goose Up
ALTER TABLE games ADD COLUMN origin TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN given INTEGER NOT NULL DEFAULT 0;
-- In format 1, only an import had tags.
UPDATE games SET origin = 'import' WHERE tags <> 'null';

ALTER TABLE progress ADD COLUMN offers TEXT;
ALTER TABLE progress ADD COLUMN aided BOOLEAN NOT NULL DEFAULT FALSE;
-- Format 1 kept no note of hints, but an undo left a gap in the moves' revisions.
UPDATE progress SET aided = TRUE WHERE rev > plies + CASE WHEN outcome IS NULL THEN 0 ELSE 1 END;

ALTER TABLE leases ADD COLUMN token TEXT NOT NULL DEFAULT '';

-- The owners of a shared server who came since format 2. Only these can expire.
CREATE TABLE visitors (
    owner TEXT PRIMARY KEY,
    seen  BIGINT NOT NULL
);
