-- +goose Up
-- What an owner has done. A row is never changed, and outlives the game that it tells of.
CREATE TABLE facts (
    owner TEXT NOT NULL,
    name  TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (owner, name)
) WITHOUT ROWID;
