"""A second opinion on a stocked dungeon, from its JSON alone and square by square."""

import json

from grognard.workshop.dungeon import render


def cut_off(dungeon):
    """The rooms whose residents cannot reach an entrance without entering an enemy's room."""
    data = json.loads(render(dungeon, "json"))["dungeon"]
    rows = data["plan"]["rows"]
    floors = {room["number"]: set(map(tuple, room["squares"])) for room in data["plan"]["rooms"]}
    faction = {kind["name"]: kind["faction"] for kind in data["monsters"]["kinds"]}
    feuds = [set(pair) for pair in data["monsters"]["enemies"]]
    sides = {g["room"]: [faction[band["kind"]] for band in g["bands"]] for g in data["groups"]}
    trapped = []
    for room, ours in sides.items():
        seen = set(floors[room])
        for other, theirs in sides.items():
            if any({one, another} in feuds for one in ours for another in theirs):
                seen |= floors[other]
        stack = list(floors[room])
        while stack and rows[stack[-1][1]][stack[-1][0]] != "E":
            x, y = stack.pop()
            for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                inside = 0 <= b < len(rows) and 0 <= a < len(rows[b])
                if inside and rows[b][a] != "#" and (a, b) not in seen:
                    seen.add((a, b))
                    stack.append((a, b))
        if not stack:
            trapped.append(room)
    return trapped
