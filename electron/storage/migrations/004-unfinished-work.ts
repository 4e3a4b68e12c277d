export const unfinishedWork = `
-- Finished games whose ending the player has yet to be shown.
CREATE TABLE unseen_endings (
  game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE
) STRICT;

-- The move that the player had half made at that step, as JSON.
CREATE TABLE pending_moves (
  game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  step    INTEGER NOT NULL,
  pending TEXT NOT NULL
) STRICT;

-- Apart from the puzzles, since a move can be tried again before it is listed among them.
CREATE TABLE puzzle_tries (
  game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  step    INTEGER NOT NULL,
  solved  INTEGER NOT NULL CHECK (solved IN (0, 1)),
  PRIMARY KEY (game_id, step)
) STRICT, WITHOUT ROWID;
`;
