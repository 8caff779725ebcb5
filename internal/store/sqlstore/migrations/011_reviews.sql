-- +goose Up
-- A game's deepest review. It is shown only while the game is at that revision.
CREATE TABLE reviews (
    game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    rev     INTEGER NOT NULL,
    nodes   BIGINT NOT NULL,
    body    TEXT NOT NULL
);
