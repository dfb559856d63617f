"""Every route, as every kind of visitor."""

import re

import pytest

from tests.helpers.access.markers import HINTS, leaks, secrets_of
from tests.helpers.access.rules import RULES, may, pattern_of, table_for

pytestmark = pytest.mark.slow


def ask(visitor, method, url):
    if method == "POST":
        return visitor.post(url)
    with visitor.open(url, headers={"HX-Request": "true"}) as response:
        response.get_data()
    return response


def test_every_route_has_a_rule_and_every_rule_a_route(world):
    assert [rule.rule for _, rule in world.routes() if not pattern_of(rule)] == []
    assert {pattern_of(rule) for _, rule in world.routes()} == set(RULES)


def test_each_visitor_gets_through_their_own_routes_alone_and_reads_only_their_part(world):
    wrong, secrets = [], secrets_of(world)
    for method, rule in world.routes():
        table = table_for(rule)
        url = world.urls(rule, table)[0]
        for name, visitor in world.visitors.items():
            with world.unchanged(visitor):
                response = ask(visitor, method, url)
            refused = response.status_code == 403
            if refused == may(name, rule, table):
                wrong.append((name, method, url, response.status_code))
            wrong += leaks(secrets, name, url, response.data.decode(errors="replace"))
            if world.changed():
                if method == "GET" or response.status_code >= 400:
                    wrong.append((name, method, url, "changed the database"))
                world.go_to("dots")
    assert wrong == []


@pytest.mark.parametrize("stage", ["lobby", "copil", "vote", "debrief"])
def test_no_page_of_a_phone_or_a_table_holds_a_secret_at_any_stage(world, stage):
    world.go_to(stage)
    found, secrets = [], secrets_of(world)
    for method, rule in world.routes():
        if method == "GET" and re.match("/(me|t|wall|j)/", rule.rule):
            table = table_for(rule)
            for url in world.urls(rule, table):
                for name, visitor in world.visitors.items():
                    if name not in ("coach", "tablet") and may(name, rule, table):
                        found += leaks(secrets, name, url, visitor.get(url).text)
    assert found == []
    assert not world.changed()


def test_the_secrets_are_there_for_the_coach_to_read(world):
    day = world.day
    paths = (
        "notes",
        "notes?shelf=deleted",
        "debrief",
        "phones",
        f"tables/{day.tables['ring']}/host",
    )
    pages = "".join(world.coach.page(f"/w/{day.id}/{path}") for path in paths)
    planted = ["PRIVATE", "HELD", "DELETED", HINTS[0], day.invitation, day.tablet_invitation]
    assert [secret for secret in planted if secret not in pages] == []
    assert world.value("SELECT count(*) FROM notes WHERE text = 'Ours SEALED'") == 1


def test_no_scene_puts_a_secret_on_the_projector(world):
    url, secrets = f"/wall/{world.day.token}/", secrets_of(world)
    notes = world.database.execute("SELECT id FROM notes").fetchall()
    scenes = [
        *(
            (name, "table", world.day.tables["ring"])
            for name in world.app.extensions["scenes"]
            if "what_if" not in name
        ),
        *(("note", "note", note) for (note,) in notes),
        *((name, "table", 1) for name in ("table", "finale", "picture", "stood")),
    ]
    found = []
    for scene in scenes:
        world.database.execute(
            "UPDATE workshops SET scene = json_object('name', ?, ?, ?, 'game', 'petits-chefs')",
            scene,
        )
        found += leaks(secrets, "coach", url, world.coach.page(url))
    assert found == []


def test_every_change_needs_the_pages_own_csrf_token(world):
    stranger = world.visitors["none"]
    for method, rule in world.routes():
        if method == "POST":
            name = "player" if rule.rule.startswith("/me/") else "coach"
            for token in ({}, {"X-CSRFToken": stranger.csrf}):
                url, headers = world.urls(rule)[0], {"HX-Request": "true", **token}
                response = world.visitors[name].open(url, method="POST", headers=headers)
                assert response.status_code == 400, url
    assert not world.changed()


def test_a_foreign_host_is_refused_everywhere(world):
    for method, rule in world.routes():
        url = world.urls(rule)[0]
        response = world.coach.open(url, method=method, headers={"Host": "rebound.example"})
        assert response.status_code == 421, url


def test_a_row_of_another_workshop_is_not_found_under_ours(world):
    rows = {"table", "note", "action", "debrief", "vote", "step", "person", "pair"}
    tried = set()
    for method, rule in world.routes():
        if "workshop" not in rule.arguments:
            continue
        visitor = world.visitors["player" if rule.rule.startswith("/me/") else "coach"]
        for row in rows & rule.arguments:
            url = world.urls(rule, **{row: 1})[0]
            # Some views read their form first.
            valid = {"text": "x", "phase": "feelings", "change": 1, "minutes": 5, "name": "x"}
            response = visitor.post(url, **valid) if method == "POST" else visitor.get(url)
            assert response.status_code == 404, url
            tried.add(row)
    assert tried == rows
    assert not world.changed()


def test_a_tablet_is_offered_nothing_that_it_would_be_refused(world):
    routes = world.app.url_map.bind("localhost")
    offered = set()
    for method, rule in world.routes():
        if method == "GET" and re.match("/[wt]/", rule.rule) and may("tablet", rule, None):
            response = world.visitors["tablet"].get(world.urls(rule, table_for(rule))[0])
            page = response.data.decode(errors="replace")
            for attribute, url in re.findall(r'(href|hx-get|hx-post)="(/[^"?#]*)', page):
                sent = "POST" if attribute == "hx-post" else "GET"
                target, _ = routes.match(url, sent, return_rule=True)
                offered.add((target.rule, may("tablet", target, None)))
    assert ("/t/<id:table>/undo", True) in offered
    assert [url for url, allowed in offered if not allowed] == []


def test_a_renewed_link_or_code_and_a_used_invitation_open_nothing(world):
    day, stranger = world.day, world.visitors["none"]
    day.send("phones/projector")
    day.send("phones/code")
    with world.unchanged(world.visitors["unseated"]) as first:
        first.send(f"/in/{day.invitation}")
    assert stranger.get(f"/wall/{day.token}/").status_code == 403
    assert stranger.get(f"/j/{day.code}").status_code == 422
    assert stranger.post(f"/in/{day.invitation}").status_code == 422


def test_the_coachs_link_works_from_the_laptop_alone(world):
    link = f"/coach/{world.app.config['COACH_KEY']}"
    for name in ("none", "tablet", "coach's cookie elsewhere", "coach's cookie through a proxy"):
        assert world.visitors[name].get(link).status_code == 403
