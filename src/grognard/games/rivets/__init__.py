"""Rivets."""
