"""Melee, with Howard Thompson's Hymenopterans and mounts. The rules as played are in rules.md."""
