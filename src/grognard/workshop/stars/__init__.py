"""Maps of real stars, by Christopher Spilman's method, with the error of every distance."""

from grognard.workshop.stars.mapping import make_map
from grognard.workshop.stars.model import Star, StarMap, System
from grognard.workshop.stars.reading import read_catalog

__all__ = ["Star", "StarMap", "System", "make_map", "read_catalog"]
