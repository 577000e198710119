"""The random player. The engine's own would rewrite its orders a hundred times a turn."""

from collections.abc import Sequence

from grognard.engine.bot import Briefing, Decision, RandomBot
from grognard.games.diplomacy.options import other_orders
from grognard.games.diplomacy.orders import Order, exact
from grognard.games.diplomacy.rules import DiplomacyRules
from grognard.games.diplomacy.situation import MOVEMENT
from grognard.games.diplomacy.state import Orders


class Aimless(RandomBot):
    summary = "Gives each unit any one of its legal orders."

    def decide(self, briefing: Briefing) -> Sequence[Decision]:
        rules, view = briefing.rules, briefing.position
        assert isinstance(rules, DiplomacyRules)
        position, power = rules.position(view), rules.powers[briefing.seat]
        now, written, chance = position.situation, rules.written(view), briefing.dice.generator()
        province_of, orders = now.board.province_of, list[Order]()
        ordered = {province_of.get(order.place) for order in written}
        if now.stage == MOVEMENT:
            choices: dict[str, list[str]] = {}
            for text in position.legal_orders(power):
                choices.setdefault(province_of[text.split(" ")[1]], []).append(text)
            texts = (chance.choice(own) for piece, own in choices.items() if piece not in ordered)
            orders = [order for text in texts if (order := exact(now.board, text))]
        else:
            while left := [
                order
                for order in other_orders(now, power, (*written, *orders))
                if not order.place or province_of[order.place] not in ordered
            ]:
                orders.append(chance.choice(left))
                ordered.add(province_of.get(orders[-1].place))
        return [*([Decision(Orders(tuple(orders)))] if orders else ()), Decision("ready")]
