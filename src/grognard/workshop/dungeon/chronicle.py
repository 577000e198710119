"""The history, put into sentences as it happens."""

from grognard.kit.words import listed, sentence
from grognard.workshop.dungeon.model import Deed, Event, Motive
from grognard.workshop.dungeon.parties import Outcome, Party, Relation
from grognard.workshop.dungeon.wording import rooms_named, spelt

_SEEKING: dict[Motive | None, str] = {
    "lair": "looking for a lair",
    "water": "in search of water",
    "food": "in search of food",
    "prey": "hunting for prey",
    "treasure": "drawn by the hope of treasure",
    "refuge": "seeking somewhere deep to hide",
}
_SETTLING: dict[Motive | None, str] = {
    "lair": "made a lair of room {room}",
    "water": "settled in room {room}, {by} the water",
    "food": "settled in room {room}, {by} the food",
    "prey": "kept the room",
    "treasure": "moved in with the treasure in room {room}",
    "refuge": "went to ground in room {room}",
}
_MOST_ROOMS_NAMED = 5


class Chronicle:
    def __init__(self) -> None:
        self.events: list[Event] = []
        self.arrivals = 0
        self._subject: Party | None = None
        self._met: set[tuple[Party, Party]] = set()

    def placed(self, party: Party) -> None:
        text = f"{_some(party)} {_was(party)} in room {party.room} from the first."
        self._write("placed", party, party.room, text)

    def arrived(self, party: Party, entrance: str) -> None:
        self.arrivals += 1
        text = f"{_some(party)} came in by entrance {entrance}, {_SEEKING[party.motive]}."
        self._write("arrived", party, None, text)

    def passed(self, party: Party, resident: Party, relation: Relation) -> None:
        if (party, resident) in self._met:
            party.trail.append(resident.room)
        else:
            self._met.add((party, resident))
            verb = f"{_was(party)} let through by" if relation == "friendly" else "edged past"
            text = f"{self._who(party)} {verb} {_the(resident)}."
            self._write("passed", party, resident.room, text)

    def repelled(self, party: Party, resident: Party) -> None:
        if not self._has_just("repelled", party, resident.room):
            text = f"{self._who(party, resident.room)} saw {_the(resident)}, and turned back."
            self._write("repelled", party, resident.room, text)

    def fought(self, party: Party, resident: Party, result: Outcome, loot: bool) -> None:
        """Told before the losses are taken."""
        winner, loser = result.winner, result.loser
        left = loser.heads - result.loser_loses
        opening = f"{self._who(party, resident.room)} attacked {_the(resident)}"
        if winner is party:
            deed = "drove them out" if left else f"killed {_all(loser)}"
            cost = f"for the loss of {spelt(result.winner_loses)}"
            text = f"{opening} and {deed}, {cost if result.winner_loses else 'without loss'}."
        else:
            fate = "beaten off" if left else "killed" if loser.heads == 1 else "wiped out"
            text = f"{opening}, but {_was(party)} {fate}."
            if result.winner_loses:
                text += f" {sentence(spelt(result.winner_loses))} of the defenders fell."
        if loot:
            text += f" The treasure went to the {_names(winner)}."
        if left:
            fled = "A lone survivor" if left == 1 else f"{sentence(spelt(left))} survivors"
            text += f" {fled} fled, leaving {spelt(result.loser_loses)} dead."
        self._write("fought", party, resident.room, text)
        if text.count(". "):
            self._subject = None

    def tired(self, party: Party) -> None:
        text = f"{self._who(party)} tired of the search, and would take any lair."
        self._write("tired", party, None, text)

    def barred(self, party: Party, room: int, placed: Party) -> None:
        if not self._has_just("barred", party, room):
            text = (
                f"{self._who(party)} dared not stay in room {room}, on the path of {_the(placed)}."
            )
            self._write("barred", party, room, text)

    def merged(self, party: Party, resident: Party) -> None:
        total = spelt(party.heads + resident.heads)
        text = f"{self._who(party, resident.room)} joined {_the(resident)}, making {total} in all."
        self._write("merged", party, resident.room, text)

    def settled(self, party: Party, room: int, has_it: bool) -> None:
        words = _SETTLING[party.motive].format(room=room, by="beside" if has_it else "close to")
        self._write("settled", party, room, f"{self._who(party, room)} {words}.")

    def left(self, party: Party) -> None:
        loot = " with the treasure" if party.hoards else ""
        self._write("left", party, None, f"{self._who(party)} gave up, and left{loot}.")

    def trapped(self, party: Party, blocker: Party) -> None:
        text = f"{_the(party)} now had no way out but past {_the(blocker)}."
        self._write("trapped", party, party.room, text)

    def rested(self) -> None:
        self._subject = None
        self.events.append(Event(self.arrivals, "rested", 0, None, "Time passed."))

    def grew(self, party: Party, more: int) -> None:
        text = f"{_the(party)} grew to {spelt(party.heads + more)}."
        if party.heads == 1:
            text = f"{_the(party)} found a mate."
        self._write("grew", party, party.room, text)
        self._subject = party if party.heads > 1 else None

    def dug_room(self, party: Party, room: int, movers: int) -> None:
        text = f"Short of space, {_the(party)} dug room {room}, and {spelt(movers)} moved in."
        self._write("dug", party, room, text)

    def dug_passage(self, party: Party, end: int, to_escape: bool) -> None:
        goal = f"room {end}" if end > 0 else "a passage near by"
        deed = "dug a way round, to" if to_escape else "drove a tunnel through to"
        self._write("dug", party, party.room, f"{self._who(party)} {deed} {goal}.")

    def _who(self, party: Party, here: int = 0) -> str:
        """The subject of the next sentence, after the rooms that it has crossed meanwhile."""
        who = _the(party) if party is not self._subject else "it" if party.heads == 1 else "they"
        crossed, party.trail = [room for room in dict.fromkeys(party.trail) if room != here], []
        if len(crossed) > _MOST_ROOMS_NAMED:
            return f"after wandering through {spelt(len(crossed))} rooms, {who}"
        if crossed:
            return f"after crossing {rooms_named(crossed)}, {who}"
        last = self.events[-1]
        goes_on = party is self._subject and last.deed in ("passed", "repelled", "fought")
        return f"then {who}" if goes_on and not last.text.startswith("Then") else who

    def _has_just(self, deed: Deed, party: Party, room: int) -> bool:
        last = self.events[-1]
        return (last.deed, last.group, last.room) == (deed, party.number, room)

    def _write(self, deed: Deed, party: Party, room: int | None, text: str) -> None:
        self._subject = party
        self.events.append(Event(self.arrivals, deed, party.number, room, sentence(text)))


def _names(party: Party) -> str:
    return listed(kind.name if heads == 1 else kind.plural for kind, heads in party.bands.items())


def _some(party: Party) -> str:
    return listed(
        f"a lone {kind.name}" if heads == 1 else f"{spelt(heads)} {kind.plural}"
        for kind, heads in party.bands.items()
    )


def _the(party: Party) -> str:
    return f"the {_names(party)}" + (f" of room {party.room}" if party.room else "")


def _was(party: Party) -> str:
    return "was" if party.heads == 1 else "were"


def _all(party: Party) -> str:
    return {1: "it", 2: "both"}.get(party.heads, f"all {spelt(party.heads)}")
