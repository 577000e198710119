"""What a game is, and how a match of one is played, stored and audited. Knows no game."""
