"""The hidden duel's paperwork: what is said aloud, what each side writes down, and who sees it."""

from collections.abc import Iterable
from dataclasses import replace

from grognard.engine.events import Referee
from grognard.games.ogre.actions import MakeTable
from grognard.games.ogre.secret_tables import tables_for
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import (
    ATTACKER,
    DEFENDER,
    TREADS,
    Book,
    Ogre,
    Position,
    Seat,
    SecretTable,
    Shot,
    State,
    View,
)


def make_table(setting: Setting, state: State, action: MakeTable, referee: Referee) -> None:
    seat, tables = state.active, tables_for(setting.combat)
    table = tables.make(action, referee.secret_dice(seat))
    assert state.papers
    state.papers = replace(state.papers, books={**state.papers.books, seat: Book(table)})
    referee.announce("table", f"The {seat} makes a secret table.")
    referee.confide((seat,), "secret", f"The {seat}'s Ogre is hit at {tables.describe(table)}.")
    if seat == DEFENDER:
        state.phase = "initiative"  # the defender rolls, which saves passing the screen back
    state.active = DEFENDER


def seats_with_tables(position: Position) -> tuple[Seat, ...]:
    if position.phase != "secret table":
        return ATTACKER, DEFENDER
    return (ATTACKER,) if position.active == DEFENDER else ()


def note_pace(state: State, points: int) -> None:
    """Everybody sees how far an Ogre goes in a turn, which shows that it had the treads for it."""
    papers, seat = state.papers, state.active
    assert papers
    paces, moment = papers.paces.get(seat, {}), str(len(papers.shots))
    if points > paces.get(moment, 0):
        state.papers = replace(papers, paces={**papers.paces, seat: {**paces, moment: points}})


def note_shot(setting: Setting, state: State, shot: Shot) -> int:
    """Write it on the public sheet and its loss in the target's book. Returns that loss."""
    papers = state.papers
    assert papers
    book, number = papers.books[shot.at], str(len(papers.shots) + 1)
    hit = tables_for(setting.combat).hits(book.table, shot)
    if loss := hit * _loss(state.ogres[shot.at], shot):
        book = replace(book, damage={**book.damage, number: loss})
    shots, books = {**papers.shots, number: shot}, {**papers.books, shot.at: book}
    state.papers = replace(papers, shots=shots, books=books)
    state.last_stir = state.turn  # hit or miss, or the count of quiet turns would tell which
    return loss


def _loss(ogre: Ogre, shot: Shot) -> int:
    if shot.target == TREADS:
        return min(shot.strength, ogre.treads)
    return int(shot.target in ogre.weapons)


def reckon(
    setting: Setting,
    ogre: Ogre,
    seat: Seat,
    shots: Iterable[Shot],
    table: SecretTable | None,
) -> tuple[Ogre, dict[str, int]]:
    """The Ogre and its damage record, worked out afresh. With no table, only what all can know."""
    new, tables, damage = setting.new_ogre(seat), tables_for(setting.combat), {}
    unlaunched = tuple(name for name in new.weapons if name not in ogre.launched)
    ogre = replace(ogre, treads=new.treads, weapons=unlaunched)
    for number, shot in enumerate(shots, 1):
        hit = shot.at == seat and (tables.hits(table, shot) if table else tables.is_sure_hit(shot))
        if hit and (loss := _loss(ogre, shot)):
            damage[str(number)] = loss
            if shot.target == TREADS:
                ogre = replace(ogre, treads=ogre.treads - loss)
            else:
                ogre = replace(ogre, weapons=tuple(w for w in ogre.weapons if w != shot.target))
    return ogre, damage


def view(setting: Setting, state: State, seat: str | None, *, opened: bool = False) -> View:
    """Another's Ogre is shown as it was built, less the losses that everybody saw."""
    papers = state.papers
    assert papers
    shots, ogres = papers.shots_in_order(), {}
    for owner, ogre in state.ogres.items():
        if opened or owner == seat:
            ogres[owner] = ogre
            continue
        seen = Ogre(ogre.mark, 0, (), hex=ogre.hex, status=ogre.status)
        wrecked = ogre.status == "destroyed"
        ogres[owner] = seen if wrecked else reckon(setting, seen, owner, shots, None)[0]
    return View(
        turn=state.turn,
        active=state.active,
        first=state.first,
        phase=state.phase,
        ogres=ogres,
        moved=state.moved,
        fired=state.fired if opened or seat == state.active else frozenset(),
        rams=state.rams,
        last_stir=state.last_stir,
        stopped=state.stopped,
        seat=seat,
        shots=shots,
        paces=papers.paces,
        books={owner: book for owner, book in papers.books.items() if opened or owner == seat},
    )


def is_veiled(position: Position, seat: Seat) -> bool:
    """Whether the seat's Ogre may be worse off than it looks here."""
    return isinstance(position, View) and position.books is not None and seat not in position.books
