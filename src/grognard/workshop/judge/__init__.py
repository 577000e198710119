"""A judge for Diplomacy's game masters: a position and orders as text, and what follows."""

GAME = "diplomacy"


def judges(game_name: str) -> bool:
    return game_name == GAME
