import re

import click
import pytest

from workshop.commands.group import workshop
from workshop.content.files import ROOT
from workshop.store import backups, limits

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
DOCS = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
REFERENCE = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
CONTEXT = click.Context(workshop)


def options_of(command):
    below = getattr(command, "commands", {}).values()
    own = {flag for option in command.params for flag in option.opts if flag.startswith("--")}
    return own.union(*map(options_of, below))


@pytest.mark.parametrize("name", workshop.list_commands(CONTEXT))
def test_each_command_and_option_is_documented_and_no_other(name):
    real = options_of(workshop.get_command(CONTEXT, name))
    listed = set(re.findall(r"--[\w-]+", re.search(f"`workshop {name}.*?`", REFERENCE)[0]))
    assert listed <= real
    assert {flag for flag in real if flag not in DOCS} == set()


def test_every_documented_command_exists():
    assert set(re.findall(r"`workshop (\w+)", REFERENCE)) == set(workshop.list_commands(CONTEXT))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_documented_limits_are_the_real_ones():
    for sentence in (
        f"{limits.PARTICIPANTS} participants, {limits.TABLES} tables, {limits.NOTES:,} notes",
        f"a name | {limits.NAME_LENGTH} characters",
        f"a note | {limits.NOTE_LENGTH:,} characters",
        f"{limits.NOTES_A_MINUTE} notes a minute",
        f"last {backups.KEPT['start']} starts",
    ):
        assert sentence in REFERENCE
