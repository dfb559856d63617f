"""How each event changes a table. Nothing is checked here: an event is a fact."""

from collections.abc import Iterable
from typing import TypeVar

from workshop.games.bot_names import marked
from workshop.games.entreprise import events as ev
from workshop.games.entreprise.company import Company, LaidCard, company
from workshop.games.entreprise.state import Cards, Choice, Secrets, State

T = TypeVar("T")


def evolve(state: State | None, event: ev.Event) -> State:
    if state is None:
        assert isinstance(event, ev.Started)
        return _started(event)
    # The most frequent events come first, because a simulation applies millions of them.
    match event:
        case ev.Asked():
            return _asked(state, event)
        case ev.Drew():
            return _drew(state, event)
        case ev.ActivityChosen():
            return _chosen(state, event)
        case ev.Discarded():
            return _discarded(state, event)
        case ev.Developed():
            return _developed(state, event)
        case ev.Deployed():
            return _deployed(state, event)
        case ev.Laid():
            return _laid(state, event)
        case ev.Passed(place=place):
            return _moved(state, place, state.companies[place], state.secrets)
        case ev.GainsTurned():
            return _gains_turned(state, event)
        case ev.LeadTaken():
            return _table_entry(state._replace(lead=event.place))
        case ev.RoundEnded():
            return _table_entry(state._replace(round=event.round + 1, taken=(), gains_card=None))
        case ev.Reshuffled():
            return _reshuffled(state, event)
        case ev.Dealt(seed, hands, pile, gains):
            secrets = state.secrets._replace(seed=seed, hands=hands, pile=pile, gains=gains)
            return state._replace(phase="playing", secrets=secrets)
        case ev.LastRoundAnnounced():
            return _table_entry(state._replace(rounds=event.last))
        case ev.PlayEnded(round):
            return _table_entry(state._replace(round=round, phase="closing", task=None, queue=()))
        case ev.TrapsDeclared(place=place, cards=cards):
            declared = _table_entry(state._replace(traps=_put(state.traps, place, cards)))
            return _entry(declared, place, state.companies[place])
        case ev.Scored():
            return state._replace(finals={**state.finals, event.place: event.score})
        case ev.Finished():
            return state._replace(phase="over", winners=event.winners)
        case ev.Removed(place=place, number=number):
            return _entry(state, place, state.companies[place].without_card(number))
        case ev.Redated():
            return _entered(state, event)
        case ev.SheetEntered():
            return _table_entry(state)
        case ev.DetailSwitched():
            return _table_entry(state._replace(full_detail=event.full))
        case ev.Renamed(place=place):
            name = marked(event.name, place in state.bots)
            return _entry(state, place, state.companies[place]._replace(name=name))
        case ev.Handed():
            return _handed(state, event)
    # A second Started: an imported archive may hold anything.
    raise KeyError(type(event))


def state_after(events: Iterable[ev.Event], state: State | None = None) -> State:
    for event in events:
        state = evolve(state, event)
    assert state is not None
    return state


def _started(event: ev.Started) -> State:
    team = event.deck.by_id[event.deck.starting_team]
    count = len(event.companies)
    return State(
        deck=event.deck,
        on_paper=event.on_paper,
        simultaneous=event.simultaneous,
        full_detail=event.full_detail,
        rounds=event.rounds,
        lead=event.lead,
        companies=tuple(
            company(name, (LaidCard(place, team, 0),), {})
            for place, name in enumerate(event.companies)
        ),
        next_number=count,
        traps=((),) * count,
        entries=(0,) * count,
        phase="playing" if event.on_paper else "lobby",
        secrets=Secrets(event.seed, 0, ((),) * count, ((),) * count),
    )


def _asked(state: State, event: ev.Asked) -> State:
    secrets = state.secrets
    if any(secrets.drawn):
        # Remember a Conference draw only for the companies that must still discard.
        sorting = event.places if event.task == "discard" else ()
        drawn = [cards if place in sorting else () for place, cards in enumerate(secrets.drawn)]
        secrets = secrets._replace(drawn=tuple(drawn))
    return state._replace(task=event.task, queue=event.places, secrets=secrets)


def _chosen(state: State, event: ev.ActivityChosen) -> State:
    choice = Choice(event.activity, event.place)
    if not state.on_paper:
        return state._replace(taken=(*state.taken, choice), queue=())
    # A scribe's second entry for a company or an activity replaces the first.
    kept = [c for c in state.taken if c.activity != event.activity and c.place != event.place]
    state = _entry(_detailed(state), event.place)
    return _table_entry(state._replace(taken=(*kept, choice)))


def _gains_turned(state: State, event: ev.GainsTurned) -> State:
    if state.on_paper:
        return _table_entry(state._replace(gains_card=event.number))
    gains = state.secrets.gains
    secrets = state.secrets._replace(gains=gains[1:] + gains[:1])
    return state._replace(gains_card=event.number, secrets=secrets)


