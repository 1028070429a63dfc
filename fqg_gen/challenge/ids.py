"""The id of a generated challenge, which is also the name of its file."""

import re
from typing import NamedTuple, Self


class ChallengeId(NamedTuple):
    family: str
    seed: int
    case: int

    def __str__(self) -> str:
        return f"{self.family}-s{self.seed}-c{self.case}"

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """None for an id of another form, which a person may have chosen."""
        match = re.fullmatch(r"(.+)-s([0-9]{1,99})-c([0-9]{1,99})", text)
        return cls(match[1], int(match[2]), int(match[3])) if match else None
