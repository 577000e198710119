"""Melee on the table."""
