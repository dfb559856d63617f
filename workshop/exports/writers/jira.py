"""The actions, as a CSV file that Jira imports."""

import re

from workshop.content.typography import plain
from workshop.exports.report.blocks import shortened
from workshop.exports.report.model import Report
from workshop.exports.writers import sheets

COLUMNS = ("Summary", "Issue Type", "Description", "Due Date", "Labels")
SUMMARY_LETTERS = 255

# What Jira would read as markup in a description. A hyphen inside a word is not markup.
MARKUP = re.compile(
    r"""[*+^~{}\[\]|\#] | (?<![^\W_])[-_] | [-_](?![^\W_])    # styles, macros, links, lists
    | !(?=\S) | \?(?=\?) | (?<=\?)\?                          # pictures, citations
    | [:;](?=[()PD]) | \((?=(?:[ynix/?!]|on|off|flag|flagoff)\))  # smileys
    | (?P<entity> \\ | &(?=\w+;) | (?<=\bh[1-6]|\bbq)\. )     # no backslash escapes these""",
    re.VERBOSE,
)


def write(report: Report) -> bytes:
    rows = [
        (
            shortened(action.text, SUMMARY_LETTERS - 1),  # as_csv may add an apostrophe
            "Task",
            _escaped(sheets.action_details(report, action)),
            action.due,
            "-".join(plain(action.practice.name).split()) if action.practice else "",
        )
        for action in report.actions
    ]
    return sheets.as_csv([COLUMNS, *rows], ",").encode()


def _escaped(words: str) -> str:
    def escape(mark: re.Match[str]) -> str:
        return f"&#{ord(mark[0])};" if mark["entity"] else f"\\{mark[0]}"

    return MARKUP.sub(escape, words)
