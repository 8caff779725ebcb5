-- +goose Up
-- Terms and rounds are JSON. The rounds know players only by their numbers, so
-- they stay whole when a member leaves. Round counts them, and waiting counts
-- their games that have no result yet.
CREATE TABLE tournaments (
    id      TEXT PRIMARY KEY,
    name    TEXT NOT NULL,
    maker   TEXT REFERENCES members (id) ON DELETE SET NULL,
    winner  TEXT REFERENCES members (id) ON DELETE SET NULL,
    terms   TEXT NOT NULL,
    phase   TEXT NOT NULL,
    created BIGINT NOT NULL,
    rev     INTEGER NOT NULL,
    round   INTEGER NOT NULL,
    waiting INTEGER NOT NULL,
    rounds  TEXT NOT NULL
);
CREATE INDEX tournaments_by_maker ON tournaments (maker);
CREATE INDEX tournaments_by_phase ON tournaments (phase, created);
CREATE INDEX tournaments_waiting ON tournaments (id) WHERE waiting > 0;

CREATE TABLE entrants (
    tournament TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    member     TEXT REFERENCES members (id) ON DELETE SET NULL,
    withdrawn  BOOLEAN NOT NULL,
    PRIMARY KEY (tournament, number)
);
CREATE INDEX entrants_by_member ON entrants (member);

ALTER TABLE club_games ADD COLUMN forfeit BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX club_games_by_event ON club_games (event, ended);
