"""A scene: what a seat sees on the table and can do there, as plain data.

A *spot* is anything that can be clicked: a cell, a piece, or a track on a panel. Its id is unique
in the scene. An *ink* or *ground* names a style in static/board.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Tone = Literal["plain", "primary", "strike", "danger"]
# A box on a record sheet. A doubtful one may be whole or lost, for all that the seat knows. Damage
# is about to fall on a struck one by the player's choice, and on a threatened one by default.
Tick = Literal["whole", "used", "doubtful", "threatened", "struck", "lost"]


# The board, which stays the same from move to move


@dataclass(frozen=True, slots=True)
class Cell:
    id: str
    x: float
    y: float
    ground: str
    description: str
    """Empty for a mere place to stand a piece, which is never named to the player."""
    glyph: str = ""
    """For a cell that goes unlabelled, what stands for it on a text map."""
    rim: str = ""
    """On a text map, a character for barriers on its eastern sides."""
    sill: str = ""
    """On a text map, what is drawn under it for a barrier to the south."""
    shape: str = ""
    """An outline of its own, as path data on the chart. Such a cell is not labelled."""
    within: str = ""
    """The cell that it is a part of. A click on it is a click on that too."""


@dataclass(frozen=True, slots=True)
class Mark:
    """Terrain or ornament, as SVG path data."""

    path: str
    ink: str
    """One style, and any others that modify it, with spaces between."""
    seat: str = ""


@dataclass(frozen=True, slots=True)
class Caption:
    x: float
    y: float
    text: str
    angle: float = 0
    size: float = 0
    ink: str = ""


@dataclass(frozen=True, eq=False)
class Chart:
    """The printed board. Counters are 40 units square. Games keep one and share it among scenes."""

    box: tuple[float, float, float, float]
    cell_shape: str
    """SVG path data about the origin."""
    label_rise: float
    cells: tuple[Cell, ...]
    marks: tuple[Mark, ...] = ()
    captions: tuple[Caption, ...] = ()
    icons: dict[str, str] = field(default_factory=dict)
    """Silhouettes by name: SVG path data within 32 by 18 units about the origin."""
    ground: str = ""
    """What shows between and round the cells, if not the usual margin."""


# What lies on it


@dataclass(frozen=True, slots=True)
class Token:
    """For a piece that is its icon and caption alone, with no square counter under them."""

    dx: float = 0
    dy: float = 0
    scale: float = 1
    is_shaken: bool = False


@dataclass(frozen=True, slots=True)
class Figure:
    """For a piece that is a drawing of its own: about the origin, and facing east."""

    marks: tuple[Mark, ...]
    captions: tuple[Caption, ...] = ()
    """They stay upright, however the marks are turned."""
    facing: float | None = None
    """Degrees clockwise from east, if not from the piece's first cell towards its last."""
    signs: tuple[str, ...] = ()
    """What stands for it on a text map in each of its cells, if not its caption."""


@dataclass(frozen=True, slots=True)
class Piece:
    id: str
    cell: str
    seat: str
    """Empty for a piece that is nobody's."""
    icon: str
    caption: str
    description: str
    factors: str = ""
    corner: str = ""
    status: Literal["", "waiting", "spent", "disabled", "wreck"] = ""
    """A waiting piece has yet to act in this phase; a spent one has done all it can."""
    large: bool = False
    token: Token | None = None
    place: tuple[float, float, float] | None = None
    """A counter's offset and scale in its cell, if the game lays out its own stacks."""
    figure: Figure | None = None
    covers: tuple[str, ...] = ()
    """A figure's further cells. It is drawn amid them all, and a click on any is a click on it."""
    landmark: str = ""
    """For an objective, its name on the signpost that points to it while it is out of sight."""

    @property
    def cells(self) -> tuple[str, ...]:
        return self.cell, *self.covers


@dataclass(frozen=True, slots=True)
class Arrow:
    cells: tuple[str, ...]
    tone: Tone = "plain"


@dataclass(frozen=True, slots=True)
class Zone:
    label: str
    cells: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Overlay:
    """Up to three zones that the player can show or hide, the strongest first."""

    label: str
    zones: tuple[Zone, ...]


# Panels beside it


@dataclass(frozen=True, slots=True)
class Track:
    """A row of boxes on a record sheet."""

    label: str
    note: str
    boxes: tuple[Tick, ...]
    spot: str = ""
    per_line: int = 0
    kind: Literal["track"] = "track"


@dataclass(frozen=True, slots=True)
class Meter:
    label: str
    value: int
    limit: int
    kind: Literal["meter"] = "meter"


@dataclass(frozen=True, slots=True)
class Table:
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    lit_by: str = ""
    """The fact of a preview whose value names the column to light."""
    seats: tuple[str, ...] = ()
    """For each row, the seat whose colour it wears."""
    kind: Literal["table"] = "table"


@dataclass(frozen=True, slots=True)
class Line:
    seat: str
    label: str
    values: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Graph:
    moments: tuple[str, ...]
    lines: tuple[Line, ...]
    kind: Literal["graph"] = "graph"


@dataclass(frozen=True, slots=True)
class Note:
    text: str
    kind: Literal["note"] = "note"


Widget = Track | Meter | Table | Graph | Note


@dataclass(frozen=True, slots=True)
class Panel:
    title: str
    widgets: tuple[Widget, ...]
    subtitle: str = ""
    seat: str = ""
    icon: str = ""
    reference: bool = False
    """Holds printed tables, not the state of the game."""
    compact: bool = False
    """Each track takes one line, for games with many sheets."""
    dense: bool = False
    """Its tracks have small boxes, and a note belongs to the track above it."""


# What the seat can do


