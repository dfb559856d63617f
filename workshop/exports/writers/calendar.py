"""The actions' review dates, as an iCalendar file."""

import datetime
import uuid

from icalendar import Calendar, Event

from workshop.content.direction import unmarked
from workshop.exports.report.blocks import joined, shortened
from workshop.exports.report.model import Action, Report
from workshop.exports.writers.sheets import action_details

SUMMARY_LETTERS = 120


def write(report: Report) -> bytes:
    calendar = Calendar()
    calendar.add("prodid", "-//Agile Workshop//Reviews//EN")
    calendar.add("version", "2.0")
    for action in report.actions:
        if action.due:
            calendar.add_component(_event(report, action, action.due))
    return bytes(calendar.to_ical())


def _event(report: Report, action: Action, day: datetime.date) -> Event:
    summary = report.t("follow_up.event", action=shortened(action.text, SUMMARY_LETTERS))
    event = Event()
    # The same at each export, so that a calendar moves the event rather than adding another.
    event.add("uid", str(uuid.uuid5(uuid.NAMESPACE_OID, f"{report.title} {action.id}")))
    event.add("dtstamp", datetime.datetime.now(datetime.UTC))
    event.add("dtstart", day)
    event.add("dtend", day + datetime.timedelta(days=1))
    event.add("summary", unmarked(joined(summary, report.client)))
    event.add("description", unmarked(action_details(report, action)))
    event.add("transp", "TRANSPARENT")  # a reminder, which leaves the day free
    return event
