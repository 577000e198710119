"""What must be true of any orders in any position, tried on crowded corners of both maps."""

import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from grognard.engine.errors import IllegalAction
from grognard.games.diplomacy import Position
from grognard.games.diplomacy.board import board_of, built_in, scenario
from grognard.games.diplomacy.legality import vet
from grognard.games.diplomacy.orders import MOVE, SUPPORT, Order, exact
from grognard.games.diplomacy.state import situation_of, stored

SEEDS = 300
KINDS = ("A", "F", "A/F")


def crowd(variant, chance):
    """A few powers packed round one sea, in Fall so that a winter follows."""
    board = built_in(variant)
    near = board.distances([chance.choice(sorted(board.seas))])
    region = sorted(near, key=lambda province: (near[province], province))[: chance.randint(5, 14)]
    powers = chance.sample(board.powers, chance.randint(2, 4))
    units = [
        unit for p in region if chance.random() < 0.8 for unit in piece(board, p, powers, chance)
    ]
    centres = {}
    for centre in board.centres:
        if centre in region or (board.homes.get(centre) in powers and chance.random() < 0.5):
            owner = chance.choice(powers) if centre in region else board.homes[centre]
            centres.setdefault(owner, []).append(centre)
    now = Position.from_units(units, centres, "F1901M", variant).situation
    may_eliminate = board.rules.army_fleets and chance.random() < 0.5
    return Position(replace(now, board=_BOARDS[variant, may_eliminate]))


_BOARDS = {
    (variant, option): board_of(scenario(variant).data, may_eliminate=option)
    for variant in ("standard", "crusadomacy")
    for option in (False, True)
}


def piece(board, province, powers, chance):
    power, berths, luck = chance.choice(powers), board.berths[province], chance.random()
    if board.rules.garrisons and province in board.centres and luck < 0.1:
        return [("Neutral", "A", province)]
    if not berths or (province not in board.seas and luck > 0.65):
        return [(power, "A", province)]
    fleet = (power, "F", chance.choice(berths))
    if board.rules.army_fleets and luck < 0.4:
        return [fleet, (chance.choice([power, *powers]), "A", province)]
    return [fleet]


def scheme(position, chance):
    """Legal orders as (power, text): moves into trouble, partners, and aid that matches."""
    now, province_of = position.situation, position.situation.board.province_of
    if now.stage != "M":
        offers = [
            (power, text) for power in position.powers for text in position.legal_orders(power)
        ]
        return chance.sample(offers, min(len(offers), chance.randint(0, 8)))
    menus = {}
    for power in position.powers:
        for text in position.legal_orders(power):
            order = exact(now.board, text)
            menus.setdefault((power, province_of[order.place]), {}).setdefault(order.kind, [])
            menus[power, province_of[order.place]][order.kind].append(order)
    parts = []
    for (power, _), menu in menus.items():
        is_parted = "A/F" in menu and len(menu) > 1 and chance.random() < 0.6
        parts += [
            (power, menu[kind]) for kind in menu if is_parted == (kind != "A/F") or len(menu) == 1
        ]
    chance.shuffle(parts)
    chosen = []
    for number, (power, menu) in enumerate(parts):
        earlier = [order for _, order in chosen]
        weights = [appeal(now, order, earlier, number / len(parts)) for order in menu]
        chosen += [(power, order) for order in chance.choices(menu, weights)] if menu else []
    return [(power, str(order)) for power, order in chosen]


def appeal(now, order, earlier, lateness):
    def site(order):
        return now.board.province_of[order.to or order.place]

    if order.aided:
        goes = [site(each) for each in earlier if each.verb == MOVE and each.place == order.aided]
        return 60 * lateness if order.to in goes else 0.02 if order.to or goes else 2 * lateness
    rivals = [each for each in earlier if site(each) == site(order) and not each.aided]
    if order.how == "form":
        return 60 if any(each.how == "form" and each.kind != order.kind for each in rivals) else 1.5
    return 4 if order.verb == MOVE and (rivals or site(order) in now.at) else 1


