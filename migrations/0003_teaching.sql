-- The lessons whose practice a player has passed.
CREATE TABLE passed_lessons (
    player INTEGER NOT NULL,
    technique TEXT NOT NULL CHECK (technique <> ''),
    PRIMARY KEY (player, technique)
) STRICT, WITHOUT ROWID;
