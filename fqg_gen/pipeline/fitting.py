"""Turns a world's dials until a solver's pass rate lies in a band."""

import math
from dataclasses import replace
from functools import partial

from fqg_gen.blueprint.dials import Dials
from fqg_gen.blueprint.model import parse_blueprint
from fqg_gen.challenge.casework import MAX_QUEUE
from fqg_gen.challenge.ids import ChallengeId
from fqg_gen.pipeline.compiler_pool import CompilerPool, Stored
from fqg_gen.pipeline.pass_rate import Difficulty, PassRateFilter
from fqg_gen.pipeline.progress import Progress
from fqg_gen.pipeline.tasks import Order, Tuning
from fqg_gen.rollout.difficulty import Band

# At each setting: enough plays for a rate within about 0.07, unless long queues make them dear.
_PLAYS, _MOST_CASES, _FEWEST_CHALLENGES = 50, 400, 4
# With no failure in sight, any guess at the length is a leap.
_MOST_GROWTH = 5


class Fitter:
    """Its plays are measurements like any other, so a pack's rebuild finds the same dials free."""

    def __init__(
        self, compiler: CompilerPool, pass_rate: PassRateFilter, progress: Progress
    ) -> None:
        self._compiler, self._pass_rate, self._say = compiler, pass_rate, progress.say
        self._found: dict[object, Dials | None] = {}

    def fit(self, blueprint: Stored, seed: int, tuning: Tuning, wanted: Difficulty) -> Dials | None:
        """None if the solver is too strong for the world."""
        if "queue" not in wanted.free_dials:
            return tuning.dials
        if (key := (blueprint.digest, seed, tuning.digest, wanted)) not in self._found:
            self._found[key] = self._search(blueprint, seed, tuning, wanted)
        return self._found[key]

    def _search(
        self, blueprint: Stored, seed: int, tuning: Tuning, wanted: Difficulty
    ) -> Dials | None:
        world, band, dials = parse_blueprint(blueprint.read()), wanted.band, tuning.dials
        measure = partial(self._rate, blueprint, world.family, seed, tuning, wanted)
        if (rate := measure(dials)) is None:
            return dials
        if (
            rate > band.high
            and "handbook" in wanted.free_dials
            and not getattr(world, "policy", "")
        ):
            searched = replace(dials, handbook="search")
            if (other := measure(searched)) is not None and other >= band.low:
                dials, rate = searched, other
        easy, hard, tried = 0, MAX_QUEUE + 1, {dials: rate}
        while not band.low <= rate <= band.high:
            easy, hard = (dials.queue, hard) if rate > band.high else (easy, dials.queue)
            if hard - easy == 1:
                break
            longer = replace(
                dials, queue=min(max(_queue_for(band, dials, rate), easy + 1), hard - 1)
            )
            if (other := measure(longer)) is None:  # The level's limits allow no such queue.
                break
            dials, rate = longer, tried.setdefault(longer, other)
        if min(tried.values()) > band.high:
            self._say(
                f"{wanted.solver} is too strong for {world.family}: it passes {rate:.0%} at the "
                f"hardest setting, {dials}. Use a world with more rules, or a higher pass rate."
            )
            return None
        dials = min(tried, key=lambda d: (max(band.low - tried[d], tried[d] - band.high), d.queue))
        if max(tried.values()) < band.low:
            self._say(
                f"{wanted.solver} is too weak for {world.family}: it passes {rate:.0%} at the "
                "easiest setting. Only single cases that happen to lie in the band are kept."
            )
        else:
            self._say(f"Fitted {world.family} to {wanted.solver}: {dials}.")
        return dials

    def _rate(
        self,
        blueprint: Stored,
        family: str,
        seed: int,
        tuning: Tuning,
        wanted: Difficulty,
        dials: Dials,
    ) -> float | None:
        """None if nothing could be compiled, or played."""
        count = min(math.ceil(_PLAYS / wanted.band.trials), _MOST_CASES // dials.queue)
        cases, turned = range(1, max(count, _FEWEST_CHALLENGES) + 1), replace(tuning, dials=dials)
        orders = [(blueprint, Order(case, seed, turned, endless=True)) for case in cases]
        results = zip(cases, self._compiler.compile("Fitting", orders), strict=True)
        sample = {str(ChallengeId(family, seed, c)): r for c, r in results if isinstance(r, Stored)}
        rate = self._pass_rate.of_all(sample, wanted)
        if rate is not None and wanted.tells:
            self._say(f"{family}, {dials}: {wanted.solver} passes {rate:.0%}.")
        return rate


def _queue_for(band: Band, dials: Dials, rate: float) -> int:
    """The length that gives the middle of the band, if each case is passed as often as here."""
    middle, rate = (min(max(p, 0.01), 0.99) for p in ((band.low + band.high) / 2, rate))
    return round(dials.queue * min(math.log(middle) / math.log(rate), _MOST_GROWTH))
