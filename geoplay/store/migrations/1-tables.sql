-- Format 1. docs/developers/saving.md says what each table holds.
CREATE TABLE geoplay (format INTEGER NOT NULL);
INSERT INTO geoplay VALUES (1);

CREATE TABLE logs (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    owner TEXT NOT NULL,
    player TEXT NOT NULL,
    tag TEXT NOT NULL,
    caption TEXT NOT NULL,
    score INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    updated DOUBLE PRECISION NOT NULL,
    notes TEXT NOT NULL,
    start TEXT NOT NULL
);
CREATE INDEX logs_by_owner ON logs (owner, updated);
CREATE INDEX logs_by_tag ON logs (tag);

CREATE TABLE entries (
    log TEXT NOT NULL REFERENCES logs (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (log, number)
);

CREATE TABLE players (
    owner TEXT NOT NULL,
    key TEXT NOT NULL,
    nickname TEXT NOT NULL,
    chosen DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (owner, key)
);

CREATE TABLE seats (
    owner TEXT NOT NULL,
    key TEXT NOT NULL,
    log TEXT NOT NULL REFERENCES logs (id) ON DELETE CASCADE,
    PRIMARY KEY (owner, key, log)
);
CREATE INDEX seats_by_log ON seats (log);

CREATE TABLE answers (
    owner TEXT NOT NULL,
    key TEXT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    code TEXT NOT NULL,
    skill TEXT NOT NULL,
    correct INTEGER NOT NULL,
    said TEXT,
    mode TEXT NOT NULL,
    PRIMARY KEY (owner, key, at, code, skill)
);

CREATE TABLE shelf (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    listed INTEGER NOT NULL,
    body TEXT NOT NULL
);

CREATE TABLE tries (
    source TEXT NOT NULL,
    at DOUBLE PRECISION NOT NULL
);

CREATE TABLE presence (
    room TEXT NOT NULL,
    member TEXT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (room, member)
);
