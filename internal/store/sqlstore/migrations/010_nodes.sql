-- +goose Up
-- Nodes share a game's lease. Its version rises with every save, and saved is the
-- latest that changed more than the note, which says who is at the table.
ALTER TABLE leases ADD COLUMN version BIGINT NOT NULL DEFAULT 0;
ALTER TABLE leases ADD COLUMN saved BIGINT NOT NULL DEFAULT 0;
ALTER TABLE leases ADD COLUMN note TEXT NOT NULL DEFAULT '';

-- What addresses have used of the rates that nodes count together: each is paid off at that time.
CREATE TABLE debts (
    account TEXT PRIMARY KEY,
    paid    BIGINT NOT NULL
);

-- Each node prints a key for the host's browser, which may bring it to any other.
CREATE TABLE host_keys (
    hash    TEXT PRIMARY KEY,
    expires BIGINT NOT NULL
);
