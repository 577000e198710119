"""The pages of a table at a club, besides its board."""
