export const checkedProgress = `
-- Accuracy has a new formula, so the coach goes through every game again.
UPDATE games SET reviewed = 0 WHERE reviewed;

-- A visit to the casino with only a refill was counted as a tie. It follows a loss, so it has ended no streak.
UPDATE results SET ties = max(0, ties - (
  SELECT count(*) FROM games
  WHERE profile_id = results.profile_id AND variant = 'casino' AND mode = 'regular' AND outcome = 'tie' AND NOT EXISTS (
    SELECT 1 FROM moves WHERE game_id = games.id AND (NOT json_valid(entry) OR entry ->> '$.move.type' = 'bet'))
)) WHERE variant = 'casino';

-- The Gauntlet's coins and dice were not counted.
INSERT OR IGNORE INTO tallies
  WITH draws AS MATERIALIZED (
    SELECT profile_id, iif(events.type = 'object', value -> '$.event', NULL) AS draw
    FROM games CROSS JOIN moves ON game_id = games.id, json_each(iif(json_valid(entry), entry, '{}'), '$.events') AS events
    WHERE kind = 'gauntlet' AND mode = 'regular' AND status = 'finished'
  ), rolls AS (
    SELECT *, draw ->> 'by' AS side, NOT coalesce(draw ->> '$.working.edge', 0) AS even
    FROM draws WHERE draw ->> 'dice' IS NOT NULL
  ), counters (profile_id, name) AS (
    SELECT profile_id, 'coin.' || (draw ->> 'first') FROM draws WHERE draw ->> 'type' = 'coin' AND draw ->> 'charm' IS NULL
    UNION ALL SELECT profile_id, 'die.' || side || '.' || (draw ->> '$.dice[0]') FROM rolls
    UNION ALL SELECT profile_id, iif(side = 'me', 'die.them.', 'die.me.') || (draw ->> '$.dice[1]') FROM rolls
    UNION ALL SELECT profile_id, 'equal.' || side || '.attacks' FROM rolls WHERE even
    UNION ALL SELECT profile_id, 'equal.' || side || '.won' FROM rolls WHERE even AND draw ->> 'winner' = 'attacker'
  )
  SELECT profile_id, 'gauntlet', 'classic', name, count(*) FROM counters GROUP BY profile_id, name;

-- Totals and achievements become a part of progress like any other.
INSERT INTO holdings
  WITH variants AS (SELECT profile_id, variant FROM results UNION SELECT profile_id, variant FROM tallies)
  SELECT profile_id, 'totals', json_object(
    'variants', json((
      SELECT json_group_object(variant, json_object(
        'results', json((
          SELECT json_group_array(json_object('kind', kind, 'opponent', nullif(opponent, ''), 'wins', wins,
            'losses', losses, 'ties', ties, 'streak', streak, 'bestStreak', best_streak))
          FROM results WHERE profile_id = variants.profile_id AND variant = variants.variant)),
        'tallies', json((
          SELECT json_group_object(kind, json(counts)) FROM (
            SELECT kind, json_group_object(name, count) AS counts
            FROM tallies WHERE profile_id = variants.profile_id AND variant = variants.variant GROUP BY kind)))))
      FROM variants WHERE profile_id = owners.profile_id)),
    'achievements', json((
      SELECT json_group_object(id, earned_at) FROM achievements WHERE profile_id = owners.profile_id)))
  FROM (SELECT profile_id FROM variants UNION SELECT profile_id FROM achievements) AS owners;
DROP TABLE results;
DROP TABLE tallies;
DROP TABLE achievements;

-- Each part of a profile's progress as one JSON text. Card Battle's has its cards and rivals in tables of their own.
CREATE VIEW progress (profile_id, part, json) AS
  SELECT profile_id, kind, holdings FROM holdings WHERE kind <> 'battle'
  UNION ALL
  SELECT id, 'battle', json_object(
    'cards', json((
      SELECT json_group_array(json_object('id', card_id, 'benched', json(iif(benched, 'true', 'false')),
        'captive', json(iif(captive, 'true', 'false')), 'wonAt', won_at, 'wonFrom', won_from))
      FROM (SELECT * FROM owned_cards WHERE profile_id = profiles.id ORDER BY card_id))),
    'rivals', json((
      SELECT json_group_array(json_object('id', rival_id, 'wins', wins,
        'captives', json(iif(json_valid(captives), captives, NULL)), 'opened', json(iif(opened, 'true', 'false'))))
      FROM (SELECT * FROM rivals WHERE profile_id = profiles.id ORDER BY rival_id))),
    'progress', json(coalesce(
      (SELECT iif(json_valid(holdings), holdings, 'null') FROM holdings WHERE profile_id = id AND kind = 'battle'),
      '{}')))
  FROM profiles;

-- A second copy of each. It is another table, so no page holds both.
CREATE TABLE progress_copies (
  profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
  part       TEXT NOT NULL,
  checksum   INTEGER NOT NULL,
  json       TEXT NOT NULL,
  UNIQUE (profile_id, part)
) STRICT;
INSERT INTO progress_copies SELECT profile_id, part, checksum(part, json), json FROM progress;

ALTER TABLE games ADD COLUMN checksum INTEGER NOT NULL DEFAULT 0;
UPDATE games SET checksum =
  checksum(profile_id, kind, variant, mode, slot, rules_version, setup, seed, fingerprint, opponent, daily_date)
  + iif(outcome IS NULL, 0, checksum(number, outcome, score_me, score_them, card_won, card_lost))
  + (SELECT coalesce(sum(checksum(step, entry)), 0) FROM moves WHERE game_id = games.id);

-- Drawn anew when a profile is made or restored. A backup with another holds a past that this profile did not have.
ALTER TABLE profiles ADD COLUMN lineage INTEGER NOT NULL DEFAULT 0;

-- A run's score and the champions that it has beaten, as they stand after its latest move.
ALTER TABLE games ADD COLUMN points INTEGER DEFAULT NULL;
ALTER TABLE games ADD COLUMN champions INTEGER DEFAULT NULL;
-- At how many steps a hint was given, and the latest of them.
ALTER TABLE games ADD COLUMN hints INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN hinted_step INTEGER DEFAULT NULL;
`;
