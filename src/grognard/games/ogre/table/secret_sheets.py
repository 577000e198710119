"""What the hidden duel adds to the table: the form for a secret table, and each side's papers."""

from collections.abc import Iterator

from grognard.games.ogre.actions import MakeTable
from grognard.games.ogre.data import DESTROYED, NO_EFFECT
from grognard.games.ogre.secret_tables import tables_for
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import TREADS, Book, Seat, View
from grognard.kit.scene import Choice, Item, Note, Panel, Pick, Table, Widget
from grognard.kit.words import count

PROMPT = (
    "Make your secret table. It says which rolls hit your Ogre, so that the enemy never knows "
    "what a shot has done. The chances are the same on every table."
)


def choices(setting: Setting) -> Iterator[Choice]:
    tables = tables_for(setting.combat)
    yield Choice(str(MakeTable()), "Shuffle a table", tone="primary", key="e")
    faces = tuple(Item(str(face), str(face)) for face in tables.faces)
    picks = tuple(
        Pick(
            f"column{n}",
            f"At {odds}: {count(len(tables.printed[odds]), 'roll')}",
            faces,
            tuple(map(str, tables.printed[odds])),
        )
        for n, odds in enumerate(tables.free)
    )
    if picks:
        yield Choice(
            "table " + ", ".join(f"{{{pick.name}}}" for pick in picks),
            "Choose my own",
            fields=picks,
            submit="Use this table",
            prompt="Tick the rolls that will hit your Ogre. It begins as the printed table, "
            "which is easy to guess.",
        )


def panels(setting: Setting, view: View) -> Iterator[Panel]:
    for seat in view.ogres:
        if book := (view.books or {}).get(seat):
            yield from _papers(setting, view, seat, book)


def _papers(setting: Setting, view: View, seat: Seat, book: Book) -> Iterator[Panel]:
    columns = setting.combat.columns
    rows = tuple(
        (str(face), *(DESTROYED if face in book.table[odds] else NO_EFFECT for odds in columns))
        for face in tables_for(setting.combat).faces
    )
    losses = tuple(
        (
            str(shot.turn),
            shot.odds,
            str(shot.roll or ""),
            count(loss, "tread") if shot.target == TREADS else shot.target,
        )
        for number, shot in enumerate(view.shots, 1)
        if (loss := book.damage.get(str(number)))
    )
    record: Widget = (
        Table(("Turn", "Odds", "Roll", "Lost"), losses) if losses else Note("No damage.")
    )
    yield Panel("Secret table", (Table(("Die", *columns), rows),), seat, seat)
    yield Panel("Damage record", (record,), seat, seat)
