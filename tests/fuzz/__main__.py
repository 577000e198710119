"""A long run that goes on past a fault, and keeps the shortest input for each kind."""

import argparse
import os
import time
import traceback
from pathlib import Path
from random import Random

import django

from grognard.workshop.balance.time_limit import OutOfTime, time_limit

_HUNG = 30  # seconds


def fault_in(parser, given, slow):
    """Whether it was accepted, what kind of fault there was if any, and the whole story."""
    began = time.process_time()
    try:
        with time_limit(_HUNG):
            accepted = parser.accepts(given)
    except (Exception, OutOfTime) as error:
        frames = traceback.extract_tb(error.__traceback__)
        last = [frame for frame in frames if "site-packages" not in frame.filename]
        last = [frame for frame in last if "grognard" in frame.filename][-1:] or frames[-1:]
        kind = f"{type(error).__name__} at {Path(last[0].filename).name}:{last[0].lineno}"
        return False, kind, f"{traceback.format_exc()}\n{str(error)[:200]!a}"
    spent = time.process_time() - began
    return accepted, f"slow, {spent:.0f} s" * (spent > slow), f"{spent:.1f} seconds"


def run(name, parser, asked):
    parser.use(parser.read(parser.samples()[0]))  # so that loading is not counted
    make = parser.swollen if asked.swell else parser.input
    began, cases, accepted, found = time.process_time(), 0, 0, {}
    while cases < asked.cases if asked.cases else time.process_time() - began < asked.seconds:
        case = f"{asked.seed}-{cases}"
        given = make(Random(case))
        is_accepted, kind, story = fault_in(parser, given, 1 if asked.swell else _HUNG)
        cases, accepted = cases + 1, accepted + is_accepted
        if kind and (kind not in found or len(repr(given)) < len(repr(found[kind][1]))):
            found[kind] = case, given, story
    print(f"{name}: {cases} cases, {accepted} accepted, {len(found)} faults", flush=True)
    for kind, (case, given, story) in found.items():
        path = asked.output / f"{name}-{case}.txt"
        path.write_text(f"{story}\n{given!a}\n", "utf-8", "backslashreplace")
        print(f"  {path}: {kind}: {story.splitlines()[-1]}", flush=True)
    return len(found)


def main():
    options = argparse.ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
    options.add_argument("words", nargs="*", help="only parsers with one of these in their name")
    options.add_argument("--seconds", type=float, default=20, help="for each parser")
    options.add_argument("--cases", type=int, help="for each parser, however long they take")
    options.add_argument("--swell", action="store_true", help="look for slow paths instead")
    options.add_argument("--seed", default="1")
    options.add_argument("--output", type=Path, default=Path("build/fuzz"))
    asked = options.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from tests.fuzz import backups, parsers

    every = parsers.PARSERS | {"backups": backups.BACKUPS}
    asked.output.mkdir(parents=True, exist_ok=True)
    chosen = [name for name in every if any(word in name for word in asked.words or [""])]
    faults = sum(run(n, every[n], asked) for n in chosen)
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
