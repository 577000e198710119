"""What is typed into the Workshop's forms, and so into the commands' options."""

from grognard import GrognardError
from grognard.engine.registry import find_game
from grognard.web.workshop.dungeon_form import DungeonForm
from grognard.web.workshop.forms import StudyForm
from grognard.web.workshop.stars_form import StarsForm
from grognard.web.workshop.table_form import TableForm
from grognard.workshop import time_chart
from grognard.workshop.balance.study import Study
from tests.fuzz import mutation, workshop
from tests.fuzz.harness import Parser


def of_fields(samples, read, use, usual=dict):
    """One field of a sample is spoilt, and the `usual` ones are filled in."""

    def spoil(chance, sample):
        name, words = chance.choice(list(sample)), [t for each in samples for t in each.values()]
        return sample | {name: mutation.text(chance, sample[name], words)}

    return Parser(lambda: samples, spoil, lambda typed: read(usual() | typed), use)


def valid(form):
    if not form.is_valid():
        raise GrognardError(f"Django refuses {', '.join(form.errors)}.")
    return form


COMBAT_TABLES = of_fields(
    [
        {"limits": "1-4..12-1", "curve": "1.5", "columns": "1-3..1-1,3-2,2-1", "rows": "-1..7"},
        {"limits": "-4..+8", "results": "classic", "below": "AE", "above": "DE", "attack": "5"},
        {"results": "AE, NE, DR2, DE", "men": "waterloo", "attack": "9", "defence": "3"},
        {"men": "500", "attack": "9", "modifier": "1", "roll": "3", "no_attack": "forbidden"},
    ],
    lambda typed: valid(TableForm(typed)).study(),
    workshop.use_combat_table,
    TableForm.usual,
)
STAR_MAPS = of_fields(
    [
        {"centre": "Sirius", "radius": "13 ly", "jump": "9", "start": "Sun", "end": "Procyon"},
        {"centre": "1, 0.5, -1", "radius": "3", "classes": "FGKM", "mark_above": "5"},
    ],
    lambda typed: StarsForm(typed).star_map(None),
    workshop.use_stars,
    lambda: StarsForm.opening().data,
)
DUNGEONS = of_fields(
    [
        {
            "seed": "7",
            "rooms": "6",
            "fill": "50",
            "residents": "4: 6 sootbacks\n2=d3 sootbacks",
        }
    ],
    lambda typed: DungeonForm(typed).dungeon(),
    workshop.use_dungeon,
)


def _run_chart(typed):
    chart = time_chart.new_chart(workshop.small_dungeon(), box=typed["box"], seed=1)
    chart.begin(typed["effect"], typed["lasts"])
    chart.tick(typed["run"])
    return chart


TIME_CHARTS = of_fields(
    [
        {"box": "15 s", "effect": "Torch", "lasts": "1 hour 30 minutes", "run": "3 rounds"},
        {"box": "melee", "effect": "Haste", "lasts": "12", "run": "1.5 turns"},
    ],
    _run_chart,
    workshop.use_chart,
)


def _study(typed):
    game = find_game("ogre")
    form = valid(StudyForm(game, game.scenarios["basic"], typed))
    return Study(form.design(), form.chosen_bots())


def _usual_study():
    game = find_game("ogre")
    fields = StudyForm(game, game.scenarios["basic"]).fields
    return {name: field.initial for name, field in fields.items() if field.initial} | {"games": "1"}


SWEEPS = of_fields(
    [
        {"sweep": "defender.armour=10,12", "seed": "1"},
        {"sweep": 'combat.rows[0][1]="X",NE', "games": "3"},
        {"sweep": 'map.craters=[],["0812", "0101"]'},
        {"sweep": "shelf.kept.forces={a = 1}"},
    ],
    _study,
    lambda _: None,
    _usual_study,
)
