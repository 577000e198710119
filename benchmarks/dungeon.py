"""Stocking a dungeon: how the cost grows with the rooms."""

import gc
import time
from statistics import median

from grognard.workshop.dungeon import builder, render, stock

PAIRS = ((20, 200), (100, 1000), (200, 2000))
STAGES = ("make the map", "stock it", "write the booklet", "all three")
ROUNDS = 5
TARGET = 15


def _cost(rooms: int, seeds: list[str]) -> dict[str, float]:
    """CPU seconds for one dungeon, by stage."""
    spent = dict.fromkeys(STAGES, 0.0)
    gc.collect()
    for seed in seeds:
        start = time.process_time()
        plan = builder.build(rooms, seed)
        made = time.process_time()
        dungeon = stock(plan, seed=seed)
        stocked = time.process_time()
        render(dungeon, "html")
        end = time.process_time()
        taken = made - start, stocked - made, end - stocked, end - start
        for stage, seconds in zip(STAGES, taken, strict=True):
            spent[stage] += seconds / len(seeds)
    return spent


def run() -> None:
    print(f"CPU time, the median of {ROUNDS} rounds. Target: at most {TARGET} times.")
    for small, large in PAIRS:
        # Ten small dungeons take turns with one large one, so both meet the same machine.
        rounds = [
            (_cost(small, [f"bench {n} {m}" for m in range(10)]), _cost(large, [f"bench {n}"]))
            for n in range(ROUNDS)
        ]
        for stage in STAGES:
            less, more = (median(each[side][stage] for each in rounds) for side in (0, 1))
            print(
                f"  {stage:<18}{small:>4} rooms {less:6.3f} s, {large:>4} rooms {more:6.3f} s: "
                f"{more / less:.1f} times",
                flush=True,
            )
