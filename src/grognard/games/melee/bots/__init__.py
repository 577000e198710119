"""The computer players of Melee."""
