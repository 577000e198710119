"""What Ogre gives a designer: things to count, and comments for its scenario files."""

from collections.abc import Mapping

from grognard.games.ogre.data import POST
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import ATTACKER, View

SCENARIO_NOTES: Mapping[str, str] = {
    "hidden_damage": "In a duel, each side reads shots at its Ogre on a secret combat table.",
    "attacker": "The attacking Ogre. Its mark is one of the [marks] below.",
    "defender": (
        "The defence. Any of these may be left out:\n"
        "mark: an Ogre of its own, which a duel must have.\n"
        "armour: the armour units that it has to spend. squads: its infantry.\n"
        "central_strength: the most attack strength that may set up in the Central area."
    ),
    "victory": (
        'goal: "post" if the Ogre is after the command post, or "duel".\n'
        "complete_strength: the attack strength that must survive for a complete defence victory.\n"
        "quiet_turns (10 if left out): the fighting stops after so many turns in which nothing "
        "is damaged and no Ogre moves.\n"
        "last_turn (100 if left out): it stops after this turn in any case."
    ),
    "units": (
        "The defender's units. Add your own, under a code of one to four small letters. There "
        "must be an inf and a cp; all the others are armour.\n"
        "move and second_move: hexes before firing and after it, up to 8.\n"
        "cost: in armour units. ram_damage: the treads that an Ogre loses in a ram with it.\n"
        "icon: heavy-tank, missile-tank, gev, howitzer, infantry or command-post."
    ),
    "weapons": (
        "What an Ogre can carry. A one_shot weapon is spent when it fires, and an antipersonnel "
        "one can fire only at infantry and the command post."
    ),
    "marks": (
        "The Ogres, each with so many of the [weapons] above.\n"
        "move: with all its treads. It falls in even steps as they are lost.\n"
        "size and ram_dice: these settle the damage when one Ogre rams another."
    ),
    "combat": "The combat results table. NE is no effect, D disabled, X destroyed.",
    "combat.columns": "Odds, which round in the defender's favour, or differentials such as +2.",
    "combat.rows": "A row for each roll, lowest first. 'grognard crt' designs and checks tables.",
    "combat.below": 'The result at worse odds than the first column, or "column" to use that.',
    "combat.automatic_at": "At these odds or better, the result is automatic.",
    "defences": (
        "The ready-made set-ups. Each buys from its list, over and over, until the armour units "
        "are spent."
    ),
    "map": "Hexes are numbered by column and then row: 0812 is column 8, row 12. Row 1 is north.",
    "map.low_columns": 'Whether the "odd" or the "even" columns sit half a hex further south.',
    "map.odd_rows": "The length of the odd columns, and of the even ones.",
    "map.north_rows": (
        "The last row of the North area, and of the Central area. The defence sets up in these "
        "two, and the Ogre enters from the south."
    ),
    "map.craters": "Nothing may enter a crater.",
    "map.ridges": "Hexsides that only Ogres and infantry may cross.",
}


def tallies(setting: Setting, view: View) -> dict[str, int]:
    found = {"game turns": view.turn}
    if not setting.is_duel:
        found["post destroyed"] = view.losses.get(POST, 0)
        for code, kind in setting.kinds.items():
            if code != POST:  # two kinds may share a name
                label = f"{kind.name} lost"
                found[label] = found.get(label, 0) + view.losses.get(code, 0)
    for seat, ogre in view.ogres.items():
        name, new = setting.ogre_name(seat).removeprefix("the "), setting.new_ogre(seat)
        found[f"{name} destroyed"] = int(ogre.status == "destroyed")
        found[f"{name}: treads lost"] = new.treads - ogre.treads
        found[f"{name}: weapons lost"] = len(new.weapons) - len(ogre.weapons) - len(ogre.launched)
    if setting.is_duel:
        found["attacker moved first"] = int(view.first == ATTACKER)
    return found
