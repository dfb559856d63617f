"""Phones work from iOS 15.4 and Chrome 105, and an older browser is told so."""

import re

import pytest
from playwright.sync_api import expect

from tests.helpers.visitors import stored
from workshop.content.files import STATIC
from workshop.store.models import Workshop

NEWER_SCRIPT = re.compile(
    r"""AbortSignal\.(timeout|any) | Array\.fromAsync | Promise\.(withResolvers|try) | Iterator\.
    | URL\.(canParse|parse) | Response\.json | RegExp\.escape | OffscreenCanvas | CompressionStream
    | \.(requestSubmit|checkVisibility|toSorted|toReversed|toSpliced|with|groupBy|isWellFormed
        |union|intersection|difference|isSubsetOf|showPicker|(show|hide|toggle)Popover|requestClose
        |startViewTransition|moveBefore|(set|parse)HTML\w*|bytes)\(
    | \.(keys|values|entries)\(\)\.(?!next) | \.(inert|adoptedStyleSheets|aria\w+Elements?)\b
    | \brequestIdleCallback | \bscrollend\b | \bnavigation\. | \.userActivation\.
    | \(\?<[=!] | /[dgimsy]*v[dgimsy]*[.,;)] | \bstatic\s*\{ | \bwith\s*\{\s*type
    # A phone comes by plain http, where no browser has these.
    | \.randomUUID | crypto\.subtle | navigator\.(clipboard|wakeLock|locks|serviceWorker)\.
    """,
    re.VERBOSE,
)
# An older browser drops the whole rule.
NEWER_RULE = re.compile(
    r"""@media[^{]*[<>] | @(container|scope|property|starting-style) | & | \([^()]*\ of\s
    | :(dir|state)\( | :(modal|open|popover-open|user-valid|user-invalid|details-content)\b
    """,
    re.VERBOSE,
)
# An older browser drops the declaration.
NEWER_VALUE = re.compile(
    r"""\b(color-mix|light-dark|oklch|oklab|sin|cos|tan|pow|sqrt|round|mod|abs|anchor)\( | \(from\s
    | \d(cq(w|h|i|b|min|max)|[dsl]v(w|h|i|b|min|max)|r?lh)\b | \b(subgrid|safe\s|clip$)
    """,
    re.VERBOSE,
)


def sources(pattern):
    for file in sorted(STATIC.glob(pattern)):
        code = re.sub(r"(?s:/\*.*?\*/)|(?<!\S)//.*", "", file.read_text(encoding="utf-8"))
        yield file.relative_to(STATIC).as_posix(), code


def without_fallback(css):
    """A newer value goes in @supports, or follows an older one for the same property."""
    css = re.sub(r"@supports[^{]*\{(\s*[^{}]*\{[^{}]*\})*\s*\}", "", css)
    found = [match[0] for match in NEWER_RULE.finditer(css)]
    found += re.findall(r"\{[^{}]*;[^{}]*\{", css)  # a nested rule
    for block in re.findall(r"\{([^{}]*)\}", css):
        earlier = set()
        for name, value in re.findall(r"([\w-]+):\s*([^;]*[^;\s])", block):
            # With a variable, the value is only found wrong once it has replaced the older one.
            falls_back = name in earlier and not name.startswith("--") and "var(" not in value
            if NEWER_VALUE.search(value) and not falls_back:
                found.append(f"{name}: {value}")
            earlier.add(name)
    return found


def test_no_script_needs_a_newer_browser():
    scripts = dict(sources("js/**/*.js"))
    assert "js/live.js" in scripts
    found = {name: NEWER_SCRIPT.search(code) for name, code in scripts.items()}
    assert {name: match[0] for name, match in found.items() if match} == {}


def test_every_newer_style_has_a_fallback():
    found = {name: without_fallback(code) for name, code in sources("css/**/*.css")}
    assert "css/base.css" in found
    assert {name: styles for name, styles in found.items() if styles} == {}


@pytest.mark.parametrize(
    "css",
    [
        "a { grid-template-rows: subgrid; }",
        "a { color: red; color: color-mix(in srgb, var(--ink), red); }",
        "a { --u: 1rem; --u: 1cqw; }",
        "a { color: red; b { color: blue; } }",
        "@media (width > 5rem) { a { color: red; } }",
    ],
)
def test_a_missing_or_useless_fallback_is_found(css):
    assert without_fallback(css) != []


def test_the_script_that_warns_an_old_browser_has_no_syntax_that_it_lacks():
    [(_, code)] = sources("js/early.js")
    assert re.findall(r"=>|`|\?[?.]|\.\.\.|\b(?:let|const|class|async|import|of)\b", code) == []


@pytest.fixture
def door(app, workshop_id):
    return f"/j/{stored(app, Workshop, workshop_id).join_code}"


@pytest.mark.parametrize(("language", "notice"), [("en", "too old"), ("fr", "trop ancien")])
def test_a_browser_that_parses_no_module_is_told_and_loses_no_text(
    app, coach, room, language, notice
):
    workshop = stored(app, Workshop, coach.create_workshop(language=language))
    phone = room.device(f"/j/{workshop.join_code}")
    expect(phone.locator("#too-old")).to_be_hidden()
    phone.add_init_script("delete window.HTMLDialogElement")
    phone.route(
        re.compile(r"(?<!early)\.js$"),
        lambda route: route.fulfill(content_type="text/javascript", body="#"),
    )
    phone.reload()
    expect(phone.get_by_role("alert")).to_contain_text(notice)
    expect(phone.get_by_role("alert")).to_be_in_viewport(ratio=1)

    phone.evaluate("addEventListener('submit', (sent) => (window.held = sent.defaultPrevented))")
    phone.locator("[name=name]").fill("Ana")
    phone.keyboard.press("Enter")
    assert phone.evaluate("held")
    assert room.faults != []
    room.faults.clear()


def test_a_form_sent_early_leaves_without_request_submit(room, door):
    phone, held = room.device("/j"), []
    phone.add_init_script("delete HTMLFormElement.prototype.requestSubmit")
    phone.route("**/requests.js", lambda route: held.append(route))
    with phone.expect_request("**/requests.js"):
        phone.goto(door, wait_until="commit")
    phone.locator("[name=name]").fill("Ana")
    phone.keyboard.press("Enter")
    held[0].continue_()
    expect(phone.get_by_role("button", name="Not Ana?")).to_be_visible()


def test_a_note_that_gets_no_answer_says_so_without_a_timeout_signal(room, desk):
    coach = room.coach()
    coach.add_init_script("delete AbortSignal.timeout")
    coach.clock.install()
    coach.goto(f"{desk.url}/notes")
    coach.route(f"**{desk.url}/notes", lambda route: None)
    coach.locator("#pen textarea").fill("Said into the void")
    with coach.expect_request(f"**{desk.url}/notes"):
        coach.keyboard.press("Enter")
    coach.clock.fast_forward(21_000)
    expect(coach.locator("p.toast.failed")).to_contain_text("Your note is kept")
