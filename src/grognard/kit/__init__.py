"""Parts that games share: hexes, combat tables, the scene and its picture."""
