-- +goose Up
ALTER TABLE games ADD COLUMN days INTEGER NOT NULL DEFAULT 0;
ALTER TABLE progress ADD COLUMN turn INTEGER;
-- A deadline is a reading of the uptime, or 0 for none.
ALTER TABLE progress ADD COLUMN deadline_ms BIGINT NOT NULL DEFAULT 0;
CREATE INDEX progress_by_deadline ON progress (deadline_ms) WHERE deadline_ms > 0;

-- How long any server has run on this data. It has one row, once there has been a slow game.
CREATE TABLE uptime (
    id INTEGER PRIMARY KEY,
    ms BIGINT NOT NULL
);

-- One row, once anybody has asked to be notified.
CREATE TABLE push_keys (
    id          INTEGER PRIMARY KEY,
    public_key  TEXT NOT NULL,
    private_key TEXT NOT NULL
);

CREATE TABLE subscriptions (
    member_id TEXT NOT NULL REFERENCES members (id) ON DELETE CASCADE,
    endpoint  TEXT NOT NULL,
    p256dh    TEXT NOT NULL,
    auth      TEXT NOT NULL,
    device    TEXT REFERENCES devices (hash) ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    PRIMARY KEY (member_id, endpoint)
);
CREATE INDEX subscriptions_by_device ON subscriptions (device);
