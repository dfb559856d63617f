"""Who may use which route. It is written apart from the code's doors, to check them."""

import re

ANYONE = None
LAPTOP = {"coach"}
CONSOLE = {"coach", "tablet"}
PHONES = {"player", "group", "observer", "team", "unseated", "paper group", "seated Consultant"}
HOSTS = {"paper": "scribe", "screen": "referee", "ring": "Consultant"}
# With the console, the host of the table in the URL.
TABLE = "table"

# The first pattern that matches a route's path holds; `*` stands for each of its variables.
RULES = {
    r"/|/language|/static/\*": ANYONE,
    r"/rules/(entreprise-agile(/cards)?|petits-chefs)": ANYONE,
    # The secret is in the URL: a projector is any browser that has its link.
    r"/wall/\*/(photos/.*)?|/in/\*|/j|/j/\*(/claim|/withdraw|/host/\*)?": ANYONE,
    # With a wrong key.
    r"/coach/\*": LAPTOP,
    r"/(workshops|archives|demo|quit|rehearsal/(cards|chefs)|strategies(/run|/cancel)?)": LAPTOP,
    r"/library(/.*)?|/archives/progress": LAPTOP,
    r"/w/\*/(archive|copy|delete|settings|tablet(/revoke)?|rehearsal.*)": LAPTOP,
    r"/w/\*/phones/(address|door)": LAPTOP,
    r"/w/\*/(tables/\*/delete|prepare-follow-up|pack(/count)?)": LAPTOP,
    r"/w/\*/(day|entry|prepare|run)(/.*)?": CONSOLE,
    r"/w/\*/(|consent|mirror|(chefs|entreprise)/new|tables/\*/(name|host(/revoke)?))": CONSOLE,
    r"/w/\*/(agenda|debrief|notes|people|phones|report|scene|seating|timer)(/.*)?": CONSOLE,
    r"/w/\*/(attendance|follow-up|photos|ratings|tracking|what-if)(/.*)?": CONSOLE,
    r"/w/\*/exercise/(new|\*/instructions)": CONSOLE,
    r"/t/\*/(|around|balance|consent|print|take-part|undo)": TABLE,
    r"/t/\*/(bots|cards|chefs|exercise|hand|referee)(/.*)?": TABLE,
    r"/me/\*/(|consent|handout|leave|seat(/withdraw)?|vote/\*|debrief/\*/answer)": PHONES,
    r"/me/\*/(photos|ratings)/.*": PHONES,
    r"/me/\*/chefs/(pad|ballot)": {"player", "observer", "seated Consultant"},
    r"/me/\*/cards/.*": {"paper group"},
    r"/me/\*/host": {"seated Consultant"},
    r"/me/\*/hand": {"group"},
    r"/me/\*/exercise/\*/figure": {"team"},
}


def pattern_of(rule):
    path = re.sub("<.*?>", "*", rule.rule)
    return next((pattern for pattern in RULES if re.fullmatch(pattern, path)), None)


def table_for(rule):
    """The table at which a route is of use."""
    if re.search("^/t/<.*?>/(around|consent|hand|referee|bots/seat)(/|$)", rule.rule):
        return "screen"
    if "/exercise" in rule.rule:
        return "run"
    if "/chefs/paper" in rule.rule:
        return "script"
    return "ring" if re.search("/chefs|/bots|/balance|/host", rule.rule) else "paper"


def may(name, rule, table):
    allowed = RULES[pattern_of(rule)]
    if allowed == TABLE:
        return name in {*CONSOLE, HOSTS.get(table)}
    return allowed is ANYONE or name in allowed
