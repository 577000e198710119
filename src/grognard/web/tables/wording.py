"""A table's terms and house rules, in words."""

from datetime import timedelta

from grognard.engine.game import Game
from grognard.engine.match import Match
from grognard.host.house_rules import HouseRules
from grognard.host.schedule import span
from grognard.kit.words import count

PRESS = {"full": "Full: to anybody", "public": "Public only", "none": "None"}
MEANWHILE = {
    "bot": "A bot plays",
    "default": "Default orders are played",
    "pause": "The game pauses",
}


def house_rules(house: HouseRules, game: Game) -> list[tuple[str, str]]:
    rows = [("Deadlines", str(house.schedule))]
    if house.schedule.usual_turn:
        if game.brief_turns:
            rows.append((game.brief_turns, span(house.schedule.brief_turn)))
        grace = span(timedelta(minutes=house.grace_minutes)) if house.grace_minutes else "No"
        rows += [
            (
                "If one is missed",
                f"{grace}{' of' * bool(house.grace_minutes)} grace, then default orders",
            ),
            ("A seat opens after", f"{count(house.misses, 'miss', 'misses')} in a row"),
        ]
    return [
        *rows,
        ("While a seat is open", MEANWHILE[house.meanwhile]),
        ("Press", PRESS[house.press]),
        ("Names", "Hidden until the end" if house.anonymous else "Shown"),
        ("Seats", "Dealt at random" if house.random_seats else "Chosen"),
        ("Joining", "By invitation link" if house.private else "Any member"),
        ("Spectators", "Welcome" if house.spectators else "None"),
    ]


def options(match: Match) -> list[tuple[str, str]]:
    shown = {"True": "Yes", "False": "No", "None": "Not set"}
    values = {name: str(value) for name, value in match.terms.options.items()}
    return [
        (option.label, shown.get(values[option.name], values[option.name]))
        for option in match.game.options(match.terms.scenario_data)
    ]
