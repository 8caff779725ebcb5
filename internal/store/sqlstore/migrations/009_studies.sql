-- +goose Up
-- An imported game's comments and variations, kept apart so that no list reads them.
CREATE TABLE annotations (
    game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    tree    TEXT NOT NULL
);

-- The record is PGN. The name, the position and the count of moves repeat it, for lists.
CREATE TABLE studies (
    id       TEXT PRIMARY KEY,
    owner    TEXT NOT NULL,
    game     TEXT NOT NULL,
    name     TEXT NOT NULL,
    rev      INTEGER NOT NULL,
    shared   BOOLEAN NOT NULL,
    position TEXT NOT NULL,
    moves    INTEGER NOT NULL,
    updated  BIGINT NOT NULL,
    record   TEXT NOT NULL
);
CREATE INDEX studies_by_owner ON studies (owner);
