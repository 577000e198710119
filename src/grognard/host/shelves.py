"""Each user's shelf for each game: things kept for reuse, and whatever the game puts there."""

from collections.abc import Callable

from django.contrib.auth.models import User
from django.db import transaction

from grognard.engine.errors import GrognardError
from grognard.engine.game import Shelf
from grognard.engine.match import Match
from grognard.host.models import StoredShelf

MOST_KEPT = 100
LONGEST_NAME = 40


def shelf_of(user: User, game: str) -> Shelf:
    stored = StoredShelf.objects.filter(user=user, game=game).first()
    return stored.contents if stored else {}


def shelve_result(user: User, match: Match, seat: str) -> None:
    game, outcome = match.game, match.outcome
    assert outcome is not None
    _change(user, game.name, lambda shelf: game.shelve(shelf, match.terms, seat, outcome))


def kept(user: User, game: str, kind: str) -> dict[str, str]:
    """The actions that the user has kept, by the names he gave them."""
    return dict(sorted(shelf_of(user, game).get("kept", {}).get(kind, {}).items()))


def keep(user: User, game: str, kind: str, name: str, action: str) -> None:
    name = " ".join(name.split())
    if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
        raise GrognardError(f"Give it a name of 1 to {LONGEST_NAME} printable characters.")

    def with_it(things: dict[str, str]) -> dict[str, str]:
        if things.get(name, action) != action:
            raise GrognardError(f"You already keep one called “{name}”. Choose another name.")
        if len(things) >= MOST_KEPT:
            raise GrognardError(f"The shelf holds {MOST_KEPT} of these. Discard one first.")
        return {**things, name: action}

    _change_kept(user, game, kind, with_it)


def discard(user: User, game: str, kind: str, name: str) -> None:
    _change_kept(user, game, kind, lambda things: {n: a for n, a in things.items() if n != name})


def _change_kept(
    user: User, game: str, kind: str, change: Callable[[dict[str, str]], dict[str, str]]
) -> None:
    def changed(shelf: Shelf) -> Shelf:
        kinds = shelf.get("kept", {})
        return {**shelf, "kept": {**kinds, kind: change(kinds.get(kind, {}))}}

    _change(user, game, changed)


@transaction.atomic
def _change(user: User, game: str, change: Callable[[Shelf], Shelf]) -> None:
    stored, _ = StoredShelf.objects.select_for_update().get_or_create(user=user, game=game)
    stored.contents = change(stored.contents)
    stored.save()
