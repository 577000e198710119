"""Whether play could go on from a state that came from a file."""

from grognard.engine.errors import DataError, IllegalAction, quoted
from grognard.games.stomp import attacks, contests, giant
from grognard.games.stomp.actions import Attack
from grognard.games.stomp.data import POND, ROPES, TREE
from grognard.games.stomp.setting import Setting
from grognard.games.stomp.state import FEET, HALVES, WALL, State


def check(setting: Setting, state: State) -> None:
    _check_names(setting, state)
    _check_giant(setting, state)
    _check_elves(setting, state)
    _check_tunnels(setting, state)
    _check_phase(setting, state)


def _require(holds: object, problem: str, *path: str) -> None:
    if not holds:
        raise DataError(problem, *path)


def _check_names(setting: Setting, state: State) -> None:
    places = {
        "feet": state.obstacles(),
        "elves": {h for e in state.elves.values() for h in (e.hex, e.digs or e.hex)} - {WALL},
        **{
            key: set(getattr(state, key))
            for key in ("loose_ropes", "blasted", "tunnels", "pits", "faces", "walls", "used")
        },
    }
    places["elves"] |= {elf.hex for elf in state.elves.values()}
    for key, named in places.items():
        if unknown := named - setting.garden.hexes.keys():
            raise DataError(f"{quoted(min(unknown))} is not a hex of the garden", key)
    if unknown := state.elves.keys() - setting.moves.keys():
        raise DataError(f"{quoted(min(unknown))} is not an elf of this scenario", "elves")
    for key in ("moved", "caught", "attacks"):
        if unknown := set(getattr(state, key)) - state.elves.keys():
            raise DataError(f"{quoted(min(unknown))} is not in the garden", key)


def _check_giant(setting: Setting, state: State) -> None:
    _require(len(state.feet) == len(HALVES), f"must hold: {', '.join(HALVES)}", "feet")
    ground = setting.ground(state)
    for heel, toe in map(state.sandal, FEET):
        _require(toe in setting.garden.neighbours[heel], "has a heel away from its toe", "feet")
        _require(TREE not in (ground[heel], ground[toe]), "may not stand in a tree", "feet")
    apart = giant.gap(setting, state.sandal("left"), state.sandal("right"))
    _require(0 < apart <= setting.data.giant.straddle, "overlap or are too far apart", "feet")
    _require(state.club is None or state.club in ground, "is not a hex of the garden", "club")
    _require(state.club not in state.feet.values(), "may not lie on a foot", "club")
    fired = state.shots + len(state.blasted)
    _require(fired <= setting.cannon_shots, "are more than the cannon holds", "shots")


def _check_elves(setting: Setting, state: State) -> None:
    elves, ground = state.elves, setting.ground(state)
    total = len(elves) + state.crushed + state.escaped
    _require(total == len(setting.moves), "with the crushed and escaped, do not add up", "elves")
    _require(len(state.standing()) + len(state.underground()) == len(elves), "share a hex", "elves")
    ropes = len(state.loose_ropes) + sum(elf.rope for elf in elves.values())
    _require(ropes == ROPES, f"with those that are held, must be {ROPES}", "loose_ropes")
    barred = set(state.feet.values()) if state.phase in ("pull", "dodge") else state.obstacles()
    for name, elf in elves.items():
        if elf.below:
            fits = elf.hex in state.tunnels and not elf.rope
        else:
            fits = ground[elf.hex] != POND and elf.hex not in barred
        _require(
            fits and (state.turn or elf.hex in setting.open_edge), "cannot be there", "elves", name
        )
        _require(not elf.digs or name in setting.dwarves, "cannot dig", "elves", name)
        _require(state.moved.get(name, 0) <= setting.moves[name], "is too far", "moved", name)


def _check_tunnels(setting: Setting, state: State) -> None:
    camp, ground = setting.data.camp, setting.ground(state)
    dug = state.tunnels.union(state.pits, state.faces)
    _require(camp or not (dug or state.escaped), "belong to the prison camp", "tunnels")
    _require(all(ground[h] not in (POND, TREE) for h in dug), "lie under pond or tree", "tunnels")
    _require(state.entrances <= state.tunnels, "must lead to tunnels", "entrances")
    for place, done in state.walls.items():
        reached = place in state.tunnels and place in setting.garden.edge
        _require(reached and done <= setting.wall_turns, "could not be dug", "walls", place)


def _check_phase(setting: Setting, state: State) -> None:
    phase = state.phase
    _require(state.turn <= setting.data.victory.last_turn, "is after the last", "turn")
    _require((phase == "set-up") == (state.turn == 0), f"is not in turn {state.turn}", "phase")
    if state.ending:
        return
    _require(phase != "pull" or state.pinned, "has no spear to pull", "phase")
    _require(phase != "contest" or contests.contests(setting, state), "has no contest", "phase")
    if giant.dodger(state):
        _require(giant.dodges(setting, state, state.club or ""), "leaves no way out", "club")
    else:
        _require(phase != "dodge", "has nobody under the club", "phase")
    _require(phase in ("attack", "contest") or not state.attacks, "come later", "attacks")
    undeclared = state.copy()
    undeclared.attacks = {}
    for name, half in state.attacks.items():
        try:
            attacks.check(setting, undeclared, Attack(name, half))
        except IllegalAction as refusal:
            raise DataError(str(refusal).rstrip("."), "attacks", name) from None
