export const games = `
CREATE TABLE games (
  id            INTEGER PRIMARY KEY AUTOINCREMENT,
  profile_id    INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
  kind          TEXT NOT NULL,
  mode          TEXT NOT NULL,
  status        TEXT NOT NULL CHECK (status IN ('playing', 'finished', 'set-aside')),
  rules_version INTEGER NOT NULL,
  setup         TEXT NOT NULL,
  seed          TEXT NOT NULL,
  fingerprint   TEXT NOT NULL,
  opponent      TEXT NOT NULL,
  daily_date    TEXT,
  assisted      INTEGER NOT NULL CHECK (assisted IN (0, 1)),
  started_at    INTEGER NOT NULL,
  played_at     INTEGER NOT NULL,
  -- Counts a profile's finished games from 1. Clocks can go backwards, so History is ordered by this.
  number        INTEGER,
  outcome       TEXT,
  score_me      INTEGER,
  score_them    INTEGER,
  card_won      TEXT,
  card_lost     TEXT,
  reviewed      INTEGER NOT NULL DEFAULT 0 CHECK (reviewed IN (0, 1)),
  accuracy      REAL,
  CHECK ((status = 'finished') = (number IS NOT NULL AND outcome IS NOT NULL))
) STRICT;

CREATE UNIQUE INDEX games_by_slot ON games (profile_id, kind, mode) WHERE status = 'playing';
CREATE UNIQUE INDEX games_by_day ON games (profile_id, daily_date) WHERE mode = 'daily';
-- Holds every column that History filters on, so that a filter skips rows without reading them.
CREATE INDEX games_by_number ON games (profile_id, number, kind, opponent, outcome);
CREATE INDEX games_with_accuracy ON games (profile_id, kind, number) WHERE accuracy IS NOT NULL;

CREATE TABLE moves (
  game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  step    INTEGER NOT NULL,
  entry   TEXT NOT NULL,
  PRIMARY KEY (game_id, step)
) STRICT, WITHOUT ROWID;

CREATE TABLE results (
  profile_id  INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
  kind        TEXT NOT NULL,
  -- Empty for all opponents together.
  opponent    TEXT NOT NULL,
  wins        INTEGER NOT NULL,
  losses      INTEGER NOT NULL,
  ties        INTEGER NOT NULL,
  streak      INTEGER NOT NULL,
  best_streak INTEGER NOT NULL,
  PRIMARY KEY (profile_id, kind, opponent)
) STRICT, WITHOUT ROWID;

CREATE TABLE tallies (
  profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
  kind       TEXT NOT NULL,
  name       TEXT NOT NULL,
  count      INTEGER NOT NULL,
  PRIMARY KEY (profile_id, kind, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE achievements (
  profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
  id         TEXT NOT NULL,
  earned_at  INTEGER NOT NULL,
  PRIMARY KEY (profile_id, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE puzzles (
  id         INTEGER PRIMARY KEY,
  profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
  game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  step       INTEGER NOT NULL,
  grade      TEXT NOT NULL,
  solved     INTEGER NOT NULL CHECK (solved IN (0, 1)),
  UNIQUE (game_id, step)
) STRICT;

CREATE INDEX puzzles_by_profile ON puzzles (profile_id, id, solved);
`;
