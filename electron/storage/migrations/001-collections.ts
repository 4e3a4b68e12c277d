export const collections = `
CREATE TABLE profiles (
  id         INTEGER PRIMARY KEY AUTOINCREMENT,
  name       TEXT NOT NULL,
  name_key   TEXT NOT NULL UNIQUE,
  settings   TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  -- The profile with the highest number is the one in use.
  last_used  INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE owned_cards (
  profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
  card_id    TEXT NOT NULL,
  benched    INTEGER NOT NULL CHECK (benched IN (0, 1)),
  -- A captive is not owned. Its row waits, so that it comes home with its history.
  captive    INTEGER NOT NULL CHECK (captive IN (0, 1)),
  won_at     INTEGER NOT NULL,
  won_from   TEXT,
  PRIMARY KEY (profile_id, card_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE rivals (
  profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
  rival_id   TEXT NOT NULL,
  wins       INTEGER NOT NULL CHECK (wins >= 0),
  -- A JSON list of card ids, oldest first.
  captives   TEXT NOT NULL,
  PRIMARY KEY (profile_id, rival_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE collection_sizes (
  profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
  position   INTEGER NOT NULL,
  at         INTEGER NOT NULL,
  size       INTEGER NOT NULL,
  PRIMARY KEY (profile_id, position)
) STRICT, WITHOUT ROWID;
`;
