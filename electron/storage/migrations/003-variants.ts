export const variants = `
ALTER TABLE games ADD COLUMN variant TEXT NOT NULL DEFAULT 'classic';
-- The variant's name, or 'classic' in a mode whose variants share one slot.
ALTER TABLE games ADD COLUMN slot TEXT NOT NULL DEFAULT 'classic';
DROP INDEX games_by_slot;
CREATE UNIQUE INDEX games_by_slot ON games (profile_id, kind, mode, slot) WHERE status = 'playing';

ALTER TABLE results RENAME TO old_results;
CREATE TABLE results (
  profile_id  INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
  variant     TEXT NOT NULL,
  kind        TEXT NOT NULL,
  -- Empty for all opponents together.
  opponent    TEXT NOT NULL,
  wins        INTEGER NOT NULL,
  losses      INTEGER NOT NULL,
  ties        INTEGER NOT NULL,
  streak      INTEGER NOT NULL,
  best_streak INTEGER NOT NULL,
  PRIMARY KEY (profile_id, variant, kind, opponent)
) STRICT, WITHOUT ROWID;
INSERT INTO results
  SELECT profile_id, 'classic', kind, opponent, wins, losses, ties, streak, best_streak FROM old_results;
DROP TABLE old_results;

ALTER TABLE tallies RENAME TO old_tallies;
CREATE TABLE tallies (
  profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
  kind       TEXT NOT NULL,
  variant    TEXT NOT NULL,
  name       TEXT NOT NULL,
  count      INTEGER NOT NULL,
  PRIMARY KEY (profile_id, kind, variant, name)
) STRICT, WITHOUT ROWID;
INSERT INTO tallies SELECT profile_id, kind, 'classic', name, count FROM old_tallies;
DROP TABLE old_tallies;

-- What a profile keeps of a game that has no tables of its own, as JSON.
CREATE TABLE holdings (
  profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
  kind       TEXT NOT NULL,
  holdings   TEXT NOT NULL,
  PRIMARY KEY (profile_id, kind)
) STRICT, WITHOUT ROWID;

-- Until now a rung was open after two wins on the one below, on this ladder.
ALTER TABLE rivals ADD COLUMN opened INTEGER NOT NULL DEFAULT 0 CHECK (opened IN (0, 1));
WITH ladder (rival_id, below) AS (
  VALUES ('marla', 'pip'), ('bram', 'marla'), ('wren', 'bram'), ('sorrel', 'wren'), ('cairn', 'sorrel'),
    ('vesper', 'cairn'), ('quill', 'vesper'), ('regent', 'quill'), ('isaude', 'regent')
)
UPDATE rivals SET opened = 1 WHERE rival_id = 'pip' OR EXISTS (
  SELECT 1 FROM ladder JOIN rivals AS lower ON lower.rival_id = ladder.below
  WHERE ladder.rival_id = rivals.rival_id AND lower.profile_id = rivals.profile_id AND lower.wins >= 2
);
`;
