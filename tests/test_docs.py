import ast
import inspect
import re

import click
import pytest

from tests.helpers import limits as documented
from workshop.commands.group import workshop
from workshop.content.files import ROOT
from workshop.store import backups, limits

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
DOCS = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
REFERENCE = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
CONTEXT = click.Context(workshop)
REFUSES = re.compile(r"Refusal|Flaw|forms\.(Invalid|line|(added_)?paragraph|(optional_)?number)")
# Units, labels, defaults and rules of play; and a length that only adds up other limits.
NO_LIMITS = {"MEGABYTE", "CHOICE", "FILE_NAME", "REPLAYS", "VERSION", "BLANK", "USUAL_PORT"}
NO_LIMITS |= {"FULL_TABLE", "GAINS_CARDS", "HAND_LIMIT", "LIST_LENGTH"}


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
    section = REFERENCE.partition("\n## Limits\n")[2].partition("\n## ")[0]
    rows = dict(re.findall(r"^\| (.+?) \| (.+) \|$", section, re.MULTILINE))
    assert rows == {"what": "at most"} | documented.rows()
    assert f"last {backups.KEPT['start']} starts" in REFERENCE
    assert f"last {backups.KEPT['migration']} migrations" in REFERENCE


def limits_named_in(source):
    """The constants that it gives to a refusal's text, or to a form's field."""
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and REFUSES.fullmatch(ast.unparse(call.func)):
            for value in (*call.args, *(keyword.value for keyword in call.keywords)):
                yield from re.findall(r"(?<!['\w])[A-Z][A-Z_]{3,}\b", ast.unparse(value))


def test_every_limit_that_the_code_enforces_is_documented():
    sources = [file.read_text(encoding="utf-8") for file in ROOT.glob("workshop/**/*.py")]
    enforced = {name for source in sources for name in limits_named_in(source)}
    enforced |= {name for name in vars(limits) if name.isupper()}
    known = set(re.findall(r"[A-Z_]+", inspect.getsource(documented)))
    assert enforced - known - NO_LIMITS == set()
