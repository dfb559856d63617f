"""Which offer is taken next: what is new, and what moves a game on, before what is well known."""

from collections import Counter, defaultdict
from functools import cache
from urllib.parse import urljoin


class Chooser:
    def __init__(self, venue, chance):
        self.venue, self.chance = venue, chance
        self.tried, self.accepted = Counter(), Counter()
        self.forms_behind = defaultdict(set)  # by page or dialog, the forms seen there
        self.endpoint = cache(venue.endpoint)

    def name(self, device, offer):
        method = "POST" if offer.kind == "post" else "GET"
        return method, self.endpoint(urljoin(device.url, offer.url), method)

    def choose(self, devices):
        """A device, one of its offers, and the rows that the offer was drawn from."""
        by_name = defaultdict(list)
        for device in devices:
            for offer, drawn in device.offers():
                name = self.name(device, offer)
                by_name[name].append((device, offer, drawn))
                if offer.kind == "post":
                    self.forms_behind["GET", self.endpoint(device.url)].add(name)
        names = [name for name in by_name if name[1] not in (None, "static")]
        weights = [self._weight(name, by_name[name][0][1]) for name in names]
        [name] = self.chance.choices(names, weights)
        self.tried[name] += 1
        return self.chance.choice(by_name[name])

    def found(self, device, dialog, forms):
        names = (self.name(device, form) for form, _ in forms)
        self.forms_behind[self.name(device, dialog)].update(names)

    def _weight(self, name, offer):
        if offer.kind == "post":
            moves_on = offer.element.xpath(".//input[@name='prompt']")
            return (1.5 if moves_on else 0.2) + self._novelty(name)
        behind = sum(map(self._novelty, sorted(self.forms_behind[name], key=str)))
        usual = 1.5 if offer.kind == "dialog" and self.forms_behind[name] else 0.1
        return usual + 6 / (1 + self.tried[name]) ** 2 + min(behind, 8) / 4

    def _novelty(self, name):
        return 0 if self.accepted[name] else 8 / (1 + self.tried[name]) ** 1.5
