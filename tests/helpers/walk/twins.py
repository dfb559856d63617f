"""Secrets of the games. A screen keeps one if it looks the same once that secret is changed."""

from collections import OrderedDict
from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

from workshop.games.entreprise import events as cards
from workshop.web import reuse


def other_roles(log, known):
    """The same game, with the roles passed round among the players who are still in it."""
    state = log.state
    places = [place for place in state.present if place not in known]
    roles = list(state.roles)
    for place, giver in zip(places, places[1:] + places[:1], strict=True):
        roles[place] = state.roles[giver]
    pair = state.pair if set(known) & set(state.pair) or not state.pair else tuple(places[:2])
    return replace(log, state=replace(state, roles=tuple(roles), pair=pair))


def other_hands(log, known):
    """The same game, with each card in the other hands turned into the deck's next one."""
    state, secrets = log.state, log.state.secrets
    ids = [card.id for card in state.deck.cards]
    following = dict(zip(ids, ids[1:] + ids[:1], strict=True))

    def changed(hands):
        return tuple(
            hand if place in known else tuple(following[card] for card in hand)
            for place, hand in enumerate(hands)
        )

    hidden = secrets._replace(hands=changed(secrets.hands), drawn=changed(secrets.drawn))
    return replace(log, state=state._replace(secrets=hidden))


def other_result(log):
    """The same game, with other final scores and another winner."""
    state = log.state
    winners = (1,) if state.winners == (0,) else (0,)

    def raised(score):
        return replace(score, total=score.total + 7)

    def changed(recorded):
        match recorded.event:
            case cards.Scored(score=score) as event:
                return replace(recorded, event=replace(event, score=raised(score)))
            case cards.Finished() as event:
                return replace(recorded, event=replace(event, winners=winners))
        return recorded

    finals = {place: raised(score) for place, score in state.finals.items()}
    steps = tuple(replace(step, events=tuple(map(changed, step.events))) for step in log.steps)
    return replace(log, state=state._replace(finals=finals, winners=winners), steps=steps)


@contextmanager
def in_place_of_the_logs(app, twins):
    """The app reads these logs for a while, and reuses nothing that it has drawn before."""
    with patch.dict(app.extensions["logs"], twins), patch.object(reuse, "_drawings", OrderedDict()):
        yield
