"""The panels beside the map: record sheets, the defence's strength, the combat table."""

from collections import Counter

from grognard.games.ogre import belief, secrecy, setup
from grognard.games.ogre.data import POST
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import ATTACKER, DEFENDER, TREADS, Position, Seat, View, code_of
from grognard.games.ogre.table import secret_sheets
from grognard.games.ogre.victory import surviving_strength
from grognard.kit.scene import Meter, Note, Panel, Table, Tick, Track, Widget
from grognard.kit.words import sentence

_BOXES_TO_A_LINE = 20
_LEGEND = "4/3 D4 is attack 4, range 3, defence 4. On a counter, M is movement."
_VEILED = "Its damage is secret. A question mark is what may be gone, going by the rolls."


def aim_spot(seat: Seat, part: str) -> str:
    """The track for a kind of weapon, or for the treads."""
    return f"{seat}-{code_of(part)}-track"


def panels(setting: Setting, position: View) -> tuple[Panel, ...]:
    sheets = [_record_sheet(setting, position, seat) for seat in position.ogres]
    if position.phase == "set-up":
        return _budget(setting, position), *sheets
    defence = [] if setting.is_duel else [_defence(setting, position)]
    return *sheets, *defence, *secret_sheets.panels(setting, position), _combat_table(setting)


def _record_sheet(setting: Setting, position: View, seat: Seat) -> Panel:
    ogre, new = position.ogres[seat], setting.new_ogre(seat)
    fired = position.fired if seat == position.active else frozenset()

    intact, treads = belief.intact(setting, position, seat), belief.treads(setting, position, seat)
    least, most = min(treads), max(treads)

    veiled = secrecy.is_veiled(position, seat)
    # Even a shot that its guns could have made may have been a missile.
    has_fired = veiled and any(shot.at != seat and not shot.is_ram for shot in position.shots)

    def box(name: str) -> Tick:
        if intact[name] < 1 or (has_fired and setting.weapons[name].one_shot):
            return "doubtful" if intact[name] else "lost"
        return "used" if name in fired else "whole"

    def tread(number: int) -> Tick:
        return "whole" if number < least else "doubtful" if number < most else "lost"

    slowest, fastest = map(setting.data.marks[ogre.mark].allowance, (least, most))

    tracks = [
        Track(
            sentence(weapon.name),
            f"{weapon.attack}/{weapon.range} D{weapon.defence}",
            tuple(map(box, names)),
            aim_spot(seat, code),
        )
        for code, weapon in setting.weapon_kinds.items()
        if (names := [name for name in new.weapons if code_of(name) == code])
    ]
    # A line of treads to each movement point, as on the printed sheet.
    line = -(-new.treads // setting.allowance(new))
    tracks.append(
        Track(
            "Treads",
            f"moves {slowest}" + (f" to {fastest}" if fastest > slowest else ""),
            tuple(map(tread, range(new.treads))),
            aim_spot(seat, TREADS),
            per_line=min(line, _BOXES_TO_A_LINE),
        )
    )
    fate = ogre.status if ogre.status in ("escaped", "destroyed") else ""
    subtitle = ", ".join(filter(None, [seat, fate]))
    legend = [Note(_LEGEND)] if position.turn <= 1 and seat == ATTACKER else []
    if position.turn and veiled:
        legend.append(Note(_VEILED))
    return Panel(f"Ogre Mark {ogre.mark}", (*tracks, *legend), subtitle, seat, "ogre")


def _budget(setting: Setting, position: Position) -> Panel:
    muster, force = setup.Muster.of(setting, setup.placements(position)), setting.data.defender
    widgets: list[Widget] = [
        Meter("Armour units", muster.armour, setting.armour_units),
        Meter("Squads", muster.squads, force.squads),
        Meter("Attack strength in the Central area", muster.central, force.central_strength),
    ]
    if setting.howitzer_cap is not None:
        widgets.append(Meter("Howitzers", muster.howitzers, setting.howitzer_cap))
    if setting.post_is_fixed:
        widgets.append(Note(f"McCue's ladder puts your command post at {setting.post_hexes[0]}."))
    elif setting.post_rule.centre_line:
        widgets.append(Note("Against McCue's Ogre, the command post stands on the centre line."))
    return Panel("Force budget", tuple(widgets), "", DEFENDER, setting.kinds[POST].icon)


def _defence(setting: Setting, position: Position) -> Panel:
    left = Counter(unit.kind for unit in position.units.values())
    rows = tuple(
        (sentence(kind.name), str(left[code]), str(position.losses.get(code, 0)))
        for code, kind in setting.kinds.items()
        if left[code] or code in position.losses
    )
    return Panel(
        "Defence",
        (Table(("Unit", "Left", "Lost"), rows),),
        f"attack strength {surviving_strength(setting, position)}",
        DEFENDER,
        setting.kinds[POST].icon,
    )


def _combat_table(setting: Setting) -> Panel:
    combat = setting.combat
    rows = tuple((name, *row) for name, row in zip(combat.row_names(), combat.rows, strict=True))
    legend = "X destroys. D disables armour or kills one squad, and does nothing to an Ogre. "
    if setting.is_hidden:
        legend = (
            "The printed table, for the chances only: a shot is read on its target's secret table. "
        )
    if combat.automatic:
        legend += f"{combat.automatic_at} or better is {combat.automatic} with no roll."
    else:
        legend += f"Anything better than {combat.columns[-1]} uses that column."
    widgets = Table((combat.dice or "Die", *combat.columns), rows, lit_by="odds"), Note(legend)
    return Panel("Combat results", widgets, reference=True)
