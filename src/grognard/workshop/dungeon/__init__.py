"""Dungeons stocked by Lewis Pulsipher's method: the monsters walk in and find their own place."""
