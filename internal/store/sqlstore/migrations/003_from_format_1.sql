-- Only SQLite ever held format 1, so no other database runs this.

-- +goose Up
-- In format 1, only an import had tags.
UPDATE games SET origin = 'import' WHERE tags <> 'null';

-- Format 1 kept no note of hints, but an undo left a gap in the moves' revisions.
UPDATE progress SET aided = TRUE WHERE EXISTS (SELECT 1 FROM moves WHERE game_id = progress.game_id AND rev <> number)
    OR rev > plies + CASE WHEN outcome IS NULL THEN 0 ELSE 1 END;

-- An ending gains a code, from the sentence that format 1 gave it.
UPDATE progress SET outcome = json_set(outcome, '$.code', (
    SELECT CASE
        WHEN reason IN ('resignation', 'agreement', 'abandonment') THEN reason
        WHEN reason = 'time ran out' THEN 'time'
        WHEN reason LIKE '%100 turns without a clone' THEN 'no_clones'
        WHEN reason = 'every piece converted' THEN 'wipeout'
        WHEN reason LIKE 'more pieces, %' THEN 'more_pieces'
        WHEN reason LIKE 'equal pieces, %' THEN 'equal_pieces'
        WHEN reason = 'three cats in a row' THEN 'three_cats'
        WHEN reason = 'all eight cats on the bed' THEN 'eight_cats'
        WHEN reason = 'the same position three times' THEN 'repetition'
        WHEN reason = '300 turns without a win' THEN 'turn_limit'
        WHEN reason = 'the shark was tagged twice' THEN 'shark_tagged'
        WHEN reason LIKE 'the shark ate %' THEN 'swimmers_eaten'
        WHEN reason = 'the season is over' THEN 'season_over'
        ELSE 'as_recorded'
    END FROM (SELECT json_extract(progress.outcome, '$.reason') AS reason)
)) WHERE json_valid(outcome);
