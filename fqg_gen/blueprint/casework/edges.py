"""Chooses the cases on which a rule's sentence and its SQL are most likely to part."""

from collections.abc import Iterator
from itertools import product

from fqg_gen.blueprint.casework.pool import Requester
from fqg_gen.challenge.casework import Rule
from fqg_gen.env.compare import order
from fqg_gen.env.expressions import Values, is_true, names_in
from fqg_gen.env.policy import Policy

_MOST_CASES = 48
_FEW_VALUES = 6
_MOST_PAIRS = 2000


def edge_cases(policy: Policy, pool: list[Requester]) -> list[Requester]:
    """For each rule, cases that it decides, and cases that one value keeps it from deciding."""
    needs = [list(_needs(policy, at, pool)) for at in range(len(policy.procedure.rules))]
    chosen: list[Requester] = []
    # Rule by rule in turn, so that the limit leaves none out.
    for turn in range(max(map(len, needs))):
        for fitting in (own[turn] for own in needs if turn < len(own)):
            if fitting and not any(who in chosen for who in fitting):
                chosen.append(fitting[0])
    return chosen[:_MOST_CASES]


def _needs(policy: Policy, at: int, pool: list[Requester]) -> Iterator[list[Requester]]:
    """Groups of requesters, of each of which any one will do."""
    rule, unreached = policy.procedure.rules[at], [r.id for r in policy.procedure.rules[at:]]
    rulings = ((who, policy.ruling(who.facts, unreached)) for who in pool)
    values = {who: ruling.values for who, ruling in rulings if ruling.rule is None}
    inside = [who for who in values if rule.id in who.decided_by]
    # A changed amount shows only under a decision that has one.
    shows = {who.decision for who in (values if rule.decision else inside)}
    outside = [w for w in values if w.decision in shows and not is_true(rule.when, values[w])]
    yield inside
    for name in names_in(" ".join([rule.when, *rule.set.values()])) if inside else ():
        if name not in values[inside[0]]:
            continue
        # A condition of an exception shows only where it alone keeps the rule in force.
        excused = sorted({values[who][name] for who in outside}, key=order)
        ends = excused if len(excused) <= _FEW_VALUES else [excused[0], excused[-1]]
        yield [w for w in inside if not all(_tips(rule, values[w], name, v) for v in ends)]
        held = sorted({own[name] for own in values.values()}, key=order)
        if len(held) > _FEW_VALUES:
            yield from _nearest(rule, name, held, inside, outside, values)
            continue
        applying = {values[who][name] for who in inside}
        near = [w for w in outside if any(_tips(rule, values[w], name, v) for v in applying)]
        for value, people in product(held, (inside, near)):
            yield [who for who in people if values[who][name] == value]


def _nearest(
    rule: Rule,
    name: str,
    held: list[object],
    inside: list[Requester],
    outside: list[Requester],
    values: dict[Requester, Values],
) -> Iterator[list[Requester]]:
    """The closest pair on either side of a threshold."""
    places = {value: place for place, value in enumerate(held)}
    place = {who: places[own[name]] for who, own in values.items()}
    ones = {place[who]: who for who in reversed(inside)}.values()
    pairs = sorted(product(ones, outside), key=lambda p: abs(place[p[0]] - place[p[1]]))
    for one, other in pairs[:_MOST_PAIRS]:
        if _tips(rule, values[other], name, values[one][name]):
            yield from ([one], [other])
            return


def _tips(rule: Rule, values: Values, name: str, value: object) -> bool:
    return is_true(rule.when, {**values, name: value})
