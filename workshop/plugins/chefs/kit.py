"""Les petits chefs on paper: a deal's cards, the player aid, the Consultant's script and log."""

from collections.abc import Sequence
from itertools import cycle, islice

from workshop.content.texts import Translator
from workshop.exports.kit.pieces import Back, Block, Cards, Document, Grid, Items, PrintedCard, Text
from workshop.games.chefs.game import GAME
from workshop.games.chefs.roles import ROLES, Deal, Role, deck_for, role_name
from workshop.games.chefs.steps import CALLED
from workshop.plugins.chefs.content import observer_prompts, role_cards, script

# The script's steps by part, in the order of play. "enter" is left out: only the app needs it.
PARTS = {
    "opening": ("deal",),
    "copil": ("copil", *CALLED, "wake"),
    "iteration": ("elect", "vote", "runoff", "settle", "dusk"),
    "departure": ("blame", "successor", "over"),
}
# The condition for each step that is not played every time.
CONDITIONS = {
    **dict.fromkeys(("steal", "pair", "partners", "elect"), "first"),
    **dict.fromkeys(("runoff", "settle"), "tie"),
    **dict.fromkeys(("blame", "successor"), "leaves"),
}
LOG_COLUMNS = ("probe", "victim", "influence", "vote", "followed")


def cards(deal: Deal, players: int, t: Translator, *, backs: bool) -> Cards:
    def public(
        name: str, picture: str, tone: str, family: str, how: str, more: str = ""
    ) -> PrintedCard:
        return PrintedCard(name, picture, tone, family, Back(name, picture, tone), how, more)

    roles = [_role(role, t) for role in deck_for(deal, players)]
    director = public(
        t("chefs_briefing.director"),
        "chefs/director",
        "warning",
        t("chefs_briefing.public"),
        t("chefs_kit.director"),
    )
    voting = public(
        t("chefs_kit.voting"),
        "chefs/voting",
        "orange",
        t("chefs_kit.each_vote"),
        t("chefs_kit.voting_how"),
    )
    observers = [
        public(
            t("chefs_briefing.onlooker"),
            "chefs/onlooker",
            "purple",
            t("chefs_briefing.in_silence"),
            t.say(prompt),
            t("chefs_kit.observer_how"),
        )
        # The game is over by the time that two players remain.
        for prompt in islice(cycle(observer_prompts().values()), players - 2)
    ]
    return Cards(
        f"{GAME.title} · {t('chefs_kit.cards_for', n=players)}",
        t.lang,
        t.say(GAME.credit),
        t("chefs_kit.credit"),
        t("kit.two_sided" if backs else "kit.one_sided"),
        [*roles, director, *[voting] * players, *observers],
        backs,
    )


def _role(role: Role, t: Translator) -> PrintedCard:
    card = role_cards()[role]
    return PrintedCard(
        t.say(role_name(role)),
        f"chefs/{role}",
        card.tone,
        t("chefs_briefing.bosses" if role == "boss" else "chefs_briefing.team"),
        Back(GAME.title, "chefs/back", "accent"),
        t.say(card.power),
        banner=(t("chefs_kit.goal"), t.say(card.goal)),
    )


def aid(t: Translator) -> Document:
    roles = [[t.say(role_name(role)), t(f"chefs_briefing.power_{role}")] for role in ROLES]
    emblems = [(f"chefs/{role}", role_cards()[role].tone) for role in ROLES]
    blocks = (
        Text("question", f"{t('chefs_briefing.team_wins')} {t('chefs_briefing.bosses_win')}"),
        Text("heading", t("chefs_briefing.title_rhythm")),
        Text("paragraph", t("chefs_kit.aid_copil"), t("chefs_briefing.copil")),
        Text("paragraph", t("chefs_kit.aid_iteration"), t("chefs_briefing.iteration")),
        Grid(
            "table",
            (t("chefs.column_role"), t("chefs_kit.power")),
            [*roles, [t("chefs_briefing.director"), t("chefs_briefing.power_director")]],
            (1, 2),
            [*emblems, ("chefs/director", "warning")],
        ),
        Items(
            "bullets",
            (
                f"{t('chefs_briefing.random')} {t('chefs_briefing.opt_out')}",
                t("chefs_kit.aid_leaving"),
                t("chefs_briefing.only_the_game"),
            ),
        ),
    )
    return Document(t("kit.aid"), t.lang, t.say(GAME.credit), GAME.title, "chefs/back", blocks)


def script_and_log(
    t: Translator, deck: Sequence[Role], names: Sequence[str], table: str = ""
) -> Document:
    """The script skips the steps of roles that are not in the deck. It holds no secret."""
    needs = {str(call): role for call, role in CALLED.items()} | {"blame": "manager"}
    blocks: list[Block] = [Text("paragraph", t("chefs_kit.script_how"))]
    for part, steps in PARTS.items():
        blocks.append(Text("heading", t(f"chefs_kit.part_{part}")))
        if part == "departure":
            blocks.append(Items("numbers", (t("chefs_kit.chain"), t("chefs_kit.victory"))))
        for step in steps:
            if step not in needs or needs[step] in deck:
                blocks += _cue(step, t)
    kicker = f"{GAME.title} · {table}" if table else GAME.title
    blocks += _log(t, names)
    credit = t.say(GAME.credit)
    return Document(t("chefs_kit.script"), t.lang, credit, kicker, "chefs/consultant", blocks)


def _cue(step: str, t: Translator) -> list[Block]:
    cue = script()[step]
    title = t.say(cue.title)
    if step in CONDITIONS:
        title += f" ({t(f'chefs_kit.when_{CONDITIONS[step]}')})"
    return [
        Text("subheading", title),
        Text("speech", t.say(cue.say)),
        Text("paragraph", t.say(cue.do)),
        *([Text("speech", t.say(cue.close))] if cue.close else []),
    ]


def _log(t: Translator, names: Sequence[str]) -> list[Block]:
    seats = ("chefs.column_seat", "chefs.column_player", "chefs.column_role")
    # Two players leave in most turns.
    rounds = range(1, len(names) // 2 + 2)
    return [
        Text("page", t("chefs_kit.log")),
        Text("paragraph", t("chefs_kit.log_how")),
        Grid(
            "form",
            [*map(t, seats), t("chefs_kit.log_left"), t("chefs_kit.log_cause")],
            [[str(seat), name, "", "", ""] for seat, name in enumerate(names, 1)],
            (2, 8, 5, 4, 5),
        ),
        Grid(
            "form",
            [t(f"chefs_kit.log_{column}") for column in ("iteration", *LOG_COLUMNS)],
            [[str(number), *[""] * len(LOG_COLUMNS)] for number in rounds],
            (3, *[5] * len(LOG_COLUMNS)),
        ),
        Text("paragraph", t("chefs_kit.log_end")),
    ]
