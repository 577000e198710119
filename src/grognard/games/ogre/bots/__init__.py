"""Ogre's computer players."""