def sheet(orders):
    by_power = {}
    for power, text in orders:
        by_power.setdefault(power, []).append(text)
    return by_power


def turns(variant, seeds=SEEDS):
    """Each phase of a Fall and its winter: the position, the orders and their result."""
    for seed in range(seeds):
        chance = random.Random(seed)
        position = crowd(variant, chance)
        while position.phase != "S1902M":
            orders = scheme(position, chance)
            result = position.adjudicate(sheet(orders))
            yield position, orders, result
            position = result.position


@pytest.fixture(scope="module", params=["standard", "crusadomacy"])
def played(request):
    return list(turns(request.param))


def test_the_trials_reach_the_rules_that_matter(played):
    reasons = " ".join(report.reason for _, _, result in played for report in result.reports)
    expected = ["bounced", "support cut", "no retreat", "retreated", "built", "the farthest"]
    if played[0][0].situation.board.rules.army_fleets:
        expected += ["formed an", "separation failed", "eliminated", "drowned", "partner was"]
    else:
        expected += ["convoyed", "convoy was broken"]
    assert [words for words in expected if words not in reasons] == []


def test_the_order_of_writing_never_matters_even_with_second_orders(played):
    chance = random.Random(1)
    for position, orders, _ in played:
        if position.situation.stage == "A":
            continue
        muddled = orders + chance.sample(orders + scheme(position, chance), min(len(orders), 3))
        for given in (orders, muddled):
            one, other = (
                position.adjudicate(sheet(chance.sample(given, len(given)))) for _ in range(2)
            )
            assert one.position == other.position
            assert (one.dislodged, one.reports) == (other.dislodged, other.reports)
            assert one.warnings == other.warnings


def test_no_unit_comes_or_goes_without_a_report(played):
    def census(position):
        return Counter((power, kind) for power, kind, _ in (*position.units, *position.retreats))

    for position, _, result in played:
        now, change = position.situation, set()
        for report in result.reports:
            if not report.parsed or not report.parsed.place:
                continue
            kind, province = report.parsed.kind, now.board.province_of[report.parsed.place]
            if report.reason == "built":
                change.add((1, (report.power, kind, province)))
                continue
            there = now.retreats[province].units if now.stage == "R" else now.units_in(province)
            if re.search("destroyed|disbanded|drowned with|the farthest", report.reason):
                change |= {(-1, unit) for unit in there if kind in (unit.kind, "A/F")}
            if "eliminated" in report.reason:
                change.add((-1, now.aboard[province]))
        expected = census(position)
        for step, (power, kind, _) in change:
            expected[power, kind] += step
        assert census(result.position) == expected, str(result)


def test_only_an_army_fleet_shares_a_province(played):
    for _, _, result in played:
        board, kinds = result.position.situation.board, {}
        for _, kind, place in result.position.units:
            kinds.setdefault(board.province_of[place], []).append(kind)
            assert kind == "A" or place in board.fleet
        for province, found in kinds.items():
            allowed = [["F"]] + [["A"]] * (province not in board.seas)
            assert sorted(found) in allowed + [["A", "F"]] * board.rules.army_fleets


def test_after_winter_no_power_has_more_units_than_centres(played):
    for _, _, result in played:
        if (after := result.position).phase == "S1902M":
            counts = Counter(power for power, _, _ in after.units)
            assert all(counts[power] <= len(after.centers.get(power, ())) for power in after.powers)


