"""Replaces the personal data of a slice with lifelike stand-ins."""

import re
from collections.abc import Callable
from datetime import date, timedelta
from functools import cached_property, partial
from typing import cast

from faker import Faker

from fqg_gen.seeding import SeededRandom
from fqg_gen.sources.personal import EMAIL, PHONE, STREET, Sort
from fqg_gen.sources.schema import Notes
from fqg_gen.sources.stand_ins import StandIns, Values
from fqg_gen.sources.values import ISO_DAY

_WORD = re.compile(r"[^\W\d_]+")
_NOT_A_NAME = re.compile(r"[a-z]|mrs?|ms|miss|dr|prof|jr|sr|and|of|the", re.I)
# These name nobody, and masking them would change a role that is spelt alike.
_NOBODY = re.compile(r"admin(istrator)?|system|guest|support|staff|unknown|none", re.I)
_YEAR = re.compile(r"(?<![0-9])(1[89]|20)[0-9]{2}(?![0-9])")
# A shorter value could stand in another column by chance, so it is not looked for there.
_SHORTEST_TEXT, _SHORTEST_NUMBER = 5, 7


def mask(columns: list[tuple[Values, Sort | None]], rng: SeededRandom, notes: Notes) -> None:
    masks = _Masks(rng, [text for values, sort in columns if sort for text in values.texts])
    # First and last names go first, so that a full name is made of their stand-ins.
    for values, sort in sorted(columns, key=lambda pair: pair[1] == "name"):
        if sort and values.rewrite(partial(masks.cell, sort)):
            notes.add("Masked", str(values))
    for values, sort in columns:
        values.table.is_masked = True
        # A payment may fall on someone's birth date by chance.
        if not (sort or values.column.choices or values.mostly(_is_moment)):
            is_copy = values.mostly(lambda text: text.title() in masks.names.given)
            if values.rewrite(partial(masks.within, is_copy=is_copy)):
                notes.add("Masked personal data within the text of", str(values))


def _is_moment(text: str) -> bool:
    return bool(ISO_DAY.match(text)) and not re.search("[a-z]", text)


class _Masks:
    def __init__(self, rng: SeededRandom, real: list[str]) -> None:
        self.names = StandIns(rng, _WORD.findall(" ".join(real)))
        self._others = StandIns(rng, real)
        self._fake = Faker("en_US", use_weighting=False)
        self._fake.seed_instance(rng.seed)
        self._sought: dict[str, str] = {}

    def cell(self, sort: Sort, text: str) -> str:
        if _NOBODY.fullmatch(text):
            return text
        if EMAIL.fullmatch(text):
            sort = "email"
        if sort in ("first name", "last name", "name"):
            return _WORD.sub(partial(self._name, sort), text)
        makers: dict[Sort, Callable[[], str]] = {
            "email": self._fake.safe_email,
            "street": self._fake.street_address,
            "ip": self._fake.ipv4_private,
            "login": self._fake.user_name,
            "phone": partial(self._phone, text),
            "birth": partial(self._birth, text),
        }
        is_code = sort == "code" or (sort == "birth" and not _YEAR.search(text))
        if sort in ("phone", "birth", "code") and not re.search("[1-9]", text):
            return text  # Such as "n/a" or 0000-00-00.
        new = self._others.scrambled(text) if is_code else self._others.of(text, makers[sort])
        if len(text) >= (_SHORTEST_NUMBER if text.isdigit() else _SHORTEST_TEXT):
            self._sought[text] = new
        return new

    def within(self, text: str, *, is_copy: bool) -> str:
        """For a cell of any other column. `is_copy` says that the column repeats people's names."""
        # "Green Tea" is no mention of Mr Green, but "ask Green first" is.
        is_prose = is_copy or bool(re.search(r"\b[a-z]{2}", text))

        def masked(match: re.Match[str]) -> str:
            found = match[0]
            if match.lastgroup == "sought":
                return self._sought[found]
            if match.lastgroup == "names":
                is_meant = is_prose or len(_WORD.findall(found)) > 1
                return self.cell("name", found) if is_meant else found
            return self.cell(cast("Sort", match.lastgroup), found)

        return self._mentions.sub(masked, text)

    @cached_property
    def _mentions(self) -> re.Pattern[str]:
        def any_of(texts: list[str]) -> str:
            options = "|".join(map(re.escape, sorted(texts, key=len, reverse=True))) or "(?!)"
            return rf"(?<![^\W_])(?:{options})(?![^\W_])"

        names = [*self.names.given, *map(str.upper, self.names.given)]
        one, loose = any_of(names), f"(?i:{any_of(names)})"
        return re.compile(
            rf"(?P<email>{EMAIL.pattern})|(?P<sought>{any_of([*self._sought])})"
            rf"|(?P<phone>{PHONE.pattern})|(?P<street>{STREET.pattern})"
            rf"|(?P<names>{loose}(?:(?:,? |[._-]){loose})+|{one})"
        )

    def _name(self, sort: Sort, match: re.Match[str]) -> str:
        """Word by word, so that a person is the same however the name is split or cased."""
        word = match[0]
        if _NOT_A_NAME.fullmatch(word):
            return word
        is_first = sort == "first name" or (sort == "name" and match.end() < len(match.string))
        draw = self._fake.first_name if is_first else self._fake.last_name
        new = self.names.of(word.title() if word.isupper() or word.islower() else word, draw)
        return new.upper() if word.isupper() else new.lower() if word.islower() else new

    def _phone(self, text: str) -> str:
        """In the same form, and with the 555 of numbers in fiction."""
        size = len(re.findall("[0-9]", text))
        digits = self._fake.numerify(f"{'%' * max(size - 7, 0)}555####"[-size:])
        drawn = iter("0" + digits[1:] if text.startswith("0") else digits)
        return re.sub("[0-9]", lambda _: next(drawn), text)

    def _birth(self, text: str) -> str:
        """A day of the year before, so that it still comes before all that followed the birth."""
        year = int(next(_YEAR.finditer(text))[0])
        day = date(year - 1, 1, 1) + timedelta(days=self._others.random.randrange(365))
        return f"{day}{re.sub('[0-9]', '0', text[10:]) if text[10:11] in (' ', 'T') else ''}"
