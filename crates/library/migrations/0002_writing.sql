ALTER TABLE settings ADD COLUMN text_size INTEGER;
ALTER TABLE settings ADD COLUMN keyboard TEXT;
ALTER TABLE settings ADD COLUMN author TEXT;
ALTER TABLE settings ADD COLUMN server_port INTEGER;

CREATE TABLE house_style (avoid TEXT PRIMARY KEY, prefer TEXT NOT NULL) STRICT, WITHOUT ROWID;

-- The latest has the highest id.
CREATE TABLE recent_files (id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE) STRICT;

-- Unsaved work is a file as it was opened, and the edits since. The edits have a table of their
-- own, so that keeping them every second does not write the file again.
CREATE TABLE drafts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    window INTEGER NOT NULL,
    path TEXT,
    name TEXT NOT NULL,
    original BLOB NOT NULL
) STRICT;

CREATE TABLE draft_work (
    draft INTEGER PRIMARY KEY REFERENCES drafts ON DELETE CASCADE,
    work TEXT NOT NULL
) STRICT;

-- With a rule, a dismissed suggestion. Without one, a passage that is not to be checked.
CREATE TABLE exemptions (
    path TEXT NOT NULL,
    rule TEXT,
    before TEXT NOT NULL,
    quote TEXT NOT NULL,
    after TEXT NOT NULL
) STRICT;

CREATE UNIQUE INDEX exemptions_once ON exemptions (path, ifnull(rule, ''), before, quote, after);

-- A sentence as it was and as the user left it. They are the same after a dismissal.
CREATE TABLE decisions (id INTEGER PRIMARY KEY, before TEXT NOT NULL UNIQUE, after TEXT NOT NULL) STRICT;
