-- The secrets that open the touch grid. A ticket is used once, and becomes a session.
CREATE TABLE grid_keys (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL CHECK (kind IN ('ticket', 'session')),
    -- Only its SHA-256 is kept, so a copy of the database opens nobody's grid.
    hash BLOB NOT NULL UNIQUE CHECK (length(hash) = 32),
    player INTEGER NOT NULL,
    -- Where the player came from, and their name there.
    server INTEGER,
    name TEXT NOT NULL,
    -- When a ticket was made, or a session last used.
    used_at INTEGER NOT NULL
) STRICT;
CREATE INDEX grid_keys_by_player ON grid_keys (player, kind, used_at);

-- Each loading of the page numbers its moves, so that one which is sent again is not made again.
CREATE TABLE grid_streams (
    player INTEGER NOT NULL,
    stream INTEGER NOT NULL,
    last_move INTEGER NOT NULL CHECK (last_move >= 0),
    used_at INTEGER NOT NULL,
    PRIMARY KEY (player, stream)
) STRICT, WITHOUT ROWID;
