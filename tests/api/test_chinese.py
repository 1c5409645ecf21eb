"""The API's errors in Simplified Chinese."""

import json
from pathlib import Path

import pytest
from django.utils import translation

from games.api.wording import in_words
from games.engine import Call
from tests.accounts.support import api

CLIENT_MESSAGES = Path(__file__).parents[2] / "frontend/src/i18n/messages/zh-Hans.json"


@pytest.mark.parametrize("header", ["zh", "zh-CN", "zh-SG", "zh-Hans", "zh-CN,zh;q=0.9,en;q=0.8"])
def test_every_tag_gets_our_messages_and_the_frameworks(db, header):
    def register(**body):
        return api().post("/api/v1/auth/register", body, HTTP_ACCEPT_LANGUAGE=header).json()

    assert register()["title"] == "请求有误"
    assert "必填" in register()["detail"]  # From DRF's catalogue.
    assert "常见" in register(username="小王", password="password")["detail"]  # From Django's.
    assert "至少要8个字符" in register(username="小王", password="xq7")["detail"]


def test_an_illegal_call_is_explained_in_the_words_of_the_bar(ann):
    def refusal(**call):
        answer = ann.send("POST", f"/games/{game['id']}/call", call, {"Accept-Language": "zh"})
        return answer.json()["detail"]

    game = ann.started("pass_and_play", preset="chui_niu")
    assert refusal(quantity=1, face=3).endswith("至少叫两个。")
    ann.call(game, 2, 2, pure=True)
    assert (
        refusal(quantity=3, face=5)
        == "上家叫了两个二斋，要飞就得个数翻倍：至少要叫四个五，或者叫两个五斋。"
    )


def test_the_client_and_the_api_count_in_the_same_words():
    in_client = json.loads(CLIENT_MESSAGES.read_text(encoding="utf-8"))["terms.call"]
    with translation.override("zh-hans"):
        for quantity in range(1, 31):
            number = in_words(Call(quantity, 5)).removesuffix("个五")
            assert f"={quantity} {{{number}}}" in in_client
