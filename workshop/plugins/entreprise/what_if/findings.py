"""The card game's two experiments, and what each found, in words for a screen or a note."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from workshop.content.texts import english, french
from workshop.games.bot_names import shortened
from workshop.games.contract import Phrase, Words, phrase
from workshop.games.entreprise.deck import Deck
from workshop.games.entreprise.state import State
from workshop.lab.figures import Estimate, Spread, difference, mean, spread
from workshop.lab.jobs import Experiment
from workshop.plugins.entreprise.short_names import IN_A_COLUMN, with_short_names
from workshop.plugins.entreprise.what_if.contest import RIVALS, Contest, Scores, standings
from workshop.plugins.entreprise.what_if.decisions import Decision
from workshop.plugins.entreprise.what_if.replay import Replay

CONTEST_GAMES = 288  # every order of seats, twelve times
TICKS = 6
SLIGHT = 0.5  # points: a smaller gap is not worth discussing, even if it is not due to chance


@dataclass(frozen=True, slots=True)
class Row:
    label: Words
    remark: Words
    mean: float
    spread: Spread
    stands_out: bool


@dataclass(frozen=True, slots=True)
class Finding:
    """Stored whole in a scene, so it holds translated words rather than text keys."""

    title: Words
    method: Words
    rows: tuple[Row, ...]
    conclusion: Words
    # The decision, for a replay.
    table_id: int | None = None
    event_id: str | None = None

    @property
    def ticks(self) -> range:
        """Round-number scores to mark on an axis that covers every row."""
        low = int(min(min(row.spread.first_decile, row.mean) for row in self.rows)) - 1
        high = int(max(max(row.spread.last_decile, row.mean) for row in self.rows)) + 1
        step = next((n for n in (1, 2, 5, 10, 20, 50, 100) if high - low <= n * TICKS), 500)
        return range(low // step * step, high + step, step)

    def position(self, score: float) -> str:
        return f"{(score - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]):.1%}"

    @property
    def lines(self) -> list[object]:
        """The lines of a note. The answer comes first, as a long note shows only its start."""
        rows = [
            phrase(
                "what_if.row",
                label=row.label,
                mean=row.mean,
                low=row.spread.first_decile,
                high=row.spread.last_decile,
                remark=row.remark,
            )
            for row in self.rows
        ]
        return [self.title, self.conclusion, phrase("card_lab.only_bots"), self.method, *rows]


def strategies(deck: Deck) -> Experiment[Finding]:
    return Experiment(Contest(deck), CONTEST_GAMES, strategies_found)


def strategies_found(games: Sequence[Scores]) -> Finding:
    results = standings(RIVALS, games)
    # Only the three bots that favour a family compete: the general bot is a baseline.
    first, *others = sorted(results[1:], key=lambda standing: -standing.score.value)
    scores = dict(zip(RIVALS, zip(*games, strict=True), strict=True))
    pairs = 3
    tied = [o for o in others if difference(scores[first.bot], scores[o.bot], pairs).may_be_zero]
    names = [
        phrase("what_if.quoted", label=phrase(f"card_lab.bot_{e.bot}")) for e in (first, *tied)
    ]
    rows = tuple(
        Row(
            _words(phrase(f"card_lab.bot_{standing.bot}")),
            _words(phrase("what_if.wins", **_percent(standing.wins))),
            standing.score.value,
            standing.spread,
            stands_out=standing is first and not tied,
        )
        for standing in results
    )
    return Finding(
        _words(phrase("what_if.strategies")),
        _words(phrase("what_if.strategies_method", n=len(games))),
        rows,
        _words(phrase("what_if.level" if tied else "what_if.ahead", bots=names)),
    )


def replay(table_id: int, decision: Decision, end: State) -> Experiment[Finding]:
    """The bots stop at the round where the real game did, so that the scores are comparable."""
    state = decision.state._replace(rounds=end.round)
    trial = Replay(state, (decision.played, *decision.alternatives), decision.gains_turned)
    return Experiment(trial, trial.runs, partial(replay_found, table_id, decision, end))


def replay_found(table_id: int, decision: Decision, end: State, runs: Sequence[Scores]) -> Finding:
    played, *samples = zip(*runs, strict=True)
    gaps = [difference(sample, played, len(samples)) for sample in samples]
    real = phrase("what_if.real", n=end.finals[decision.place].total)
    label = decision.label(decision.played)
    rows = [Row(_words(label), _words(real), mean(played).value, spread(played), False)]
    for move, sample, gap in zip(decision.alternatives, samples, gaps, strict=True):
        verdict = _verdict(gap)
        remark = phrase(f"what_if.gap_{verdict}", gap=_signed(gap.value), margin=gap.margin)
        label, centre = decision.label(move), mean(sample).value
        rows.append(Row(_words(label), _words(remark), centre, spread(sample), verdict == "better"))
    if better := [row for row in rows if row.stands_out]:
        best = max(better, key=lambda row: row.mean)
        conclusion = phrase("what_if.better", label=best.label, n=best.mean - rows[0].mean)
    elif all(gap.may_be_zero for gap in gaps):
        conclusion = phrase("what_if.all_noise")
    elif all(_verdict(gap) != "worse" for gap in gaps):
        conclusion = phrase("what_if.all_slight")
    else:
        conclusion = phrase("what_if.none_better")
    company = shortened(with_short_names(end.companies, IN_A_COLUMN)[decision.place].name)
    return Finding(
        _words(phrase("what_if.replay_title", company=company, round=decision.state.round)),
        _words(phrase("what_if.replay_method", n=len(runs))),
        tuple(rows),
        _words(conclusion),
        table_id,
        decision.event_id,
    )


def _verdict(gap: Estimate) -> str:
    if gap.may_be_zero:
        return "noise"
    if abs(gap.value) < SLIGHT:
        return "slight"
    return "better" if gap.value > 0 else "worse"


def _percent(share: Estimate) -> dict[str, int]:
    return {"percent": round(100 * share.value), "margin": round(100 * share.margin)}


def _signed(value: float) -> Phrase:
    value = round(value, 1) + 0.0  # never "−0"
    return phrase("what_if.plus" if value > 0 else "what_if.plain", n=value)


def _words(text: Phrase) -> Words:
    return Words(french.say(text), english.say(text))