def test_every_order_has_a_reason_whose_odds_agree_with_its_result(played):
    for position, orders, result in played:
        told = {(report.power, report.order.lower()) for report in result.reports}
        assert {(power, text.lower()) for power, text in orders} <= told
        for report in result.reports:
            assert report.reason.removeprefix("no order: ")
            if odds := re.search(r"(\d+) against (\d+)", report.reason):
                ours, theirs = map(int, odds.groups())
                if report.parsed.verb == MOVE:
                    assert (ours > theirs) == report.succeeded, str(result)
                else:
                    assert (ours >= theirs, report.succeeded) == (True, True), str(result)
            if "support cut" in report.reason:
                assert re.match("support cut by [AF]", report.reason), str(result)
            if report.legal and report.parsed and report.parsed.verb == MOVE and report.succeeded:
                places = [place for _, _, place in result.position.units]
                assert report.parsed.to in places, position.phase


def test_a_dislodged_unit_gives_no_support(played):
    for position, _, result in played:
        province_of = position.situation.board.province_of
        beaten = {province_of[place] for _, _, place in result.dislodged}
        for report in result.reports:
            if report.parsed and province_of.get(report.parsed.place) in beaten:
                assert "support given" not in report.reason, str(result)


def test_every_listed_order_is_accepted_and_reads_back_as_itself(played):
    for position, _, _ in played[::4]:
        now = position.situation
        for power in position.powers:
            texts = position.legal_orders(power)
            assert len(set(texts)) == len(texts)
            for text in texts:
                assert str(vet(now, power, exact(now.board, text))) == text


def wild_order(places, chance):
    place, to, aided = (chance.choice(places) for _ in range(3))
    kind, other = chance.choice(KINDS), chance.choice(KINDS)
    return chance.choice(
        [
            Order("hold", kind, place, how=chance.choice(["", "form", "eliminate"])),
            Order("move", kind, place, to, how=chance.choice(["", "", "form", "via convoy"])),
            Order("support", kind, place, "", aided, other),
            Order("support", kind, place, to, aided, other),
            Order("support", kind, place, to, aided, other),
            Order("convoy", kind, place, to, aided, other),
            Order(chance.choice(["build", "disband"]), kind, place),
        ]
    )


def widened(now, order):
    """A support may be narrower than the one listed, by naming a coast or a part."""
    if order.verb != SUPPORT or not order.to:
        return order
    aided, target = now.board.province_of[order.aided], now.board.province_of[order.to]
    is_whole = aided in now.aboard and target in now.board.fleet[now.at[aided].place]
    if is_whole and aided != now.board.province_of[order.place]:
        order = order._replace(aided=now.at[aided].place, aided_kind="A/F")
    return order._replace(to=target)


def test_every_accepted_order_is_one_that_is_listed(played):
    chance, accepted = random.Random(2), 0
    for position, _, _ in played[::2]:
        now = position.situation
        places = [place for place, p in now.board.province_of.items() if p in now.at]
        places += [to for retreat in now.retreats.values() for to in retreat.options]
        listed = {power: position.legal_orders(power) for power in now.powers_to_order}
        for power in list(listed) * 100 if places else ():
            try:
                order = vet(now, power, wild_order(places, chance))
            except IllegalAction:
                continue
            accepted += 1
            assert str(widened(now, order)) in listed[power]
            assert vet(now, power, order) == order
    assert accepted > 1000


def test_a_state_survives_being_stored(played):
    for _, _, result in played:
        now = result.position.situation
        again = situation_of(now.board, stored(now))
        assert (Position(again), again.winner) == (result.position, now.winner)


def test_bad_text_is_reported_and_never_raises(played):
    chance = random.Random(3)
    junk = ["", " ", "-", "S", "C", "A/F", "form", "via", "/", "/nc", "\0", "é", "<b>", "%s", "9"]
    for position, orders, _ in played[::2]:
        spoilt = []
        for power, text in orders:
            words = text.split(" ")
            words[chance.randrange(len(words))] = chance.choice(junk + words)
            spoilt.append((power, " ".join(words)))
        result = position.adjudicate(sheet([*spoilt, (position.powers[0], "A xyzzy - qqq")]))
        assert any("xyzzy" in report.order for report in result.refused)
        assert all(report.reason for report in result.reports)
