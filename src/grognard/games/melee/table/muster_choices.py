"""The muster: hiring, dismissing and training fighters, and the form that builds one."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from grognard.engine.errors import DataError
from grognard.games.melee import designs, muster
from grognard.games.melee.actions import Build
from grognard.games.melee.bout import Bout
from grognard.games.melee.data import Design, ScenarioData
from grognard.games.melee.dice import Damage
from grognard.games.melee.table.move_choices import Offer
from grognard.kit.scene import Choice, Field, Item, OneOf, Stepper, Text
from grognard.kit.words import count, listed

_NONE = Item("none", "none")
_LONGEST_NAME = 14
_GEAR = "{armour} {weapon} {shield} slung {spare} {knife}"


def mustering(bout: Bout) -> Offer:
    seat = bout.state.active
    party, places = muster.party(bout, seat), bout.setting.sides[seat].places
    choices = [Choice("end", "Take the field", tone="primary", key="e")]
    if not places:
        return "The scenario has chosen your figures.", choices
    offered = list(muster.offered(bout, seat))
    deeds = [each for each in offered if not isinstance(each, Build)]
    for figure in party:
        own = [*_editing(bout, figure.design)]
        for deed in deeds:
            if deed.figure == figure.name:
                label = f"Train {deed.words[0].upper()}" if deed.words else "Dismiss"
                own.append(Choice(str(deed), mode=label, submit=label, at_once=True))
        points = figure.design.experience
        note = "can train" if points >= muster.PRICE else ""
        choices += (
            replace(each, button=figure.name, spot=figure.name, group="Your fighters", note=note)
            for each in own
        )
    for deed in deeds:
        if deed.verb == "enlist":
            design = bout.setting.for_hire[deed.figure.lower()]
            group = "Enlist from your shelf" if design in bout.setting.roster.fighters else "Enlist"
            choices.append(
                Choice(str(deed), design.name, group=group, note=_brief(design), explained=True)
            )
    able = [each.name for each in party if each.design.experience >= muster.PRICE]
    news = f"{listed(able)} can spend experience. " if able else ""
    if len(party) >= places:
        prompt = "Click a fighter to refit. Dismiss one, and you can build or enlist another."
        return news + prompt, choices
    choices[1:1] = _building(bout)
    return f"{news}There is room for {count(places - len(party), 'more fighter')}.", choices


def _brief(design: Design) -> str:
    gear = filter(None, (design.weapon, design.shield, design.armour))
    learned = [f"{design.experience} experience"] * bool(design.experience)
    return ", ".join(
        [design.kind.capitalize(), f"ST {design.st}", f"DX {design.dx}", *gear, *learned]
    )


def _building(bout: Bout) -> Iterator[Choice]:
    data = bout.data
    taken = {*bout.setting.for_hire, *(each.name.lower() for each in bout)}
    name = next(f"Hero{n or ''}" for n in range(100) if f"hero{n or ''}" not in taken)
    for kind in _folk(data)[:1]:
        try:
            design = designs.completed(data, Design(name, kind))
        except DataError:
            return
        handy = [
            (Damage.read(arm.damage).mean, label)
            for label, arm in data.weapons.items()
            if arm.st <= design.st and arm.hands == 1
        ]
        design = replace(design, weapon=max(handy, default=(0, ""))[1])
        yield Choice(
            f"build {{name}} {_scores(bout, design)}{_GEAR}",
            "Build a fighter",
            fields=(
                Text("name", "Name", name, _LONGEST_NAME),
                *_body(bout, design),
                *_gear(data, design),
            ),
            submit="Enlist",
            prompt="What is not spent on ST goes to DX.",
            tone="primary",
        )


def _editing(bout: Bout, design: Design) -> Iterator[Choice]:
    data, name = bout.data, design.name
    if muster.is_veteran(design):
        body, words = [], ""
        price = f"A point of ST or DX costs {muster.PRICE}."
        prompt = f"{name} has {design.experience} experience. {price}"
    else:
        body, words = [*_body(bout, design)], _scores(bout, design)
        prompt = f"Refit {name}. What is not spent on ST goes to DX."
    fields = *body, *_gear(data, design)
    action = f"build {name} {words}{_GEAR}"
    yield Choice(action, fields=fields, submit="Save", mode="Refit", prompt=prompt, tone="primary")
    if muster.is_veteran(design):
        return
    yield Choice(
        f"rename {name} {{name}}",
        fields=(Text("name", "Name", name, _LONGEST_NAME),),
        submit="Save",
        mode="Rename",
        prompt="A name is 2 to 12 letters.",
        tone="primary",
    )


def _folk(data: ScenarioData) -> list[str]:
    folk = (name for name, kind in data.kinds.items() if kind.family == "folk")
    return sorted(folk, key=lambda name: (name != "human", name))


def _minds_iq(bout: Bout, design: Design) -> bool:
    """It serves only against illusions, so elsewhere it is not offered."""
    return bool(bout.setting.conjurers) or design.iq > bout.data.kinds[design.kind].iq


def _scores(bout: Bout, design: Design) -> str:
    return "{kind} st {st} " + "iq {iq} " * _minds_iq(bout, design)


def _body(bout: Bout, design: Design) -> Iterator[Field]:
    data = bout.data
    kinds = {name: data.kinds[name] for name in _folk(data)}
    items = (
        Item(name, name, f"{kind.points} points, ST {kind.st} to {kind.points - kind.dx}")
        for name, kind in kinds.items()
    )
    yield OneOf("kind", "Kind", tuple(items), design.kind, folded=True)
    least, most = min(k.st for k in kinds.values()), max(k.points - k.dx for k in kinds.values())
    yield Stepper("st", "ST", design.st, least, most)
    if _minds_iq(bout, design):
        keenest = max(k.iq + k.points - k.st - k.dx for k in kinds.values())
        yield Stepper("iq", "IQ", design.iq, min(k.iq for k in kinds.values()), keenest)


def _gear(data: ScenarioData, design: Design) -> Iterator[Field]:
    def one_of(name: str, label: str, items: Iterable[Item], value: str) -> OneOf:
        return OneOf(name, label, (_NONE, *items), value or _NONE.value, folded=True)

    arms = {
        name: Item(
            name, name, it.damage + f", ST {it.st}" * bool(it.st) + ", 2 hands" * (it.hands == 2)
        )
        for name, it in sorted(data.weapons.items(), key=lambda item: (item[1].st, item[0]))
    }
    armour, shields = (
        [
            Item(name, name, f"stops {stops}" + f", DX {dx}" * bool(dx))
            for stops, dx, name in sorted(table)
        ]
        for table in (
            [(it.stops, it.dx, name) for name, it in data.armour.items()],
            [(it.stops, it.dx, name) for name, it in data.shields.items()],
        )
    )
    knives = [name for name in arms if data.weapons[name].is_knife]
    knife = next((each for each in reversed(design.slung) if each in knives), "")
    rest = list(design.slung)
    if knife:
        rest.remove(knife)
    parriers = (arms[name] for name in designs.off_hand_items(data) if name in arms)
    spares = (item for name, item in arms.items() if not designs.is_rock(data, name))
    yield one_of("weapon", "Weapon", arms.values(), design.weapon)
    yield one_of("shield", "Shield", (*shields, *parriers), design.shield)
    yield one_of("armour", "Armour", armour, design.armour)
    yield one_of("spare", "Spare", (*spares, *shields), next(iter(rest), ""))
    yield one_of("knife", "Dagger", map(arms.__getitem__, knives), knife)
