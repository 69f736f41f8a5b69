-- The record of one class. Its format is the database's user_version.
--
-- A column called "attempt" has an upload's id. The Java classes that hold a row have these names:
--   upload: StoredUpload, with UploadMetadata as its origin    report: UploadStatus    entry: EnteredFor
--   standing: SavedScore    sent: SentGrade

-- Each run that changed anything. Its kind is EXAMPLE, REAL or MIGRATION.
CREATE TABLE run (id INTEGER PRIMARY KEY, token TEXT NOT NULL, started TEXT NOT NULL, kind TEXT NOT NULL,
    summary TEXT NOT NULL DEFAULT '', undone INTEGER NOT NULL DEFAULT 0);

-- The runs that count. Those of the example class stop counting once there is a real one.
CREATE VIEW live AS SELECT id FROM run WHERE NOT undone
    AND (kind <> 'EXAMPLE' OR NOT EXISTS (SELECT 1 FROM run WHERE NOT undone AND kind <> 'EXAMPLE'));

-- What runs have added. No such row is ever changed or deleted. It counts while its run is live.
CREATE TABLE setting (run INTEGER NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL);
CREATE TABLE upload (run INTEGER NOT NULL, student TEXT NOT NULL, attempt INTEGER NOT NULL, counts INTEGER NOT NULL,
    name TEXT NOT NULL, team TEXT NOT NULL, late INTEGER NOT NULL, origin TEXT NOT NULL, code TEXT NOT NULL,
    work TEXT NOT NULL);
CREATE TABLE other_file (run INTEGER NOT NULL, student TEXT NOT NULL, batch INTEGER NOT NULL, path TEXT NOT NULL,
    content TEXT NOT NULL);
CREATE TABLE removal (run INTEGER NOT NULL, student TEXT NOT NULL, name TEXT NOT NULL, is_a_student INTEGER NOT NULL);
CREATE TABLE doubt (run INTEGER NOT NULL, attempt INTEGER NOT NULL, text TEXT NOT NULL);
CREATE TABLE report (run INTEGER NOT NULL, student TEXT NOT NULL, attempt INTEGER NOT NULL, seconds_late INTEGER,
    late INTEGER NOT NULL, time TEXT NOT NULL, draft INTEGER NOT NULL);
CREATE TABLE entry (run INTEGER NOT NULL, student TEXT NOT NULL, text TEXT NOT NULL, attempt INTEGER NOT NULL,
    batch INTEGER NOT NULL, maximum REAL NOT NULL);
CREATE TABLE acceptance (run INTEGER NOT NULL, student TEXT NOT NULL, attempt INTEGER NOT NULL, kind TEXT NOT NULL,
    text TEXT NOT NULL);

-- Bytes by their SHA-256, so that each is kept once.
CREATE TABLE content (fingerprint TEXT PRIMARY KEY, bytes BLOB NOT NULL);
CREATE TABLE assignment_file (copy TEXT NOT NULL, path TEXT NOT NULL, content TEXT NOT NULL, PRIMARY KEY (copy, path));

-- What was written for a course site. It may have been uploaded, so undoing its run does not take it back.
CREATE TABLE sent (run INTEGER NOT NULL, student TEXT NOT NULL, attempt INTEGER NOT NULL, grade TEXT NOT NULL,
    comment TEXT NOT NULL);

-- Saved grades, by the fingerprint of all that they depend on. Any of them can be made again.
CREATE TABLE grade (key TEXT PRIMARY KEY, json TEXT NOT NULL);

-- What the last run to finish decided, and what each upload scored when it last counted.
CREATE TABLE standing (run INTEGER NOT NULL, student TEXT PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL,
    page TEXT NOT NULL, attempt INTEGER NOT NULL, batch INTEGER NOT NULL, state TEXT NOT NULL, score REAL NOT NULL,
    counted REAL NOT NULL, maximum REAL NOT NULL, pending TEXT NOT NULL);
CREATE TABLE held (student TEXT NOT NULL, kind TEXT NOT NULL, text TEXT NOT NULL);
CREATE TABLE earned (attempt INTEGER PRIMARY KEY, score TEXT NOT NULL);

CREATE INDEX upload_by_student ON upload (student);
CREATE INDEX upload_by_attempt ON upload (attempt);
CREATE INDEX other_file_by_student ON other_file (student);
CREATE INDEX report_by_student ON report (student);
CREATE INDEX entry_by_student ON entry (student);
CREATE INDEX acceptance_by_student ON acceptance (student);
CREATE INDEX sent_by_student ON sent (student);
