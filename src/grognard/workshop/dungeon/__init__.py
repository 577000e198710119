"""Dungeons stocked by Lewis Pulsipher's method: the monsters walk in and find their own place."""

from grognard.workshop.dungeon.formats import render
from grognard.workshop.dungeon.model import Dungeon
from grognard.workshop.dungeon.stocking import read_map, read_monsters, stock

__all__ = ["Dungeon", "read_map", "read_monsters", "render", "stock"]
