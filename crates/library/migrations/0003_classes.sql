-- Ids are never used twice, so that a window which is out of date cannot reach the wrong row.
CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    sandhi_threshold INTEGER CHECK (sandhi_threshold BETWEEN 0 AND 100)
) STRICT;

CREATE TABLE class_rules (
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    id TEXT NOT NULL,
    is_on INTEGER NOT NULL,
    PRIMARY KEY (class, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE class_words (
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    word TEXT NOT NULL,
    PRIMARY KEY (class, word)
) STRICT, WITHOUT ROWID;

CREATE TABLE students (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    name TEXT NOT NULL
) STRICT;

CREATE TABLE assignments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    title TEXT NOT NULL,
    question TEXT NOT NULL,
    folder TEXT
) STRICT;

-- The bytes come last, so that a list of essays need not read past them.
CREATE TABLE essays (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    source TEXT NOT NULL,
    name TEXT NOT NULL,
    owner TEXT,
    digest TEXT NOT NULL,
    received INTEGER NOT NULL,
    refusal TEXT,
    bytes BLOB NOT NULL
) STRICT;

CREATE INDEX essays_of_assignment ON essays (assignment);
CREATE INDEX essays_of_student ON essays (student);

CREATE TABLE essay_decisions (
    essay INTEGER NOT NULL REFERENCES essays ON DELETE CASCADE,
    sentence TEXT NOT NULL,
    nth INTEGER NOT NULL,
    start INTEGER NOT NULL,
    end INTEGER NOT NULL,
    verdict TEXT NOT NULL,
    topic TEXT NOT NULL,
    is_own INTEGER NOT NULL,
    fix TEXT,
    note TEXT NOT NULL,
    why_ta TEXT NOT NULL,
    why_en TEXT NOT NULL
) STRICT;

CREATE INDEX decisions_of_essay ON essay_decisions (essay);

-- Hashes of deleted essays, which a watched folder must not bring back.
CREATE TABLE withdrawn (
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    digest TEXT NOT NULL,
    PRIMARY KEY (assignment, digest)
) STRICT, WITHOUT ROWID;
