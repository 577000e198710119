"""All that is fixed for one match: the scenario's data, its options, and who plays which side."""

from functools import cached_property

from grognard.engine.codec import Json
from grognard.engine.errors import DataError
from grognard.engine.game import Terms
from grognard.engine.options import Option
from grognard.games.warpwar.data import LONGEST_GAME, Arrival, Campaign, ScenarioData, Siege
from grognard.games.warpwar.ships import Parts
from grognard.games.warpwar.starmap import ENDS, StarMap
from grognard.games.warpwar.state import BLUE, ELDON, KCHUL, RED, Position
from grognard.kit import scenario_data

MOST_SHIPS = 99


def read_data(data: dict[str, Json]) -> ScenarioData:
    return scenario_data.read(ScenarioData, data)


def options_for(data: ScenarioData) -> tuple[Option, ...]:
    if not data.siege:
        return ()
    last_turn = Option(
        "last_turn",
        "Turn limit",
        "A stand ends after this battle turn, even if Eldon is not beaten.",
        data.siege.last_turn,
        low=1,
        high=LONGEST_GAME,
    )
    ram = "A ship may put all its power into its drive, and destroy itself against an enemy."
    if not data.computer:
        who = ("neither", ELDON, KCHUL, "both")
        return Option("ramming", "Who may ram", ram, "neither", who), last_turn
    return (
        Option(
            "escalation",
            "Escalation",
            "In strategic turn 3 the Kchul roll three times for reinforcements, and so on.",
            data.computer.escalation,
        ),
        Option(
            "corrections",
            "Corrected chart",
            "Mends four entries of the reinforcement chart that are far over 25 build points.",
            False,
        ),
        Option("ramming", "Eldon may ram", ram, False),
        last_turn,
    )


class Setting:
    def __init__(self, terms: Terms) -> None:
        self.data = data = read_data(terms.scenario_data)
        self.options, self.from_shelf = terms.options, terms.from_shelf
        self.table = data.combat
        self.on_map = data.campaign is not None
        self.is_solitaire = data.computer is not None
        self.sides = (RED, BLUE) if self.on_map else (ELDON, KCHUL)
        self.seats = (ELDON,) if self.is_solitaire else (RED, BLUE)
        self.last_turn: int = self.campaign.last_turn if self.on_map else terms.options["last_turn"]
        ramming = terms.options.get("ramming")
        self.rammers = {True: (ELDON,), "both": self.sides}.get(ramming or "", (ramming,))
        if self.on_map:
            self.map  # noqa: B018 - a bad map must be refused now

    @property
    def campaign(self) -> Campaign:
        assert self.data.campaign
        return self.data.campaign

    @property
    def siege(self) -> Siege:
        assert self.data.siege
        return self.data.siege

    @cached_property
    def map(self) -> StarMap:
        assert self.data.map
        try:
            return StarMap(self.data.map, self.campaign.bases)
        except DataError as error:
            raise error.under("scenario_data", "map") from None

    @cached_property
    def chart(self) -> dict[str, Arrival]:
        """The Kchul's reinforcements, by their two dice."""
        assert self.data.computer
        corrections = self.data.computer.corrections if self.options["corrections"] else {}
        return self.data.computer.chart | corrections

    # Sides

    def seat_of(self, position: Position, side: str) -> str:
        """Empty for the Kchul when the dice play them. Red is Eldon in a match's first game."""
        if self.on_map:
            return side
        if self.is_solitaire:
            return ELDON if side == ELDON else ""
        return RED if (side == ELDON) == (position.game == 1) else BLUE

    def side_of(self, position: Position, seat: str | None) -> str:
        return next((side for side in self.sides if self.seat_of(position, side) == seat), "")

    def bases(self, position: Position, side: str) -> tuple[str, ...]:
        return self.map.bases[ENDS[side != position.north]]

    # Ships

    def cost(self, parts: Parts, is_warpship: bool) -> int:
        return parts.points + self.data.costs.generator * is_warpship

    def tech(self, turn: int) -> int:
        """The level of what is built in this turn."""
        every = (self.campaign if self.on_map else self.siege).tech_turns
        return (turn - 1) // every if every else 0

    def drive_limit(self, side: str) -> int | None:
        computer = self.data.computer
        return computer.drive_limit if computer and side == ELDON else None

    def is_wrecked(self, parts: Parts) -> bool:
        """In the solitaire game, no ship outlives its power."""
        return not (parts.pd if self.is_solitaire else parts)


def side_name(side: str) -> str:
    """In the middle of a sentence."""
    return "the Kchul" if side == KCHUL else side.title()
