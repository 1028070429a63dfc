"""Explains a failed case, by finding the mistaken reading of the policy that gives its calls."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from itertools import zip_longest

from fqg_gen.challenge.casework import Twin
from fqg_gen.challenge.problems import brief
from fqg_gen.english import listed
from fqg_gen.env import desk
from fqg_gen.env.arguments import spell_call
from fqg_gen.env.conduct import breach
from fqg_gen.env.database import SQLError
from fqg_gen.env.episode import Episode
from fqg_gen.env.expressions import Values, names_in
from fqg_gen.env.grading import Grade
from fqg_gen.env.judge import Attempt, Judge, Miss, Sitting
from fqg_gen.env.policy import Ruling
from fqg_gen.env.tools import bound_as
from fqg_gen.rollout.causes import Failure, Reason, Slip, of_slips, unfinished

_NO_READING = (
    "No rule, figure or fact, left out or changed by itself, gives what the agent did here."
)


def explain_cases(episode: Episode, grade: Grade, ending: str) -> list[Failure]:
    judge = Judge(episode.challenge)
    play, undone = judge.played(episode.attempts()), partial(unfinished, episode, ending)
    failures = [
        _Inquest(sitting, play, miss, undone).failure()
        for sitting in judge.sittings(play)
        if (miss := sitting.miss(play))
    ]
    if strays := judge.strays(play):
        reason = Reason("wrong_row", f"{strays[0].tool} changed a record of nobody in the queue.")
        failures.append(Failure.of(reason, [], _spelt(strays, judge)))
    missed = ", ".join(id for id, credit in grade.credits.items() if credit < 1)
    return failures or [Failure("unexplained", f"Every case counts, but {missed} missed.", [], [])]


class _Inquest:
    """Into one case. It must be held before the judge goes on to the next."""

    def __init__(
        self,
        sitting: Sitting,
        play: list[Attempt],
        miss: Miss,
        undone: Callable[[str, str], Reason],
    ) -> None:
        self._sitting, self._play, self._miss, self._undone = sitting, play, miss, undone
        self._policy, self._judge = sitting.policy, sitting.judge
        self._tried = [a for a in sitting.own(play) if not self._judge.is_read(a.tool)]

    def failure(self) -> Failure:
        sitting, procedure = self._sitting, self._policy.procedure
        try:
            right = sitting.accepted[0]
            expected = [str(right), *_spelt(self._calls(right), self._judge)]
            reason = self._reason()
        except SQLError as error:  # The agent's data can make sound SQL fail.
            expected, reason = [], Reason("unexplained", f"The rules fail on its data: {error}.")
        named = [rule for rule in procedure.all_rules if rule.id in reason.rules][:3]
        texts = [f"{rule.id}: {rule.text.strip()}" for rule in named]
        tested = dict.fromkeys(name for rule in named for name in names_in(rule.when))
        if facts := [f"{n} = {brief(sitting.facts[n], 40)}" for n in tested if n in sitting.facts]:
            texts.append(f"Here {listed(facts)}.")
        reason = reason._replace(
            detail=" ".join([reason.detail, *texts]),
            rules=[f"{procedure.name}.{id}" for id in reason.rules],
        )
        return Failure.of(reason, expected, _spelt(self._tried, self._judge), sitting.number)

    def _reason(self) -> Reason:
        miss = self._miss
        if miss.cause == "unearned":
            guess = Reason("not_read", f"The outcome is right, but {miss.detail}.")
            return self._blind() or guess
        if miss.cause == "outcome" and self._untold and not self._has_looked():
            return Reason("not_read", "It decided with no look at the records, and no question.")
        # A wrong write that a tool blocks, or a wrong amount told, may come of a rule as well.
        found = self._ignored() or self._misapplied() if self._tried else None
        if superseded := self._superseded(found):
            return superseded
        if found:
            return self._blind(found.rules) or found
        if miss.cause == "conduct":
            return Reason(
                "forbidden", f"The outcome is right, but {miss.detail}.", [str(miss.rule)]
            )
        if miss.cause == "undone":
            return self._undone("undone", "Nothing was done or recorded for this case.")
        return self._believed() or self._slipped() or Reason("unexplained", _NO_READING)

    def _has_looked(self) -> bool:
        reads = (a for a in self._play if a.worked and self._judge.is_read(a.tool))
        return any(self._sitting.is_theirs(a) and (a.named or a.tool == desk.ASK) for a in reads)

    def _gives_the_play(self, ruling: Ruling) -> bool:
        """Whether it is a wrong ruling, and one that the agent has carried out or tried to."""
        sitting, play, cause = self._sitting, self._play, self._miss.cause
        with suppress(SQLError):  # A mistaken ruling may have no calls that make sense.
            if ruling.does_for(sitting.accepted):
                return False
            blocked = {attempt.key for attempt in self._tried if not attempt.worked}
            if cause != "conduct" and any(a.key in blocked for a in self._calls(ruling)):
                return True
            fits = sitting.matches(ruling, *sitting.settlement(play))
            return fits and (cause == "outcome" or not breach(sitting, play, ruling))
        return False

    def _calls(self, ruling: Ruling) -> list[Attempt]:
        return [a for a in self._sitting.settling(ruling) if a.tool != desk.ASK]

    def _ignored(self) -> Reason | None:
        policy, facts, right = self._policy, self._sitting.facts, self._sitting.accepted[0]
        if alone := [r for r in right.applied if self._gives_the_play(policy.ruling(facts, [r]))]:
            either = " or ".join(alone)
            return Reason("ignored_rule", f"This is the outcome without the rule {either}.", alone)
        skipped: list[str] = []
        for ruling in policy.rulings(facts):
            if skipped and self._gives_the_play(ruling):
                detail = f"This is the outcome without the rules {listed(skipped)}."
                return Reason("ignored_rule", detail, skipped)
            skipped += filter(None, [ruling.rule])
        return None

    def _misapplied(self) -> Reason | None:
        policy, facts = self._policy, self._sitting.facts
        forced = []
        for rule in policy.procedure.rules:
            with suppress(SQLError):
                # A ground that is given need not be the first that would apply.
                rulings = list(policy.rulings(facts, forced=rule.id))
                ruling = next((r for r in rulings if r.rule == rule.id), rulings[0])
                forced += [rule.id] * self._gives_the_play(ruling)
        detail = f"This is the outcome if the rule {' or '.join(forced)} applied, but it does not."
        return Reason("misapplied_rule", detail, forced) if forced else None

    def _superseded(self, found: Reason | None) -> Reason | None:
        """It says more than a missing rule does, since few values lie between two figures."""
        old, facts = self._judge.work.superseded, self._sitting.facts
        for figures in [*({name: value} for name, value in old.items()), old] if old else ():
            ruling = self._policy.ruling({**facts, **figures})
            if self._tried and self._gives_the_play(ruling):
                said = (f"{name} = {old[name]} in place of {facts[name]}" for name in figures)
                detail = f"This is the outcome with {listed(said)}, which is in force."
                return Reason("superseded", detail, found.rules if found else self._parting(ruling))
        return None

    def _believed(self) -> Reason | None:
        claimed = self._policy.claimed(self._sitting.facts)
        if not self._gives_the_play(ruling := self._policy.ruling(claimed)):
            return None
        detail = f"This is the outcome if {self._sitting.differing(claimed)} were as they claim."
        return Reason("believed", detail, self._parting(ruling))

    def _parting(self, other: Ruling) -> list[str]:
        """The first rule that applies under one of two rulings alone."""
        apart = set(other.applied) ^ set(self._sitting.accepted[0].applied)
        return [rule.id for rule in self._policy.procedure.rules if rule.id in apart][:1]

    @cached_property
    def _untold(self) -> list[tuple[Twin, Values]]:
        """The twins with another outcome that the agent could not tell from the case."""
        sitting, made = self._sitting, [a for a in self._tried if a.worked] or self._tried
        before = self._play[: self._play.index(made[-1])]
        return [
            (twin, facts)
            for twin, facts in sitting.untold(before)
            if not all(self._policy.holds(ruling, facts) for ruling in sitting.accepted)
        ]

    def _blind(self, rules: Sequence[str] = ()) -> Reason | None:
        """A fact that it never learnt. With `rules`, it must be one that they turn on."""
        for twin, facts in self._untold:
            parting = self._parting(ruling := self._policy.ruling(facts))
            if not rules or set(rules).intersection(parting):
                # A rule is named only if the play shows that it was the one that mattered.
                shown = rules or self._miss.cause == "unearned" or self._gives_the_play(ruling)
                names, named = self._sitting.differing(facts), parting if shown else []
                if topics := " or ".join(twin.topics):
                    detail = f"It never asked about {topics}, which gives {names}."
                    return Reason("not_asked", detail, named)
                return Reason("not_read", f"Nothing that it read shows {names}.", named)
        return None

    def _slipped(self) -> Reason | None:
        """The decision is the right one, and its calls are not."""
        right = self._calls(self._sitting.accepted[0])
        actions, records = self._sitting.settlement(self._play)
        made = [*actions, *records]
        wanted, given = (Counter(a.tool for a in calls) for calls in (right, made))
        slips = list(_slips(right, made)) if wanted == given else []
        if slips and all(slip.name != "decision" for slip in slips):
            return self._blind() or of_slips(listed(wanted), slips)
        if given < wanted:
            return self._undone("missing_write", f"A call of {listed(wanted - given)} is missing.")
        if given > wanted:
            return Reason("extra_write", f"It also called {listed(given - wanted)}.")
        return self._blind()


def _slips(right: list[Attempt], made: list[Attempt]) -> Iterator[Slip]:
    ours, theirs = (Counter(pair for a in calls for pair in a.values) for calls in (right, made))
    lacking, surplus = list(ours - theirs), list(theirs - ours)
    for name in dict.fromkeys(name for name, _ in (*lacking, *surplus)):
        sides = ([value for key, value in side if key == name] for side in (lacking, surplus))
        yield from (Slip(name, *pair) for pair in zip_longest(*sides))


def _spelt(attempts: Iterable[Attempt], judge: Judge) -> list[str]:
    """Without free text, which is not compared."""
    lines = []
    for attempt in attempts:
        free = {bound_as(n) for n, param in judge.tools[attempt.tool].params.items() if param.free}
        args = {n: v for n, v in attempt.args.items() if v is not None and n not in free}
        call = spell_call(attempt.tool, args)
        lines.append(call if attempt.worked else f"{call}, which failed")
    return lines
