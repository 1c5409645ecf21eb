"""Input as people type it gives the clean result; the rest gets a 400 that names the cause."""

import json

import pytest
from django.http import QueryDict
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st
from rest_framework.decorators import api_view, permission_classes
from rest_framework.response import Response
from rest_framework.test import APIRequestFactory

from accounts.api.fields import NameField
from config.api import fields
from games.api.play.seeds import SeedField

FORM = "application/x-www-form-urlencoded"
JSON = "application/json"


class Rules(fields.StrictSerializer):
    exact = fields.LenientBoolean(required=False)


class Sample(fields.StrictSerializer):
    face = fields.LenientInteger(min_value=1, max_value=6, required=False)
    version = fields.LenientInteger(required=False)
    preset = fields.LenientChoice(["basic", "wild_ones"], required=False)
    listed = fields.LenientBoolean(required=False)
    seed = SeedField(required=False)
    name = NameField(required=False)
    rules = Rules(required=False)


@api_view(["POST"])
@permission_classes([])
def echo(request):
    sample = Sample(data=request.data)
    sample.is_valid(raise_exception=True)
    return Response(sample.validated_data)


def post(body, content_type=JSON):
    body = json.dumps(body) if isinstance(body, dict) else body
    request = APIRequestFactory().generic("POST", "/", body, content_type)
    response = echo(request)
    if isinstance(response, Response):
        response.render()
    return response.status_code, json.loads(response.content)


@pytest.mark.parametrize(
    ("field", "clean", "typed"),
    [
        ("face", 3, [3, 3.0, "3", "３", " 3 ", "+3", "03"]),
        ("preset", "wild_ones", ["Wild Ones", "wild-ones", " WILD_ONES", "ｗｉｌｄ　ｏｎｅｓ"]),
        ("listed", True, [True, "true", "Yes", " ON ", 1, "１"]),
        ("listed", False, [False, "False", "no", 0]),
        ("seed", "a-B_9", ["a-B_9", " a-B_9\n", "ａ-B_９"]),
    ],
)
def test_values_as_people_type_them(field, clean, typed):
    assert [post({field: value}) for value in typed] == [(200, {field: clean})] * len(typed)


@pytest.mark.parametrize(
    ("field", "values"),
    [
        ("face", [True, 2.5, "2.5", 0, 7, "", "three", "1_0", None, [3], {}, 1e308, "9" * 5000]),
        ("version", [2**31, -(2**63), 10**400, False]),
        ("preset", ["", "wild", True, ["basic"], {"basic": 1}, "basic\x00"]),
        ("listed", ["maybe", 2, [], {}, "", None]),
        ("seed", ["", "a,b", "a b", "x" * 65, "種", "a\x00", 7]),
        ("rules", ["exact", [], {"exact": "perhaps"}, {"exakt": True}]),
        ("fase", [3]),
    ],
)
def test_bad_values_name_their_field(field, values):
    for value in values:
        status, body = post({field: value})
        assert (status, body["code"], list(body["errors"])) == (400, "invalid", [field]), value
        assert body["detail"].startswith(f"{field}: ")


def test_messages_say_what_would_do():
    assert post({"face": 7})[1]["detail"] == "face: Give a whole number from 1 to 6."
    assert post({"preset": "x"})[1]["detail"] == "preset: Choose one of: basic, wild_ones."
    assert post({"rules": {"exakt": 1}})[1]["errors"] == {
        "rules": ["exakt: Unknown field. The fields here are: exact."]
    }


@pytest.mark.parametrize("content_type", [JSON, FORM, "text/plain", "", f"{JSON}; charset=utf-16"])
def test_json_is_read_whatever_its_content_type(content_type):
    text = ' {"name": "a=あ&b"}\r\n'
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert post(text.encode(encoding), content_type) == (200, {"name": "a=あ&b"})
    for empty in (b"", b" \n", b"\xef\xbb\xbf"):
        assert post(empty, content_type) == (200, {})


def test_forms_are_read():
    expected = {"face": 3, "name": "あ b", "rules": {"exact": True}}
    assert post("face=3&name=%E3%81%82+b&rules.exact=on", FORM) == (200, expected)
    assert post("face=３&name=あ b&rules[exact]=on", FORM) == (200, expected)
    multipart = '--x\r\nContent-Disposition: form-data; name="face"\r\n\r\n3\r\n--x--\r\n'
    assert post(multipart, "multipart/form-data; boundary=x") == (200, {"face": 3})
    assert post("--x--\r\n", "multipart/form-data; boundary=x") == (200, {})
    assert post(b"\xef\xbb\xbfface=3\r\n", FORM) == (200, {"face": 3})


def test_a_query_leaves_absent_booleans_absent():
    sample = Sample(data=QueryDict("face=3"))
    assert sample.is_valid()
    assert sample.validated_data == {"face": 3}


@pytest.mark.parametrize(
    ("body", "content_type", "cause"),
    [
        ('{"face": 3', JSON, "not valid JSON"),
        ("{face: 3}", FORM, "not valid JSON"),
        ('{"face": NaN}', JSON, "not valid JSON"),
        ('{"face": 1e999}', JSON, "out of range"),
        ('{"face": ' + "9" * 5000 + "}", JSON, "out of range"),
        ('{"name": "\\udc00"}', JSON, "not valid JSON"),
        ('{"name": "a\x00"}', JSON, "not valid JSON"),
        ('{"a":' + "[" * 8000 + "]" * 8000 + "}", JSON, "too deeply"),
        ('{"a":' + "[" * 500 + "]" * 500 + "}", JSON, "too deeply"),
        ("[]", JSON, "JSON object"),
        ("null", JSON, "JSON object"),
        (b'{"name": "\xff"}', JSON, "UTF-8"),
        ("name=%ed%a0%80", FORM, "UTF-8"),
        ("face=3", "multipart/form-data", "multipart"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_unreadable_bodies_name_the_cause(body, content_type, cause):
    status, problem = post(body, content_type)
    assert (status, problem["code"], list(problem["errors"])) == (400, "invalid", ["body"])
    assert cause in problem["detail"]


def test_the_largest_body_is_16_kib():
    assert post("{}".ljust(16 * 1024)) == (200, {})
    assert post("{}".ljust(16 * 1024 + 1))[1]["code"] == "too_large"


TEXT = st.text(st.characters(exclude_categories=()), max_size=8)
KEYS = st.sampled_from([*Sample().fields, "exact"]) | TEXT
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=3,
)


@hypothesis_settings(max_examples=150, derandomize=True, deadline=None)
@given(
    body=st.dictionaries(KEYS, VALUES, max_size=2) | st.binary(max_size=30),
    content_type=st.sampled_from([JSON, FORM, "multipart/form-data; boundary=x"]),
)
def test_no_body_breaks_the_server(body, content_type):
    status, answer = post(body, content_type)
    assert status == 200 or answer["code"] == "invalid"


def test_a_field_error_is_in_the_language_of_each_request(ann):
    def is_in_english(language):
        headers = {"Accept-Language": language}
        problem = ann.send("GET", f"/games?cursor={'x' * 201}", None, headers).json()
        return problem["errors"]["cursor"][0].isascii()

    assert [is_in_english(language) for language in ("en", "ja", "en")] == [True, False, True]
