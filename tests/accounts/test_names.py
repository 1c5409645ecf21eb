import pytest
import regex
from django.core.exceptions import ValidationError

from accounts import services
from accounts.lookalikes import look_alike, told_apart
from accounts.validation import clean_name, validate_username
from tests.accounts.support import PASSWORD, api, guest_api, problem

KISS = "👩🏽\u200d❤\ufe0f\u200d💋\u200d👨🏿"  # Ten code points, as long as an emoji gets.


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("\u3000山田 太郎 ", "山田 太郎"),
        ("\ufeffAnn\n", "Ann"),
        ("e\u0301" * 24, "é" * 24),
        ("👩\u200d👩\u200d👧", "👩\u200d👩\u200d👧"),
        ("مریم\u200cجان", "مریم\u200cجان"),
        (KISS * 24, KISS * 24),
        ("🇯🇵" * 24, "🇯🇵" * 24),
        ("\U0001faff", "\U0001faff"),  # Reserved for a future emoji.
        ("<b>=1+1</b>", "<b>=1+1</b>"),
    ],
)
def test_names_in_any_script_are_kept(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    "typed",
    ["", " ", "x" * 25, "a\nb", "a\x00", "a\u202eb", "a\u2066", "\u3164", "\u200d", "a\ud800"],
    ids=ascii,
)
def test_blank_long_and_misleading_names_are_refused(typed):
    with pytest.raises(ValidationError):
        clean_name(typed)


@pytest.mark.parametrize("typed", ["", "a b", "x" * 65, "ann\u200b", "ann\ufe0f", "ann\u034f", "<"])
def test_usernames_hold_nothing_invisible(typed):
    with pytest.raises(ValidationError):
        validate_username(typed)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [(KISS * 25, "1 to 24"), ("a" + "\u0316\u0301" * 30_000, "too many accents")]
    + [(blank, "can be seen") for blank in "\u2065\u2800\ufffc\uffff\ue000\U0001d159\U000e0080"],
    ids=lambda text: ascii(text[:2]),
)
def test_a_refusal_names_its_cause(typed, cause):
    with pytest.raises(ValidationError, match=cause):
        clean_name(typed)


def test_no_ignorable_character_is_a_name_or_tells_two_apart():
    every = "".join(map(chr, [*range(0xD800), *range(0xE000, 0x1E000), *range(0xE0000, 0xE0200)]))
    ignorable = regex.findall(r"\p{Default_Ignorable_Code_Point}", every)
    assert len(ignorable) > 500
    for character in ignorable:
        with pytest.raises(ValidationError):
            clean_name(character)
        assert look_alike(f"Mi{character}ka", "Mika"), ascii(character)


@pytest.mark.django_db
def test_the_longest_name_is_stored_whole():
    assert guest_api().patch("/api/v1/me", {"name": KISS * 24}).json()["name"] == KISS * 24


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("Mika Lee", "Mika  Lee"),
        ("Mika Lee", "Mika\u00a0Lee\u2800"),
        ("Mika Lee", "\u041cik\u0430 Lee"),
        ("Mika Lee", "MIKA LEE"),
        ("Mika Lee", "Ｍｉｋａ　Ｌｅｅ"),
        ("Bill", "BiI1"),
        ("Tom", "T0rn"),
        ("カズ", "力ズ"),
    ],
    ids=ascii,
)
def test_look_alikes_are_numbered_at_a_table(name, other):
    assert told_apart([name, None, other]) == [name, None, f"{other} (2)"]


def test_a_number_that_someone_chose_is_passed_over():
    assert told_apart(["Ann", "Ann", "Ann (2)", "Ann"]) == ["Ann", "Ann (3)", "Ann (2)", "Ann (4)"]


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("taken", "imitation"),
    [
        ("alice", "\u0430lice"),
        ("alice", "aIice"),
        ("alice", "a1ice"),
        ("Ivan", "lvan"),
        ("admin", "adrnin"),
        ("ann", "\u0391\u039d\u039d"),
        ("coco", "\u0441\u043e\u0441\u043e"),
        ("ダイスロール", "ダイス口一ル"),
    ],
    ids=ascii,
)
def test_a_new_username_may_not_imitate_another(taken, imitation):
    first = services.register(taken, PASSWORD).user
    body = {"username": imitation, "password": PASSWORD}
    refusal = problem(api().post("/api/v1/auth/register", body), 409, "username_taken")
    assert "looks too much like" in refusal["detail"]
    services.erase(first)
    assert api().post("/api/v1/auth/register", body).status_code == 201


@pytest.mark.django_db
def test_names_that_only_resemble_each_other_are_free():
    names = ["maria", "marla", "jose", "josé", "ann1", "ann2", "anni", "さくら", "サクラ", "иван"]
    assert [services.register(name, PASSWORD).user.name for name in names] == names
    assert told_apart(names) == names
