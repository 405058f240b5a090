-- Format 3. Classes and their pupils. docs/developers/saving.md says what each table holds.
CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    teacher TEXT NOT NULL,
    name TEXT NOT NULL
);
CREATE INDEX classes_by_teacher ON classes (teacher);

CREATE TABLE pupils (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    nickname TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE,
    account TEXT NOT NULL,
    removed INTEGER NOT NULL,
    position INTEGER NOT NULL
);
CREATE INDEX pupils_by_class ON pupils (class_id, position);
CREATE UNIQUE INDEX pupils_by_account ON pupils (account) WHERE account <> '';

CREATE TABLE sign_ins (
    device TEXT PRIMARY KEY,
    pupil TEXT NOT NULL REFERENCES pupils (id) ON DELETE CASCADE,
    at DOUBLE PRECISION NOT NULL
);
CREATE INDEX sign_ins_by_pupil ON sign_ins (pupil);

CREATE TABLE languages (
    owner TEXT NOT NULL,
    key TEXT NOT NULL,
    language TEXT NOT NULL,
    PRIMARY KEY (owner, key)
);
