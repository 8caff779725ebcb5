-- +goose Up
ALTER TABLE games ADD COLUMN origin TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN given INTEGER NOT NULL DEFAULT 0;

ALTER TABLE progress ADD COLUMN offers TEXT;
ALTER TABLE progress ADD COLUMN aided BOOLEAN NOT NULL DEFAULT FALSE;

ALTER TABLE leases ADD COLUMN token TEXT NOT NULL DEFAULT '';

-- The owners of a shared server who came since format 2. Only these can expire.
CREATE TABLE visitors (
    owner TEXT PRIMARY KEY,
    seen  BIGINT NOT NULL
);

-- What an owner has done. A row is never changed, and outlives the game that it tells of.
CREATE TABLE facts (
    owner TEXT NOT NULL,
    name  TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (owner, name)
);
