"""Chooses the cases on which a rule's sentence and its SQL are most likely to part."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice, product, zip_longest

from fqg_gen.blueprint.casework.pool import Requester
from fqg_gen.env.compare import order
from fqg_gen.env.expressions import is_true, names_in
from fqg_gen.env.policy import Policy, Ruling

Usable = Callable[[Requester], bool]

_MOST_CASES = 48
_FEW_VALUES = 6
_MOST_PAIRS = 2000
_TRIES = 5


def edge_cases(policy: Policy, pool: list[Requester], usable: Usable) -> list[Requester]:
    """For each rule, cases that it decides, and cases that one value keeps it from deciding."""
    rules = (Sides(policy, at, pool) for at in range(len(policy.procedure.rules)))
    chosen: list[Requester] = []
    # Rule by rule in turn, so that the limit leaves none out.
    for turn in zip_longest(*(sides.groups(usable) for sides in rules), fillvalue=[]):
        for group in turn:
            if not any(who in chosen for who in group):
                chosen += islice(filter(usable, group[:_TRIES]), 1)
            if len(chosen) == _MOST_CASES:
                return chosen
    return chosen


class Sides:
    """Those who come as far as one rule, and whom it decides or spares."""

    def __init__(self, policy: Policy, at: int, pool: list[Requester]) -> None:
        self.rule = rule = policy.procedure.rules[at]
        self._policy, self._unreached = policy, [later.id for later in policy.procedure.rules[at:]]
        rulings = ((who, self._reaching(who)) for who in pool)
        self._values = {who: ruling.values for who, ruling in rulings if ruling.rule is None}
        self._inside = [who for who in self._values if rule.id in who.decided_by]
        # A changed amount shows only under a decision that has one.
        shows = {who.decision for who in (self._values if rule.decision else self._inside)}
        self.outside = [
            who
            for who, values in self._values.items()
            if who.decision in shows and not is_true(rule.when, values)
        ]

    def groups(self, usable: Usable) -> Iterator[list[Requester]]:
        """Of each group, any one will do."""
        rule, inside, outside = self.rule, self._inside, self.outside
        yield inside
        for name in names_in(" ".join([rule.when, *rule.set.values()])) if inside else ():
            if name not in self._values[inside[0]]:
                continue
            held = self._held(name, self._values)
            if len(held) > _FEW_VALUES:
                yield from self._nearest(name, held, usable)
                continue
            # Those for whom this one value tips the rule, either way.
            applying, sparing = self._held(name, inside), self._held(name, outside)
            near = [w for w in outside if any(self._applies(w, name, v) for v in applying)]
            yield [w for w in inside if not all(self._applies(w, name, v) for v in sparing)]
            for value, people in product(held, (inside, near)):
                yield [who for who in people if self._values[who][name] == value]

    def _nearest(self, name: str, held: list[object], usable: Usable) -> Iterator[list[Requester]]:
        """The closest pair on either side of a threshold."""
        places = {value: place for place, value in enumerate(held)}
        place = {who: places[values[name]] for who, values in self._values.items()}
        pairs = product(self._inside, self.outside)
        closest = sorted(pairs, key=lambda pair: abs(place[pair[0]] - place[pair[1]]))[:_MOST_PAIRS]
        tipping = (p for p in closest if self.tips(p[1], name, p[0]))
        for one, other in islice(tipping, _TRIES**2):
            if usable(one) and usable(other):
                yield from ([one], [other])
                return

    def tips(self, who: Requester, name: str, other: Requester) -> bool:
        """Whether one value of the other's would make the rule apply to this requester."""
        theirs = self._values.get(other) or self._reaching(other).values
        return who in self._values and self._applies(who, name, theirs.get(name))

    def _reaching(self, who: Requester) -> Ruling:
        return self._policy.ruling(who.facts, self._unreached)

    def _held(self, name: str, people: Iterable[Requester]) -> list[object]:
        return sorted({self._values[who][name] for who in people}, key=order)

    def _applies(self, who: Requester, name: str, value: object) -> bool:
        return is_true(self.rule.when, {**self._values[who], name: value})
