"""Attacks in the hidden duel. The target, odds and roll are called; guns and result are not."""

from collections.abc import Sequence

from grognard.engine.events import Referee
from grognard.games.ogre import damage, fortune, secrecy
from grognard.games.ogre.data import DESTROYED
from grognard.games.ogre.names import guns_name
from grognard.games.ogre.secret_tables import tables_for
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import TREADS, Shot, State, enemy_of
from grognard.games.ogre.targeting import Gun, Target, column, describe_target, strength
from grognard.kit.words import count, sentence


def attack(
    setting: Setting, state: State, guns: Sequence[Gun], target: Target, referee: Referee
) -> None:
    seat, enemy, at_treads = state.active, enemy_of(state.active), target.name == TREADS
    odds = column(setting, strength(guns), target)
    roll = 0 if odds.is_automatic else referee.roll(len(odds.results))
    called = strength(guns) if at_treads else 0
    distance = setting.board.ranges(target.hex)[guns[0].hex]
    shot = Shot(state.turn, enemy, target.name, odds.odds, roll, called, distance)
    assert state.papers
    hit = tables_for(setting.combat).hits(state.papers.books[enemy].table, shot)
    loss = secrecy.note_shot(setting, state, shot)
    referee.announce(
        "fire",
        f"{sentence(setting.ogre_name(seat))} fires at {describe_target(setting, target)}"
        + (f" with strength {called}" if called else "")
        + f", odds {odds.odds}"
        + (f". Rolled {roll}." if roll else f": {'a sure hit' if hit else 'no effect'}."),
        sources=[guns[0].hex],
        at=target.hex,
        target=target.name,
        odds=odds.odds,
        dice=[roll] if roll else [],
        flash=f"Rolled {roll}" if roll else "Sure hit" if hit else "No effect",
    )
    fired = guns_name(setting, [gun.name for gun in guns])
    referee.confide((seat,), "secret", f"It came from {fired}.")
    if loss:
        told = f"{count(loss, 'tread')} lost" if at_treads else f"{target.name} destroyed"
    else:
        told = "a hit on what was already gone" if hit else "no effect"
    referee.confide(
        (enemy,),
        "secret",
        f"On the {enemy}'s table: {told}.",
        at=target.hex,
        flash=sentence(told) if loss else "No effect",
        effect="miss" if not loss else "hit" if at_treads else "kill",
    )
    if roll:
        referee.weigh(fortune.of_shot(seat, hit, odds.results.count(DESTROYED), len(odds.results)))
    if at_treads:
        damage.lose_treads(setting, state, enemy, loss, referee)
    elif loss:
        damage.destroy_weapon(state, enemy, target.name)
