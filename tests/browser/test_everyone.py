import gzip
import uuid

import pytest
from playwright.sync_api import expect

from frontend import assets
from tests.browser.helpers import DESKTOP, PHONE
from tests.support.players import http_client

pytestmark = pytest.mark.slow

PAGES = ["/", "/new/pass-and-play", "/new/room", "/rules", "/account", "/privacy"]
# In place, as links do, so that axe-core is loaded once.
NAVIGATE = "path => { history.pushState(null, '', path); dispatchEvent(new Event('popstate')); }"
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


@pytest.mark.parametrize(
    ("locale", "scheme", "viewport"),
    [("en", "light", DESKTOP), ("ja", "dark", PHONE)],
    ids=["en", "ja"],
)
def test_every_page_is_accessible(visit, locale, scheme, viewport):
    visitor = visit("/", locale=locale, color_scheme=scheme, viewport=viewport)
    visitor.expect_errors("404.*/rooms/")
    for path in [*PAGES, "/r/QQQQQ"]:
        visitor.page.evaluate(NAVIGATE, path)
        expect(visitor.page.locator("h1")).to_have_count(1)
        expect(visitor.page.locator("html")).to_have_attribute("lang", locale)
        visitor.check_screen()


def test_switching_language_keeps_the_game_and_the_draft(visit, new_player):
    player = new_player()
    visitor = visit(f"/g/{player.start()}", player=player, locale="ja-JP")
    visitor.button("4の目").click()
    visitor.button("3").click()
    visitor.sees("4が3個")
    visitor.choose_language("English")
    visitor.sees("Three fours")
    expect(visitor.page.locator("html")).to_have_attribute("lang", "en")
    visitor.button("Make call").click()
    expect(visitor.page.locator(".call-list li").first.get_by_role("img")).to_have_accessible_name(
        "three fours"
    )
    assert visitor.sent("/call")[0].headers["accept-language"] == "en"

    visitor.page.reload()
    expect(visitor.button("Settings")).to_be_visible()


def test_a_game_plays_with_storage_blocked(visit):
    visitor = visit("/new/computer", script=BLOCK_STORAGE)
    visitor.choose("Starting dice", "1")
    visitor.button("Start game").click()
    visitor.button("Sound").click()
    visitor.page.locator(".summary").click()
    visitor.play_to_the_end()
    visitor.sees("won!")
    with visitor.page.expect_response("**/review") as review:
        visitor.link("Review").click()
    assert review.value.ok
    expect(visitor.page.locator(".dock")).to_have_count(0)


def test_an_account_from_guest_to_deletion(visit, new_player):
    player = new_player()
    game = player.start()
    username = f"ann{uuid.uuid4().hex[:8]}"
    phone = visit("/account", player=player)
    phone.page.get_by_label("Your name").fill("アン")
    phone.button("Save").click()
    phone.sees("Name saved")
    phone.expect_errors("400.*/register")
    phone.submit("Create account", username=username, password="short")
    expect(phone.page.get_by_role("alert")).to_contain_text("8 characters")
    phone.submit("Create account", password="five sixes, honestly")
    phone.sees(f"You are logged in as {username}.")
    phone.check_screen()

    laptop = visit("/account", viewport=DESKTOP)
    laptop.submit("Log in", username=username, password="five sixes, honestly")
    expect(laptop.page.get_by_label("Your name")).to_have_value("アン")
    laptop.link("Liar’s Dice").click()
    expect(laptop.link("Continue")).to_have_attribute("href", f"/g/{game}")

    laptop.page.goto("about:blank")  # An open page would learn of the logout by itself, too soon.
    phone.submit("Change password", old="five sixes, honestly", new="only two, actually")
    phone.sees("Password changed")
    laptop.expect_errors("401")
    laptop.page.goto("/account")
    laptop.sees("You were logged out on this device.")

    token = phone.sent("/auth/password")[0].headers["authorization"]
    phone.button("Delete account").click()
    phone.submit("Delete account", password="only two, actually")
    phone.sees("Account deleted")
    assert player.http.get("/me", headers={"Authorization": token}).status_code == 401


@pytest.fixture
def http(live_stack):
    with http_client(live_stack.url) as client:
        yield client


def test_the_first_load_is_small_installable_and_under_a_strict_policy(visit, http):
    visitor = visit("/")
    visitor.sees("Play the computer")
    code = [r for r in visitor.requests if r.resource_type == "script" or r.url.endswith(".json")]
    scripts = [http.get(r.url) for r in code]
    assert 0 < sum(len(gzip.compress(script.content)) for script in scripts) < 100_000
    assert all("immutable" in script.headers["cache-control"] for script in scripts)
    assert sum(script.num_bytes_downloaded for script in scripts) < 100_000

    policy = http.get("/").headers["content-security-policy"]
    sources = {source for rule in policy.split("; ") for source in rule.split()[1:]}
    assert "default-src 'none'" in policy
    assert sources == {"'none'", "'self'", "'script'"}

    address = visitor.page.locator("link[rel=manifest]").evaluate("link => link.href")
    manifest = http.get(address).json()
    assert (manifest["start_url"], manifest["display"]) == ("/", "standalone")
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        assert http.get(icon["src"]).headers["content-type"] == "image/png"


@pytest.mark.parametrize(("preference", "moves"), [("reduce", False), ("no-preference", True)])
def test_the_table_moves_unless_motion_is_reduced(visit, new_player, preference, moves):
    player = new_player()
    visitor = visit(f"/g/{player.start()}", player=player, reduced_motion=preference)
    visitor.sees("Your turn")
    assert visitor.page.evaluate("document.getAnimations().length > 0") is moves


@pytest.mark.parametrize("path", [*PAGES, "/join/", "/r/abcd", "/g/any", "/u/any", "/history"])
def test_every_address_serves_the_client(client, path):
    assert assets.load().script in client.get(path).text


@pytest.mark.parametrize("path", ["/nope", "/g", "/new/solo", "/apiary", "/history/old"])
def test_any_other_address_gets_the_client_as_a_404(client, path):
    response = client.get(path)
    assert (response.status_code, assets.load().script in response.text) == (404, True)
    assert client.post(path).status_code == 404


def test_the_servers_own_addresses_keep_their_own_answers(client):
    assert client.get("/api/v1/nope").json()["code"] == "not_found"
    assert client.get("/admin")["Location"] == "/admin/"


def test_a_browser_without_scripts_is_told_in_every_language(client):
    page = client.get("/").text
    assert '<p lang="en">Liar&#x27;s Dice needs JavaScript.</p>' in page
    assert '<p lang="ja">ライアーズダイスを遊ぶには JavaScript' in page


def test_a_missing_build_says_how_to_make_one(client, monkeypatch, tmp_path):
    monkeypatch.setattr(assets, "INDEX", tmp_path / "assets.json")
    response = client.get("/")
    assert response.status_code == 503
    assert "npm run build" in response.text
