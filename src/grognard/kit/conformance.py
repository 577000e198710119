"""What every game must get right, checked by playing it at random."""

import json
import random
from collections.abc import Iterator, Mapping
from dataclasses import replace

from grognard.engine.audit import audit
from grognard.engine.codec import encode
from grognard.engine.dice import Cup, Dice
from grognard.engine.game import Game, Scenario
from grognard.engine.match import Match
from grognard.engine.opening import new_match
from grognard.engine.options import Option, Value
from grognard.engine.record import Record
from grognard.engine.registry import find_game
from grognard.kit import scene_text, svg
from grognard.kit.scene import Choice, OneOf, Pick, Scene, Stepper, Text, Track
from grognard.kit.table_game import scene_of

MOST_STEPS = 20_000
_SAMPLED = 8


class NonconformingGame(AssertionError):
    pass


def cases(game: Game) -> Iterator[tuple[str, dict[str, Value]]]:
    for scenario in game.scenarios.values():
        yield from ((scenario.name, options) for options in settings(game, scenario))


def settings(game: Game, scenario: Scenario) -> Iterator[dict[str, Value]]:
    """As it comes, and with each option at each of its other values or extremes."""
    yield {}
    for option in game.options(scenario.data):
        yield from ({option.name: value} for value in _values(option) if value != option.default)


def _values(option: Option) -> tuple[Value, ...]:
    if option.kind == "number":
        return option.low, option.high
    return option.choices or (True, False)


def check(
    game: str,
    scenario: str | Scenario,
    options: Mapping[str, Value],
    seed: int = 0,
    every: int = 25,
) -> Match:
    """Play one random game, making the costly checks at about one step in `every`."""
    terms = new_match(game, scenario, options, seed).terms
    alone = find_game(game).without_people(terms.scenario_data, terms.options)
    match, chance = new_match(game, scenario, alone, seed), random.Random(seed)
    onlookers, moment = (*match.seats, None), None
    for step in range(MOST_STEPS):
        if match.outcome:
            break
        seat = chance.choice(match.to_move)
        actions = match.actions(seat)
        _require(bool(actions), f"the {seat} is to move but has no action")
        thorough = chance.randrange(every) == 0 or (match.phase != moment and step < 4 * every)
        moment = match.phase
        if not thorough:
            match.play(seat, _favouring_progress(actions, chance))
            continue
        _check_actions(match, seat, actions, chance)
        for onlooker in onlookers:
            _check_sample(match, onlooker, step)
        _check_scene(match, seat, chance)
        seen = [(match.view(each), match.version(each)) for each in onlookers]
        before = match.standing
        stored = before.to_json()
        match.copy().time_out(seat)
        match.play(seat, _favouring_progress(actions, chance))
        _require(before.to_json() == stored, "an action changed the state that it was copied from")
        for onlooker, (view, version) in zip(onlookers, seen, strict=True):
            told = match.version(onlooker) > version
            _require(told or match.view(onlooker) == view, f"the {onlooker}'s view changed unseen")
        if step < every:
            _check_record(match)
    _require(match.outcome is not None, f"a random game had not ended after {MOST_STEPS} steps")
    _require(not match.to_move, "a seat is to move after the end")
    _check_scene(match, None, chance)
    _require(audit(_check_record(match)).replayed, "the record was not replayed")
    return match


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise NonconformingGame(otherwise)


def _favouring_progress(actions: list[str], chance: random.Random) -> str:
    """First a verb, then an action: rare verbs get their turn, and games are short."""
    verbs: dict[str, list[str]] = {}
    for action in actions:
        verbs.setdefault(action.partition(" ")[0], []).append(action)
    return chance.choice(chance.choice(list(verbs.values())))


def _check_actions(match: Match, seat: str, actions: list[str], chance: random.Random) -> None:
    _require(len(set(actions)) == len(actions), "an action is offered twice")
    before = match.standing.to_json()
    for _ in range(_SAMPLED):
        text = _favouring_progress(actions, chance)
        preview = match.preview(seat, text)
        _require(preview["legal"], f"{text!r} is offered but refused: {preview['text']}")
        _require(preview["action"] == text, f"{text!r} is read back as {preview['action']!r}")
    _require(not match.preview(seat, "xyzzy plugh")["legal"], "nonsense is accepted")
    _require(match.standing.to_json() == before, "a preview changed the state")


