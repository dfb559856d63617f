"""The actions as plain lines, to paste into a task board that makes a card of each line."""

from workshop.exports.report.model import Report


def action_lines(report: Report) -> str:
    lines = []
    for action in report.actions:
        details = ", ".join(filter(None, (action.owner, report.t.say(action.due or ""))))
        lines.append(action.text.replace("\n", " ") + (f" ({details})" if details else ""))
    return "\n".join(lines)
