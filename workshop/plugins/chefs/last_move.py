"""What the Consultant's Undo would take back. It names the step or the voter, never the choice."""

from workshop.games.chefs import events as e
from workshop.games.chefs.story import person
from workshop.games.contract import Phrase, phrase
from workshop.plugins.chefs.content import script
from workshop.store.log import Log

STEPS: dict[type[e.Event], e.Call] = {
    e.Stole: "steal",
    e.Paired: "pair",
    e.Probed: "probe",
    e.Dismissed: "dismiss",
    e.Influenced: "influence",
}


def last_move(log: Log) -> Phrase | None:
    recorded = log.steps[-1].events
    match event := recorded[0].event:
        case e.BallotCast(voter):
            return phrase("chefs_desk.last_ballot", who=person(log.state, voter))
        case e.Excused(place):
            return phrase("chefs_story.left_home", who=person(log.state, place))
        case e.Seated():
            return phrase("chefs_desk.last_deal")
        case e.Dealt() | e.CardShown():
            return phrase("chefs_desk.last_cards")
        case e.PollOpened(way):
            return phrase("chefs_desk.last_way", way=phrase(f"chefs_desk.way_{way}"))
        case e.Called(call):
            return _step(call)
    if type(event) in STEPS:
        return _step(STEPS[type(event)])
    return next((log.lines[each.id].text for each in recorded if each.id in log.lines), None)


def _step(call: e.Call) -> Phrase:
    return phrase("chefs_desk.last_step", title=script()[call].title)