def _developed(state: State, event: ev.Developed) -> State:
    before = state.companies[event.place]
    after = before._replace(products={**before.products, **dict.fromkeys(event.teams, event.round)})
    if state.on_paper:
        return _entry(_detailed(state), event.place, after)
    secrets = state.secrets
    secrets = secrets._replace(
        hands=_taken_from(secrets.hands, event.place, event.cards),
        faces={**secrets.faces, **dict(zip(event.teams, event.cards, strict=True))},
    )
    return _moved(state, event.place, after, secrets)


def _deployed(state: State, event: ev.Deployed) -> State:
    after = _without_products(state.companies[event.place], event.products)
    if state.on_paper:
        return _entry(_detailed(state), event.place, after)
    return _moved(state, event.place, after, _products_discarded(state.secrets, event.products))


def _laid(state: State, event: ev.Laid) -> State:
    state = state._replace(next_number=event.number + 1)
    if state.on_paper:
        return _entered(state, event)
    laid = LaidCard(event.number, state.deck.by_id[event.card], event.round)
    after = state.companies[event.place].with_card(laid)
    secrets = state.secrets._replace(
        hands=_taken_from(state.secrets.hands, event.place, (event.card, *event.paid)),
        discards=state.secrets.discards + event.paid,
    )
    if event.paid_products:
        after = _without_products(after, event.paid_products)
        secrets = _products_discarded(secrets, event.paid_products)
    return _moved(state, event.place, after, secrets)


def _entered(state: State, event: ev.Laid | ev.Redated) -> State:
    laid = LaidCard(event.number, state.deck.by_id[event.card], event.round)
    return _entry(state, event.place, state.companies[event.place].with_card_in_its_round(laid))


def _reshuffled(state: State, event: ev.Reshuffled) -> State:
    secrets = state.secrets
    pile = secrets.pile + event.cards
    return state._replace(
        secrets=secrets._replace(pile=pile, discards=(), shuffles=secrets.shuffles + 1)
    )


def _drew(state: State, event: ev.Drew) -> State:
    secrets, place = state.secrets, event.place
    at_conference = event.activity == "conference"
    secrets = secrets._replace(
        hands=_put(secrets.hands, place, secrets.hands[place] + event.cards),
        drawn=_put(secrets.drawn, place, event.cards) if at_conference else secrets.drawn,
        pile=secrets.pile[len(event.cards) :],
    )
    return state._replace(secrets=secrets)


def _discarded(state: State, event: ev.Discarded) -> State:
    secrets = state.secrets._replace(
        hands=_taken_from(state.secrets.hands, event.place, event.cards),
        drawn=_put(state.secrets.drawn, event.place, ()),
        discards=state.secrets.discards + event.cards,
    )
    return _moved(state, event.place, state.companies[event.place], secrets)


def _handed(state: State, event: ev.Handed) -> State:
    bots = {place: bot for place, bot in {**state.bots, event.place: event.bot}.items() if bot}
    before = state.companies[event.place]
    after = before._replace(name=marked(before.name, event.place in bots))
    return state._replace(bots=bots, companies=_put(state.companies, event.place, after))


def _moved(state: State, place: int, after: Company, secrets: Secrets) -> State:
    """Apply a company's on-screen move, and take the company off the queue."""
    return state._replace(
        companies=_put(state.companies, place, after),
        queue=tuple([other for other in state.queue if other != place]),
        secrets=secrets,
    )


def _entry(state: State, place: int, after: Company | None = None) -> State:
    """Count one more entry for a company, which changes its prompt."""
    return state._replace(
        companies=_put(state.companies, place, after or state.companies[place]),
        entries=_put(state.entries, place, state.entries[place] + 1),
    )


def _table_entry(state: State) -> State:
    return state._replace(table_entries=state.table_entries + 1)


def _detailed(state: State) -> State:
    return state._replace(detailed_rounds=state.detailed_rounds | {state.round})


def _without_products(before: Company, products: tuple[ev.Product, ...]) -> Company:
    gone = [product.team for product in products]
    return before._replace(products={t: r for t, r in before.products.items() if t not in gone})


def _products_discarded(secrets: Secrets, products: tuple[ev.Product, ...]) -> Secrets:
    faces = dict(secrets.faces)
    gone = tuple([faces.pop(product.team) for product in products])
    return secrets._replace(faces=faces, discards=secrets.discards + gone)


def _taken_from(hands: tuple[Cards, ...], place: int, cards: Cards) -> tuple[Cards, ...]:
    hand = list(hands[place])
    for card in cards:
        hand.remove(card)
    return _put(hands, place, tuple(hand))


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