def _check_sample(match: Match, seat: str | None, step: int) -> None:
    """Whatever is hidden from a seat must make no difference to anything that it is given."""
    view = match.standing.view(match.rules, seat)
    _require(json.loads(json.dumps(encode(view))) == encode(view), "a view is not plain JSON")
    twin = match.copy()
    dice = Dice(Cup(b"conformance", {}), str(step))
    twin.standing = replace(match.standing, game=match.rules.sample(view, dice))
    _require(twin.view(seat) == match.view(seat), f"a sampled state changes the {seat}'s view")
    _require(twin.to_move == match.to_move, "who is to move depends on a secret")
    _require(scene_of(twin, seat) == scene_of(match, seat), f"a secret shapes the {seat}'s scene")
    if seat is not None:
        _require(twin.actions(seat) == match.actions(seat), f"a secret shapes the {seat}'s actions")


def _check_scene(match: Match, seat: str | None, chance: random.Random) -> None:
    scene = scene_of(match, seat)
    _require(bool(scene.prompt), "a scene has no prompt")
    _require(bool(svg.piece_layer(scene) + scene_text.describe(scene)), "a scene is blank")
    spots = _spots(scene)
    _require(len(set(spots)) == len(spots), "two spots share an id")
    if seat is None:
        _require(not scene.choices, "a spectator is offered a choice")
        return
    _require(bool(scene.choices), f"the {seat} is to move but the scene offers nothing")
    for choice in scene.choices:
        named = _spots_named(choice)
        _require(named <= set(spots), f"{choice.action!r} needs a spot that is not in the scene")
        _require(all(choice.path), f"{choice.action!r} has a click that nothing satisfies")
        typed = (field for field in choice.fields if isinstance(field, Text))
        fits = all(len(field.value) <= field.longest for field in typed)
        _require(fits, f"{choice.action!r} opens with more text than its field holds")
    # A form with a path can be filled in many ways, and is checked by its preview as it is.
    exact = [choice for choice in scene.choices if choice.submit or not choice.fields]
    for choice in chance.sample(exact, min(_SAMPLED, len(exact))):
        text = choice.example(chance.randrange(1000))
        preview = match.preview(seat, text)
        _require(preview["legal"], f"the scene offers {text!r}: {preview['text']}")
        if choice.budgets:
            text = _filled_to_the_brim(choice, chance).example()
            preview = match.preview(seat, text)
            _require(preview["legal"], f"a form's budgets allow {text!r}: {preview['text']}")


def _spots_named(choice: Choice) -> set[str]:
    named = {choice.spot, *(spot for step in choice.path for spot in step)}
    for field in choice.fields:
        if isinstance(field, Stepper):
            named.add(field.spot)
        elif not isinstance(field, Text):
            items = field.items if isinstance(field, Pick) else field.options
            named.update(item.spot for item in items)
    return named - {""}


def _filled_to_the_brim(choice: Choice, chance: random.Random) -> Choice:
    """With any one of each set of options, and the steppers raised until none can be."""
    rising = [field for field in choice.fields if isinstance(field, Stepper)]
    values = {field.name: field.value for field in rising}
    _require(not choice.overspent(values), f"{choice.action!r} opens over its budget")
    for filling in choice.fillings:
        _require(not choice.overspent(filling.values), f"{filling.label!r} is over its budget")
    while rising:
        field = chance.choice(rising)
        raised = {**values, field.name: values[field.name] + field.step}
        if raised[field.name] > field.high or choice.overspent(raised):
            rising.remove(field)
        else:
            values = raised
    fields = list(choice.fields)
    for n, each in enumerate(fields):
        if isinstance(each, Stepper):
            fields[n] = replace(each, value=values[each.name])
        elif isinstance(each, OneOf):
            fields[n] = replace(each, value=chance.choice(each.options).value)
    return replace(choice, fields=tuple(fields))


def _spots(scene: Scene) -> list[str]:
    tracks = [w for panel in scene.panels for w in panel.widgets if isinstance(w, Track)]
    return [
        *(cell.id for cell in scene.chart.cells),
        *(piece.id for piece in scene.pieces),
        *(track.spot for track in tracks if track.spot),
    ]


def _check_record(match: Match) -> Record:
    text = match.record().to_text()
    record = Record.from_bytes(text.encode())
    loaded = Match.from_record(record)
    _require(loaded.record().to_text() == text, "saving and loading changes the record")
    for seat in match.seats:
        same = loaded.view(seat) == match.view(seat) and loaded.actions(seat) == match.actions(seat)
        _require(same, f"saving and loading changes what the {seat} sees or may do")
        _require(loaded.version(seat) == match.version(seat), "loading changes a version")
    return record
