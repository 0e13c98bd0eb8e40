-- Release 1.0.0's demo stored no shift of its clock, so that is taken from how late it had become.
UPDATE host SET demo_shift = max(demo_shift, clock_at - unixepoch() * 1000);

-- The games that release 1.0.0 saved are rewritten by `src/store/file/first_snapshots.rs`, since
-- SQL cannot take their histories apart.
