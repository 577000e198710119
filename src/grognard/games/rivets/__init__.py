"""Rivets, reconstructed. The rules as played are in rules.md."""
