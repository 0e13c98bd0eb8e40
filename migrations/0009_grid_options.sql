-- The settings of the touch grid that the player has turned on, with spaces between.
ALTER TABLE players ADD COLUMN grid_options TEXT NOT NULL DEFAULT '';
