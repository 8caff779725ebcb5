-- +goose Up
-- A member is an owner with a name. Folded and looks are the name's two skeletons.
CREATE TABLE members (
    id        TEXT PRIMARY KEY,
    owner     TEXT NOT NULL UNIQUE,
    name      TEXT NOT NULL,
    folded    TEXT NOT NULL UNIQUE,
    looks     TEXT NOT NULL UNIQUE,
    face      TEXT NOT NULL,
    joined    BIGINT NOT NULL,
    suspended BOOLEAN NOT NULL,
    household BOOLEAN NOT NULL
);

-- The hashed cookies that are a member's, or the local owner's.
CREATE TABLE devices (
    hash  TEXT PRIMARY KEY,
    owner TEXT NOT NULL,
    label TEXT NOT NULL,
    added BIGINT NOT NULL,
    seen  BIGINT NOT NULL
);
CREATE INDEX devices_by_owner ON devices (owner);
INSERT INTO devices SELECT hash, 'local', '', 0, 0 FROM hosts;
DROP TABLE hosts;

-- Hashed codes that let a device in as an owner or, with no owner, let a new member in.
CREATE TABLE codes (
    hash    TEXT PRIMARY KEY,
    kind    TEXT NOT NULL,
    owner   TEXT NOT NULL,
    uses    INTEGER NOT NULL,
    made    BIGINT NOT NULL,
    expires BIGINT NOT NULL
);
CREATE INDEX codes_by_owner ON codes (owner, kind);

-- The rules that the host has turned on.
CREATE TABLE house_rules (
    name TEXT PRIMARY KEY
);
