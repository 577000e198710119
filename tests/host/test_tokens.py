import pytest

from grognard.engine.errors import GrognardError
from grognard.host import members, tokens
from grognard.host.models import Token


def test_a_key_finds_its_bearer_in_one_query_and_is_not_stored(club, django_assert_num_queries):
    alice = club.member("alice")
    key = tokens.issue(alice, "my bot")
    with django_assert_num_queries(1):
        assert tokens.bearer(key) == alice
    stored = Token.objects.values().get()
    assert key not in str(stored)
    assert tokens.bearer(stored["digest"]) is None


@pytest.mark.parametrize("key", ["", "grognard_", "\0", "\ud800", "x" * 100_000], ids=range(5))
def test_a_made_up_key_finds_nobody(club, key):
    tokens.issue(club.member("alice"), "my bot")
    assert tokens.bearer(key) is None


def test_only_its_owner_can_revoke_a_token(club):
    alice = club.member("alice")
    key, token = tokens.issue(alice, "my bot"), Token.objects.get()
    tokens.revoke(club.member("bob"), token.pk)
    assert tokens.bearer(key) == alice
    tokens.revoke(alice, token.pk)
    assert tokens.bearer(key) is None


def test_a_token_fails_while_its_owner_is_suspended(club):
    alice = club.member("alice")
    key = tokens.issue(alice, "my bot")
    members.set_suspended(alice, True)
    assert tokens.bearer(key) is None
    members.set_suspended(alice, False)
    assert tokens.bearer(key) == alice


def test_a_member_may_have_only_so_many_tokens(club):
    for _ in range(tokens.MOST_TOKENS):
        tokens.issue(club.member("alice"), "my bot")
    with pytest.raises(GrognardError, match="Revoke one first"):
        tokens.issue(club.member("alice"), "one more")
    assert tokens.issue(club.member("bob"), "his own")


@pytest.mark.parametrize("name", [" ", "x" * 61, "a\0", "\ud800", "\x1b[2J"], ids=range(5))
def test_a_token_needs_a_short_plain_name(club, name):
    with pytest.raises(GrognardError, match="A token's name"):
        tokens.issue(club.member("alice"), name)
