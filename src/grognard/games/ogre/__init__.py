"""Ogre: one cybernetic tank against an army. The rules as played are in rules.md."""
