"""What people type, and what files may hold."""

import random

import pytest

from grognard.engine.errors import DataError
from grognard.games.chess3d import fen
from tests.games.chess3d import naive
from tests.games.chess3d.positions import opening, setting, table, text_of

KINGS = "KIh1 kIIIh8"
BUSY = "KIe1 RIa1 RIh1 PIe2 QIId4 NIb1 NIIId2 PIIa7 PIIg5 pIIh5 pIIIe5 nIIg6 rIa5 bIIIb5 kIIIh7"


def busy(forty_nine=False):
    return table(BUSY, "w KQ IIh6", forty_nine)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Ie2-IIe3", "Ie2-IIe3"),
        ("QIId4xIIIe5", "QIId4xIIIe5"),
        ("  qiid4 \N{MULTIPLICATION SIGN} IIIE5+!", "QIId4xIIIe5"),
        ("2d4-3e5", "QIId4xIIIe5"),
        ("1e2 2e3", "Ie2-IIe3"),
        ("ie2-e4", "Ie2-Ie4"),
        ("Ie2 \N{EN DASH} IIe3.", "Ie2-IIe3"),
        ("Ie2 -> IIe3", "Ie2-IIe3"),
        ("\N{ROMAN NUMERAL ONE}e2-\N{ROMAN NUMERAL TWO}e3", "Ie2-IIe3"),
        ("NIIb3", "NIb1-IIb3"),
        ("IIe3", "Ie2-IIe3"),
        ("IIa7-IIa8=N", "IIa7-IIa8=N"),
        ("2a7 1a8 b", "IIa7-Ia8=B"),
        ("IIa7-IIa8", "IIa7-IIa8=Q"),
        ("IIg5xIIh6 e.p.", "IIg5xIIh6"),
        ("O-O", "O-O"),
        ("0-0", "O-O"),
        ("Ie1-Ig1", "O-O"),
    ],
)
def test_moves_are_read_as_people_type_them(typed, meant):
    assert busy().preview("white", typed).get("action") == meant


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("e2-e4", "Name the level, file and rank"),
        ("IVe2-IVe3", "is not a move"),
        ("IIa7-IIa8=K", "is not a move"),
        ("Ie3-Ie4", "There is no man on Ie3."),
        ("Ia5-Ia4", "The black rook on Ia5 is not yours."),
        ("BIb1-Ic3", "is a knight, not a bishop"),
        ("Ia1-Ib1", "You have the knight on Ib1 already."),
        ("Ia1-Ib2", "A rook cannot go from Ia1 to Ib2."),
        ("Ia1-Ia6", "The way is blocked by the rook on Ia5."),
        ("Ie2-IIe2", "A pawn cannot go"),
        ("Ie2-Id3", "A pawn changes file only to take a man."),
        ("IIg5-IIg6", "never straight ahead"),
        ("Ie2-Ie3=Q", "Only a pawn that reaches the last rank"),
        ("BIIe3", "No bishop of yours can go to IIe3."),
        ("O-O-O", "The way is blocked by the knight on Ib1."),
    ],
)
def test_a_refusal_gives_its_reason(typed, complaint):
    assert complaint in busy().refusal(typed)


def test_refusals_name_the_men_concerned():
    assert "Say which knight goes to Ic3: from Ib1 or Id1." in table(f"{KINGS} NIb1 NId1").refusal(
        "NIc3"
    )
    pinned = table("KIa1 BIIb2 bIIIc3 kIIIh8")
    assert "in check from the bishop on IIIc3" in pinned.refusal("BIIb2-IIc1")


@pytest.mark.parametrize("forty_nine", [False, True])
def test_any_text_is_refused_or_can_be_played(forty_nine):
    match, chance, played = busy(forty_nine), random.Random(1), set()
    offered = match.offered()
    for origin in match.men:
        for target in naive.CELLS:
            if (answer := match.preview("white", f"{origin} {target}"))["legal"]:
                played.add(answer["action"])
    assert played == {action for action in offered if action[-2:] not in ("=R", "=B", "=N")}
    signs = [*"KQNpiI123ah89x-=O0+ ²İı{<\0", "", "III", "e.p.", "9" * 5000]
    answers = []
    for _ in range(1000):
        typed = list(chance.choice(sorted(offered)))
        for _ in range(chance.randint(1, 3)):
            typed[chance.randrange(len(typed))] = chance.choice(signs)
        answers.append(match.preview("white", "".join(typed)).get("action"))
    assert {None} < set(answers) <= {None, *offered}


@pytest.mark.parametrize(
    "text",
    [naive.START, text_of(BUSY, "w KQ IIh6 0 31"), text_of(f"{KINGS} RIIa1", "b - - 12 99999")],
)
def test_a_position_is_written_as_it_was_read(text):
    assert fen.write(*fen.read(setting().geometry, text)) == text


