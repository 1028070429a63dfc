"""Authors family after family, until a job has its count."""

import math
from collections.abc import Iterator

from fqg_gen.author.drafting import Author
from fqg_gen.author.drawing import FellShort, draw
from fqg_gen.author.job import PER_FAMILY, Job
from fqg_gen.blueprint.compiler import Kept
from fqg_gen.blueprint.faults import Rejected, fault
from fqg_gen.blueprint.model import Blueprint
from fqg_gen.llm import ReplyPending


def produce(author: Author, job: Job) -> Iterator[tuple[Blueprint, Kept]]:
    """Raises `ReplyPending` once every request that the job is likely to need is recorded."""
    expected = job.per_family or PER_FAMILY
    families: set[str] = set()
    kept = failed = index = 0
    waiting: list[ReplyPending] = []
    while kept + len(waiting) * expected < job.count:
        try:
            blueprint = author.write(job, index)
            if blueprint.family in families:
                raise fault("The model wrote the same family again.", ())
            families.add(blueprint.family)
            for pair in draw([blueprint], job, author.notify, reuse=False):
                kept += 1
                # What is kept must not depend on which replies happened to come back first.
                if not waiting:
                    yield pair
                if kept == job.count:
                    break
        except ReplyPending as pending:
            waiting.append(pending)
        except Rejected as error:
            failed += 1
            if failed > math.ceil(job.count / expected) and not waiting:
                raise FellShort(
                    f"Kept {kept} of {job.count}: {failed} families gave nothing, with up to "
                    f"{author.repairs + 1} drafts each. The last findings:\n{error}\n"
                    f"{author.advice}"
                ) from None
            if failed > 2 * math.ceil(job.count / expected):
                break
        index += 1
    if waiting:
        raise waiting[0]
