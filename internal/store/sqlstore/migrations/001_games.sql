-- Times are Unix milliseconds, and clock readings are milliseconds left.

-- +goose Up
CREATE TABLE games (
    id           TEXT PRIMARY KEY,
    game         TEXT NOT NULL,
    setup        TEXT NOT NULL,
    tags         TEXT NOT NULL,
    seed         BIGINT NOT NULL,
    allowance_ms BIGINT NOT NULL,
    increment_ms BIGINT NOT NULL,
    created      BIGINT NOT NULL
);

-- What changes with every move is kept apart from the much larger set-up.
CREATE TABLE progress (
    game_id   TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    rev       INTEGER NOT NULL,
    plies     INTEGER NOT NULL,
    outcome   TEXT,
    first_ms  BIGINT NOT NULL,
    second_ms BIGINT NOT NULL,
    started   BOOLEAN NOT NULL,
    paused    BOOLEAN NOT NULL,
    rematch   TEXT NOT NULL,
    updated   BIGINT NOT NULL
);

-- A game between friends has two owners, and lasts until both have deleted it.
CREATE TABLE owners (
    owner   TEXT NOT NULL,
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (game_id, owner)
);
CREATE INDEX owners_by_owner ON owners (owner);

CREATE TABLE seats (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    seat    INTEGER NOT NULL,
    kind    TEXT NOT NULL,
    player  TEXT NOT NULL,
    name    TEXT NOT NULL,
    owner   TEXT NOT NULL,
    PRIMARY KEY (game_id, seat)
);

CREATE TABLE tokens (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    hash    TEXT NOT NULL,
    seat    INTEGER NOT NULL,
    invite  BOOLEAN NOT NULL,
    number  INTEGER NOT NULL,
    PRIMARY KEY (game_id, number)
);

CREATE TABLE moves (
    game_id   TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    seat      INTEGER NOT NULL,
    move      TEXT NOT NULL,
    rev       INTEGER NOT NULL,
    first_ms  BIGINT NOT NULL,
    second_ms BIGINT NOT NULL,
    chances   DOUBLE PRECISION,
    PRIMARY KEY (game_id, number)
);

CREATE TABLE leases (
    game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    holder  TEXT NOT NULL,
    wanted  BOOLEAN NOT NULL
);
CREATE INDEX leases_by_holder ON leases (holder, wanted);

CREATE TABLE layouts (
    owner    TEXT NOT NULL,
    game     TEXT NOT NULL,
    name     TEXT NOT NULL,
    data     TEXT NOT NULL,
    warnings TEXT NOT NULL,
    number   INTEGER NOT NULL,
    PRIMARY KEY (owner, game, name)
);

CREATE TABLE settings (
    owner TEXT NOT NULL,
    name  TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (owner, name)
);

-- The hashed cookies of browsers that a shared server treats as the local owner.
CREATE TABLE hosts (
    hash TEXT PRIMARY KEY
);
