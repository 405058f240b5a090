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

CREATE TABLE assignments (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    out_of DOUBLE PRECISION,
    due TEXT NOT NULL,
    deadline DOUBLE PRECISION,
    closed INTEGER NOT NULL,
    created DOUBLE PRECISION NOT NULL,
    settings TEXT NOT NULL
);
CREATE INDEX assignments_by_class ON assignments (class_id, created);

CREATE TABLE arrangements (
    assignment TEXT NOT NULL REFERENCES assignments (id) ON DELETE CASCADE,
    pupil TEXT NOT NULL REFERENCES pupils (id) ON DELETE CASCADE,
    body TEXT NOT NULL,
    PRIMARY KEY (assignment, pupil)
);
CREATE INDEX arrangements_by_pupil ON arrangements (pupil);

CREATE TABLE results (
    id TEXT PRIMARY KEY,
    source TEXT NOT NULL,
    log TEXT REFERENCES logs (id) ON DELETE CASCADE,
    code TEXT NOT NULL,
    pupil TEXT NOT NULL,
    owner TEXT NOT NULL,
    name TEXT NOT NULL,
    mode TEXT NOT NULL,
    score DOUBLE PRECISION NOT NULL,
    out_of DOUBLE PRECISION,
    finished INTEGER NOT NULL,
    seconds DOUBLE PRECISION,
    began DOUBLE PRECISION NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    copy_of TEXT NOT NULL,
    title TEXT NOT NULL,
    map TEXT NOT NULL,
    ending TEXT NOT NULL,
    answers TEXT NOT NULL
);
CREATE INDEX results_by_code ON results (code);
CREATE INDEX results_by_pupil ON results (pupil, code);
CREATE INDEX results_by_log ON results (log);
