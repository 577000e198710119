"""Ogre on the table: its map, its counters and record sheets, and the choices on offer."""
