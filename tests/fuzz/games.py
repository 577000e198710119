"""The parsers that every game has: typed actions, scenario files and records."""

import json
import tomllib
from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

from grognard import GrognardError, IllegalAction, Match, new_match
from grognard.engine.audit import audit
from grognard.engine.errors import LONGEST_MESSAGE, DataError
from grognard.engine.opening import resume
from grognard.engine.record import Record
from grognard.engine.registry import find_game
from grognard.engine.scenario_file import read_text, text_of, vet
from grognard.engine.scenario_file_writer import scenario_text
from grognard.kit import scene_text, svg
from grognard.kit.hindsight import look_back
from grognard.kit.table_game import scene_of
from tests.fuzz import mutation, samples
from tests.fuzz.harness import Parser, check_message, check_svg, of_documents

_STEPS = 150


def some_action(match, seat, chance):
    """First a verb, so that a turn's end is as likely as all its moves."""
    verbs = {}
    for action in match.actions(seat):
        verbs.setdefault(action.partition(" ")[0], []).append(action)
    return chance.choice(chance.choice(list(verbs.values())))


@cache
def positions(game):
    """Every scenario, as each phase is met for the first, fifth and twentieth time."""
    found = []
    for scenario in find_game(game).scenarios:
        match, chance, met = new_match(game, scenario, seed=1), Random(1), []
        while not match.outcome and len(met) < _STEPS:
            met.append(match.phase)
            if met.count(match.phase) in (1, 5, 20):
                found.append(match.copy())
            seat = match.to_move[0]
            match.play(seat, some_action(match, seat, chance))
    return found


def look(match):
    for seat in (*match.to_move[:1], None):
        scene = scene_of(match, seat)
        (scene_text.describe(scene) + json.dumps([match.view(seat), match.log(seat)])).encode()
        check_svg(f"<g>{svg.piece_layer(scene)}</g>")
    check_svg(svg.picture(scene))


def play_on(match, steps=30):
    chance = Random(0)
    look(match)
    for step in range(steps):
        if match.outcome:
            break
        seat = chance.choice(match.to_move)
        if step % 10 == 9:
            match.time_out(seat)
            continue
        action = match.hint(seat)["action"] if step % 20 == 4 else some_action(match, seat, chance)
        match.preview(seat, action)
        match.play(seat, action)
    look(match)
    match.standing.from_json(match.rules, match.standing.to_json())


def actions(game):
    @cache
    def spoken(number):
        match = positions(game)[number]
        seat, chance = match.to_move[0], Random(number)
        clicked = [choice.example() for choice in scene_of(match, seat).choices]
        offered = [some_action(match, seat, chance) for _ in range(4)]
        return offered + chance.sample(clicked, min(len(clicked), 12))

    def spoil(chance, sample):
        number, _ = sample
        other = chance.choice((number, chance.randrange(len(positions(game)))))
        texts = spoken(number) + spoken(other)
        text = chance.choice(texts)
        if chance.random() < 0.2:
            text += chance.choice((", ", " ", "; ", "\n")) + chance.choice(texts)
        if chance.random() < 0.9:
            text = mutation.text(chance, text, texts)
        return number, text + mutation.HALF_A_PAIR * (chance.random() < 0.02)

    def read(given):
        number, text = given
        match = positions(game)[number].copy()
        seat = match.to_move[0]
        preview = match.preview(seat, text)
        # What many orders would do takes as many sentences to tell.
        check_message(preview["text"][: LONGEST_MESSAGE if preview["legal"] else None] or "-")
        try:
            match.play(seat, text)
        except IllegalAction:
            assert not preview["legal"], "the preview allowed it"
            raise
        return match, seat, number, preview["action"]

    def use(played):
        match, seat, number, understood = played
        scene_of(match, seat)
        match.standing.from_json(match.rules, match.standing.to_json())
        again = positions(game)[number].preview(seat, understood)
        assert again.get("action") == understood, "a record of it would not replay"

    @cache
    def valid():
        return [(n, each.actions(each.to_move[0])[-1]) for n, each in enumerate(positions(game))]

    return Parser(valid, spoil, read, use)


def scenarios(name):
    def valid():
        game = find_game(name)
        return [scenario_text(game, each) for each in game.scenarios.values()]

    def read(content):
        return new_match(name, read_text(find_game(name), text_of(content, "f"), "f"), seed=1)

    return of_documents(valid, tomllib.loads, mutation.as_toml, read, play_on)


def records(game):
    @cache
    def valid():
        return [match.record().to_text().encode() for match in positions(game)]

    def spoil(chance, sample):
        if chance.random() < 0.05:
            return mutation.file(chance, sample.decode())
        record = json.loads(sample)
        part = chance.choice(("state",) * 6 + ("steps", "options", "scenario_data", "memory", ""))
        if part:
            record[part] = mutation.data(chance, record[part])
        else:
            record = mutation.data(chance, record)
        if part == "state":  # with no steps there are no patches to give the forgery away
            record |= {"start": record["state"], "steps": []}
        return mutation.as_json(record)

    def read(content):
        record = Record.from_bytes(content)
        try:
            audit(record)
        except GrognardError as refusal:
            check_message(str(refusal))
        return resume(record)

    def use(match):
        seat = match.seats[0]
        if match.can_undo(seat):
            with suppress(DataError):  # a forged past is found when it is visited
                match.copy().undo(seat)
        play_on(match, steps=12)
        match.outcome or match.draw()
        with suppress(DataError):
            look_back(match)
        Match.from_record(Record.from_bytes(match.record().to_text().encode()))

    return Parser(valid, spoil, read, use)


def _chess_from(position):
    game = find_game("chess3d")
    usual = next(iter(game.scenarios.values()))
    scenario = replace(usual, data=usual.data | {"start": position})
    vet(game, scenario)
    return new_match("chess3d", scenario, seed=1)


CHESS_POSITIONS = Parser(
    lambda: samples.CHESS,
    lambda chance, sample: mutation.text(chance, sample, samples.CHESS),
    _chess_from,
    lambda match: play_on(match, steps=4),
)
