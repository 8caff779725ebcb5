-- +goose Up
-- Those who share a seat, whose own row then has the player 'team' and no owner.
CREATE TABLE participants (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    seat    INTEGER NOT NULL,
    number  INTEGER NOT NULL,
    -- The first of the roles, and all of them parted by spaces.
    role    TEXT NOT NULL,
    roles   TEXT NOT NULL,
    kind    TEXT NOT NULL,
    name    TEXT NOT NULL,
    owner   TEXT NOT NULL,
    PRIMARY KEY (game_id, seat, number)
);

ALTER TABLE tokens ADD COLUMN role TEXT NOT NULL DEFAULT '';
ALTER TABLE progress ADD COLUMN votes TEXT;