def test_a_position_may_be_spaced_out_and_lack_its_last_fields():
    boards = naive.START.split()[0]
    assert opening(start=boards.replace("|", " |\n")).state.position == f"{boards} w - - 0 1"
    assert opening(start=f"{boards} W qkQK").state.position == naive.START


def test_play_goes_on_past_the_greatest_number_of_a_move():
    assert table(f"{KINGS} RIa1", "b - - 0 99999").do("KIIIh7").turn == "Move 99999, White"


CROWD = " ".join(f"NI{file}{rank}" for file in "abcdefgh" for rank in "2345")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (" ", "three boards"),
        ("8/8/8/8/8/8/8/8 w", "three boards with . between them, not 1"),
        (naive.START[2:], "eight ranks on level I, not 7"),
        (naive.START.replace("RNBQ", "RNXQ"), "X.* in rank 1 of level I"),
        (naive.START.replace("pppppppp", "ppppppp"), "7 files in rank 7 of level III"),
        (naive.START + " more", "more.* after the number"),
        (naive.START + " " * 400, "400"),
        (text_of("KIa1"), "one black king, not 0"),
        (text_of(f"{KINGS} KIa1"), "one white king, not 2"),
        (text_of(f"{KINGS} {CROWD}"), "more than 32 white men"),
        (text_of(f"{KINGS} pIIa8"), "pawn on IIa8"),
        (text_of(f"{KINGS} PIIa8"), "pawn on IIa8"),
        (text_of(f"{KINGS} RIh8"), "black king in check when he is not to move"),
        (text_of("KIa1 kIIb2 PIh2"), "king in check"),
        (text_of(KINGS, "white"), "w or b"),
        (text_of(KINGS, "w X"), "some of KQkq"),
        (text_of(KINGS, "w k"), "needs the king on IIIe8 and a rook on IIIh8"),
        (text_of(KINGS, "w - e6"), "a cell, or -, for en passant"),
        (text_of(KINGS, "w - IIe6"), "none can have"),
        (text_of(f"{KINGS} pIe5 pIIe5", "w - IIe6"), "which pawn skipped IIe6"),
        (text_of(f"{KINGS} pIe5 pIIe5", "w - IIe6-IIIe5"), "none can have"),
        (text_of(KINGS, "w - - -1 1"), "two counts"),
        (text_of(KINGS, "w - - 0 0"), "two counts"),
        (text_of(KINGS), "over already, by bare kings"),
        (text_of("kIa1 QIIb2 KIIc3", "b"), "over already, by checkmate"),
        (text_of(f"{KINGS} RIa1", "w - - 100"), "over already, by quiet moves"),
    ],
)
def test_a_bad_position_is_refused_with_its_fault(text, complaint):
    with pytest.raises(DataError, match=f"start.*{complaint}"):
        opening(start=text)


def test_a_position_changed_at_random_is_refused_or_can_be_played_on():
    chance, loaded = random.Random(1), 0
    for _ in range(400):
        signs = list(text_of(BUSY, "w KQ IIh6 0 31"))
        signs[chance.randrange(len(signs))] = chance.choice([*"KQRBNPkqrbnp1890/| -wI²", ""])
        try:
            match = opening(start="".join(signs))
        except DataError:
            continue
        match.time_out(match.to_move[0])
        loaded += bool(match.reloaded().state.last)
    assert 10 < loaded < 390


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"position": "8/8"}, "position.*three boards"),
        ({"position": text_of(KINGS)}, "ending.*is missing, but the game is over by bare kings"),
        ({"ending": "checkmate"}, "ending.*the game is not over"),
        ({"position": text_of(KINGS), "ending": "checkmate"}, "is over by bare kings"),
        ({"earlier": ["0" * 16]}, "earlier.*beyond the last capture"),
        ({"earlier": ["zz"]}, "hexadecimal"),
        ({"last": ["IVa1", "Ia1"]}, "a cell such as"),
        ({"last": ["Ia1"]}, "last.*two cells"),
        ({"taken": "K"}, "letters of men"),
        ({"taken": "p" * 62}, "taken.*more men"),
    ],
)
def test_a_tampered_state_is_refused_with_its_fault(changes, complaint):
    with pytest.raises(DataError, match=complaint):
        opening().reloaded(**changes)


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"steps": {"rook": ["000"], "bishop": ["110"], "knight": ["210"]}}, "rook.*three digits"),
        ({"steps": {"rook": [], "bishop": ["110"], "knight": ["210"]}}, "rook"),
        ({"home": {"white": 4, "black": 3}}, "home.*white"),
        ({"home": {"white": 2, "black": 3}}, "needs the king on IIe1"),
        ({"quiet_moves": 0}, "quiet_moves"),
    ],
)
def test_a_bad_scenario_is_refused_with_its_fault(changes, complaint):
    with pytest.raises(DataError, match=complaint):
        opening(**changes)
