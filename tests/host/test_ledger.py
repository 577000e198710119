import pytest
from django.db import transaction
from django.db.models import ProtectedError

from grognard.engine.errors import GrognardError
from grognard.host import ledger, tables
from grognard.host.house_rules import HouseRules
from grognard.host.models import LedgerEntry, Table


@pytest.fixture
def alice(club):
    return club.member("alice")


def open_table(club, **house):
    seats = {"attacker": None, "defender": None}
    gm = club.member("gm")
    return tables.start(gm, "ogre", "basic", {}, seats, house=HouseRules(**house), moderated=True)


def test_nothing_is_charged_unless_the_club_keeps_accounts(club, alice):
    club.configure(set_up_fee=5)
    table = open_table(club)
    ledger.check_can_sit(alice)
    ledger.charge_set_up(alice.pk, table)
    ledger.charge_turn(alice.pk, table, "Turn 1")
    assert not LedgerEntry.objects.exists()


def test_a_table_and_each_turn_are_charged_once(club, alice):
    club.configure(accounting=True, set_up_fee=5, turn_fee=2)
    table = open_table(club)
    for turn in ("Turn 1", "Turn 1", "Turn 2", "Turn 1"):
        ledger.charge_set_up(alice.pk, table)
        ledger.charge_turn(alice.pk, table, turn)
    assert ledger.balance(alice) == -9


def test_a_new_game_needs_its_fee_in_hand(club, alice):
    club.configure(accounting=True, set_up_fee=5)
    ledger.credit(alice, 4, "", None)
    with pytest.raises(GrognardError, match="costs 5, and your account stands at 4"):
        ledger.check_can_sit(alice)
    ledger.credit(alice, 1, "", None)
    ledger.check_can_sit(alice)


def test_a_statement_has_a_running_balance_on_any_page(club, alice):
    for amount in (10, 10, -3):
        ledger.credit(alice, amount, "", None)
        ledger.credit(club.member("bob"), 100, "", None)
    lines = [(each.note, each.balance) for each in ledger.statement(alice, alice)[:2]]
    assert lines == [("Correction", 17), ("Credit", 20)]


def test_a_slip_enters_the_same_thing_once(alice):
    entered = [ledger.credit(alice, amount, "dues", None, slip="s") for amount in (10, 10, 20)]
    assert (entered, ledger.balance(alice)) == ([True, False, True], 30)


@pytest.mark.parametrize(
    ("amount", "note"),
    [(0, ""), (1_000_001, ""), (-(10**30), ""), (1, "x" * 201), (1, "\0"), (1, "\ud800")],
    ids=range(6),
)
def test_an_entry_has_bounds(alice, amount, note):
    with pytest.raises(GrognardError, match=r"An amount is|A note is"):
        ledger.credit(alice, amount, note, None)
    assert not LedgerEntry.objects.exists()


@pytest.mark.parametrize(
    "change",
    [
        lambda entry: entry.save(),
        lambda entry: entry.delete(),
        lambda entry: entry.user.ledger.update(amount=1),
        lambda entry: entry.user.ledger.all().delete(),
        lambda entry: entry.entered_by.ledger.add(entry),
        lambda entry: LedgerEntry.objects.bulk_update([entry], ["amount"]),
        lambda entry: LedgerEntry.objects.bulk_create(
            [entry], update_conflicts=True, update_fields=["amount"], unique_fields=["id"]
        ),
    ],
)
def test_an_entry_is_never_changed_or_removed(club, alice, change):
    ledger.credit(alice, 10, "dues", club.member("gm"))
    entry = LedgerEntry.objects.get()
    entry.amount = 1
    with pytest.raises(TypeError, match="only added to"), transaction.atomic():
        change(entry)
    assert ledger.balance(alice) == 10


def test_an_entry_outlives_its_table_and_keeps_its_member(club, alice):
    club.configure(accounting=True)
    table = open_table(club)
    ledger.charge_turn(alice.pk, table, "Turn 1")
    table.delete()
    with pytest.raises(ProtectedError):
        alice.delete()
    assert ledger.balances([alice], club.member("boss")) == {alice.pk: -1}


def test_charges_at_an_anonymous_table_are_kept_from_others_until_it_ends(club, alice):
    club.configure(accounting=True)
    secret, boss = open_table(club, anonymous=True), club.member("boss", is_staff=True)
    ledger.charge_turn(alice.pk, secret, "Turn 1")
    ledger.charge_turn(alice.pk, open_table(club), "Turn 1")

    def seen_by(reader):
        lines = [each.balance for each in ledger.statement(alice, reader)]
        return lines, ledger.balances([alice], reader)[alice.pk]

    assert seen_by(boss) == ([-1], -1)
    assert seen_by(alice) == seen_by(secret.moderator) == ([-2, -1], -2)
    Table.objects.filter(pk=secret.pk).update(moderator=None)
    assert seen_by(boss) == ([-1], -1)
    Table.objects.filter(pk=secret.pk).update(stage=Table.Stage.OVER)
    assert seen_by(boss) == ([-2, -1], -2)