@dataclass(frozen=True, slots=True)
class Item:
    value: str
    label: str
    note: str = ""
    spot: str = ""
    """A piece that ticks or clears the item when it is clicked."""


@dataclass(frozen=True, slots=True)
class Preset:
    label: str
    values: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Pick:
    """A multi-select. Its values go into the action joined by plus signs."""

    name: str
    label: str
    items: tuple[Item, ...]
    ticked: tuple[str, ...]
    presets: tuple[Preset, ...] = ()
    kind: Literal["pick"] = "pick"


@dataclass(frozen=True, slots=True)
class Stepper:
    name: str
    label: str
    value: int
    low: int
    high: int
    step: int = 1
    group: str = ""
    """Those of a group stand side by side, and take from each other when all is spent."""
    spot: str = ""
    """A piece that raises it by a step when it is clicked."""
    kind: Literal["stepper"] = "stepper"


@dataclass(frozen=True, slots=True)
class OneOf:
    name: str
    label: str
    options: tuple[Item, ...]
    value: str
    folded: bool = False
    """Drawn as a drop-down list, for options too many to lay side by side."""
    kind: Literal["one of"] = "one of"


@dataclass(frozen=True, slots=True)
class Text:
    """One line that the player types. It goes into the action as it is, for the rules to judge."""

    name: str
    label: str
    value: str
    longest: int
    kind: Literal["text"] = "text"


Field = Pick | Stepper | OneOf | Text


@dataclass(frozen=True, slots=True)
class Budget:
    """What a form's steppers share. None of them can be raised beyond it."""

    label: str
    limit: int
    prices: dict[str, int]
    """By stepper, the price of one step."""
    fixed: int = 0
    """Spent whatever the steppers say."""


@dataclass(frozen=True, slots=True)
class Filling:
    """A way to fill in a form's steppers at one click. Those left out go to their lowest."""

    label: str
    values: dict[str, int]


@dataclass(frozen=True, slots=True)
class Choice:
    """One way to act: an optional button, then a path of clicks, with an optional form.

    In `action`, {0}, {1}... stand for the spots clicked and {name} for a field's value. The last
    click sends the action, unless there is a `submit` button to press.
    """

    action: str
    button: str = ""
    path: tuple[tuple[str, ...], ...] = ()
    """For each click, the spots that will do."""
    fields: tuple[Field, ...] = ()
    submit: str = ""
    mode: str = ""
    """Choices that begin alike but differ in mode are switched between, the first by default."""
    prompt: str = ""
    last_prompt: str = ""
    """In place of the prompt, when one click of several is left."""
    tone: Tone = "plain"
    confirm: str = ""
    group: str = ""
    icon: str = ""
    note: str = ""
    key: str = ""
    repeats: bool = False
    """Its button stays pressed after the action, ready for the next."""
    erases: bool = False
    """Its button shows a written order, and strikes it out."""
    spot: str = ""
    """A piece that stands for its button. Going on to another such piece sends a changed form."""
    budgets: tuple[Budget, ...] = ()
    fillings: tuple[Filling, ...] = ()
    exact: bool = False
    """Though it has a form, only the spots of its path will do, and so they are lit."""
    keeps: bool = False
    """Its form may go on the shelf, as the action that its preview gives as `keepsake`."""
    at_once: bool = False
    """A click on its mode sends it, with no need to press `submit`."""
    explained: bool = False
    """Its note is a sentence or more, so its button takes a whole line."""
    formality: bool = False
    """It only ends a phase, so the table may send it unasked when there is no other choice."""

    def overspent(self, values: Mapping[str, int]) -> Budget | None:
        """The first budget that the steppers would exceed at these values."""
        steps = {f.name: f.step for f in self.fields if isinstance(f, Stepper)}
        for budget in self.budgets:
            prices = budget.prices.items()
            spent = sum(-(-values.get(name, 0) // steps[name]) * price for name, price in prices)
            if budget.fixed + spent > budget.limit:
                return budget
        return None

    def example(self, which: int = 0) -> str:
        """The action that the form gives as it opens, with some spot for each click."""
        spots = [step[which % len(step)] for step in self.path]
        values = {
            each.name: "+".join(each.ticked) if isinstance(each, Pick) else each.value
            for each in self.fields
        }
        return self.action.format(*spots, **values)


@dataclass(frozen=True, slots=True)
class Keepsake:
    """Something that the player may keep on the shelf and use again, such as a set-up."""

    kind: str
    """Things of one kind are interchangeable."""
    noun: str
    action: str
    """The action that would bring back what there is now, or nothing if it is not worth keeping."""


@dataclass(frozen=True, slots=True)
class Scene:
    chart: Chart
    seats: tuple[str, ...]
    """In the order of their colours. After the match's own may come sides that the rules play."""
    title: str
    prompt: str
    pieces: tuple[Piece, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    overlays: tuple[Overlay, ...] = ()
    panels: tuple[Panel, ...] = ()
    choices: tuple[Choice, ...] = ()
    focus: tuple[str, ...] = ()
    """The cells worth keeping in sight, if not the whole board."""
    keepsake: Keepsake | None = None
    foregone: str = ""
    """Why the rest might as well be left to a bot, if it might."""
    unfinished: str = ""
    """What to ask before secret orders are handed in, if they leave something undone."""
    sides: tuple[str, ...] = ()
    """The seats' names in a sentence, if "the" and the seat will not do."""
    tints: dict[str, str] = field(default_factory=dict)
    """By cell, the seat whose colour it takes."""
    marks: tuple[Mark, ...] = ()
    captions: tuple[Caption, ...] = ()
    """These and the marks lie under the pieces, and unlike the chart's they change."""
    diagram: tuple[str, ...] = ()
    """The board as lines of text, if a grid of its cells would not do."""
