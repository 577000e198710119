"""Run the benchmarks: `make benchmark`, or `make benchmark ARGS=round-trip` for one."""

import argparse
import os
import platform
from collections.abc import Callable

from benchmarks import (
    chess3d,
    claims,
    diplomacy_strength,
    dungeon,
    eldon,
    games_a_second,
    host,
    judge,
    lab,
    melee,
    rivets,
    round_trip,
    stars,
    start_up,
    stomp,
    stomp_chances,
    strength,
    warpwar_strength,
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("--peer-python", required=True, help="a Python that has peers.txt")
    parser.add_argument("names", nargs="*", metavar="NAME")
    arguments = parser.parse_args()
    benchmarks: dict[str, Callable[[], None]] = {
        "games-a-second": lambda: games_a_second.run(arguments.peer_python),
        "beside-ogre": games_a_second.beside_ogre,
        "round-trip": round_trip.run,
        "recruit": strength.recruit,
        "veteran": strength.veteran,
        "thinking": strength.thinking,
        "lab": lab.run,
        "claims": claims.run,
        "judge": lambda: judge.run(arguments.peer_python),
        "diplomacy-recruit": diplomacy_strength.recruit,
        "diplomacy-levels": diplomacy_strength.levels,
        "diplomacy-thinking": diplomacy_strength.thinking,
        "crusadomacy-balance": diplomacy_strength.balance,
        "warpwar-recruit": warpwar_strength.recruit,
        "warpwar-veteran": warpwar_strength.veteran,
        "warpwar-thinking": warpwar_strength.thinking,
        "stomp-balance": stomp.balance,
        "stomp-recruit": stomp.recruit,
        "stomp-veteran": stomp.veteran,
        "stomp-thinking": stomp.thinking,
        "stomp-chances": stomp_chances.run,
        "melee-balance": melee.balance,
        "melee-recruit": melee.recruit,
        "melee-veteran": melee.veteran,
        "melee-thinking": melee.thinking,
        "melee-chances": melee.brier,
        "rivets-study": rivets.study,
        "rivets-strength": rivets.strength,
        "chess3d-perft": lambda: chess3d.speed(arguments.peer_python),
        "chess3d-recruit": chess3d.recruit,
        "chess3d-veteran": chess3d.veteran,
        "chess3d-thinking": chess3d.thinking,
        "eldon": eldon.run,
        "stars": stars.run,
        "start-up": start_up.run,
        "dungeon": dungeon.run,
        "host": host.run,  # last, as it stops if PostgreSQL is not installed
    }
    if unknown := set(arguments.names) - benchmarks.keys():
        parser.error(f"there is no benchmark {min(unknown)}; choose from {', '.join(benchmarks)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for name in arguments.names or benchmarks:
        print(f"\n{name}", flush=True)
        benchmarks[name]()


if __name__ == "__main__":
    main()
