-- One row. NULL means that the user has not chosen.
CREATE TABLE settings (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    language TEXT,
    theme TEXT,
    sandhi_threshold INTEGER CHECK (sandhi_threshold BETWEEN 0 AND 100),
    model TEXT
) STRICT;

INSERT INTO settings (id) VALUES (1);

CREATE TABLE dictionary (word TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- Only the rules that the user has switched. The others follow their defaults.
CREATE TABLE rules (id TEXT PRIMARY KEY, is_on INTEGER NOT NULL) STRICT, WITHOUT ROWID;
