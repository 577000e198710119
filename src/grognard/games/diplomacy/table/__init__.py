"""Diplomacy on the table."""
