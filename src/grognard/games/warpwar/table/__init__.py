"""WarpWar on the table."""
