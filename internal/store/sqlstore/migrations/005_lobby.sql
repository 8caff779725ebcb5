-- +goose Up
-- When each member last had Parlor open, to the minute.
CREATE TABLE sightings (
    member TEXT PRIMARY KEY REFERENCES members (id) ON DELETE CASCADE,
    seen   BIGINT NOT NULL
);
CREATE INDEX sightings_by_time ON sightings (seen);

-- An open challenge is to nobody, and one with no seat leaves the sides to chance.
CREATE TABLE challenges (
    id           TEXT PRIMARY KEY,
    from_id      TEXT NOT NULL REFERENCES members (id) ON DELETE CASCADE,
    to_id        TEXT REFERENCES members (id) ON DELETE CASCADE,
    game         TEXT NOT NULL,
    layout       TEXT NOT NULL,
    layout_data  TEXT NOT NULL,
    position     TEXT NOT NULL,
    variant      TEXT NOT NULL,
    rated        BOOLEAN NOT NULL,
    seat         INTEGER,
    allowance_ms BIGINT NOT NULL,
    increment_ms BIGINT NOT NULL,
    days         INTEGER NOT NULL,
    declined     BOOLEAN NOT NULL,
    created      BIGINT NOT NULL,
    expires      BIGINT NOT NULL
);
CREATE INDEX challenges_by_from ON challenges (from_id);
CREATE INDEX challenges_by_to ON challenges (to_id);
CREATE INDEX challenges_by_expiry ON challenges (expires);

-- A game between two members. The save that ends the game fills in ended and the
-- first seat's points, and from then on the row outlives the game. The ratings are
-- filled in once, by the write that changes them.
CREATE TABLE club_games (
    game_id       TEXT PRIMARY KEY,
    game          TEXT NOT NULL,
    event         TEXT NOT NULL,
    rated         BOOLEAN NOT NULL,
    first_id      TEXT REFERENCES members (id) ON DELETE SET NULL,
    second_id     TEXT REFERENCES members (id) ON DELETE SET NULL,
    live          BOOLEAN NOT NULL,
    created       BIGINT NOT NULL,
    ended         BIGINT,
    points        DOUBLE PRECISION,
    first_before  DOUBLE PRECISION,
    first_after   DOUBLE PRECISION,
    second_before DOUBLE PRECISION,
    second_after  DOUBLE PRECISION
);
CREATE INDEX club_games_by_first ON club_games (first_id, ended);
CREATE INDEX club_games_by_second ON club_games (second_id, ended);
CREATE INDEX club_games_in_play ON club_games (live, created) WHERE ended IS NULL;
CREATE INDEX club_games_to_rate ON club_games (ended, game_id) WHERE rated AND ended IS NOT NULL AND first_after IS NULL;

CREATE TABLE ratings (
    member     TEXT NOT NULL REFERENCES members (id) ON DELETE CASCADE,
    game       TEXT NOT NULL,
    rating     DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games      INTEGER NOT NULL,
    played     BIGINT NOT NULL,
    PRIMARY KEY (member, game)
);
CREATE INDEX ratings_by_game ON ratings (game, rating);
