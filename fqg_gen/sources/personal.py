"""Tells which columns hold personal data, from their names and their values."""

import re
from typing import Literal

from fqg_gen.blueprint.planner.words import BIRTH, PERSON, words
from fqg_gen.sources.stand_ins import Values
from fqg_gen.sources.values import ISO_DAY

Sort = Literal[
    "email", "phone", "street", "birth", "first name", "last name", "name", "login", "ip", "code"
]

EMAIL = re.compile(r"(?<![\w.+'-])\w[\w.+'-]*@[\w-]+(?:\.[\w-]+)*\.[^\W\d_]{2,}")
PHONE = re.compile(
    r"(?<![\w+-])(?:\+[0-9][0-9 ().-]{6,18}[0-9]"
    r"|(?:\([0-9]{3}\) ?|[0-9]{3}[-.])[0-9]{3}[-.][0-9]{4}"
    r"|0[0-9]{2,4} [0-9]{3,4} ?[0-9]{3,4})(?![\w-])"
)
STREET = re.compile(
    r"\b[0-9]{1,5}[A-Za-z]? (?:[A-Z][\w.']* ){1,3}"
    r"(?:St|Street|Rd|Road|Ave|Avenue|Lane|Ln|Drive|Dr|Way|Blvd|Boulevard|Court|Place|Close)\b"
)
_BY_LOOKS: dict[Sort, re.Pattern[str]] = {"email": EMAIL, "phone": PHONE, "street": STREET}
# The first that fits a column's words is taken.
_BY_NAME: dict[Sort, str] = {
    "email": r"\be ?mail( ?address)? ?[0-9]?$",
    "phone": r"(phone|\b(fax|mobile|tel|msisdn))( ?(number|num|no|home|work))? ?[0-9]?$",
    "ip": r"\bip( ?addr\w*)?$",
    "code": r"(post(al)? ?code|\bzip( ?code)?|\bmac address)$"
    r"|\b(passport|national|tax|driv\w+ licen[cs]e)( (id|number|no))$|^passport$",
    "street": r"(address|\baddr|street)( ?(line|name))? ?[0-9]?$",
    "birth": BIRTH,
    "first name": r"\b(first|given|fore|middle|nick|preferred|f) ?names?$",
    "last name": r"\b(last|family|sur|maiden|l) ?name$",
    "login": r"\b(user ?name|login( name)?|screen name)$",
    "name": rf"\b({PERSON}|ship|shipping|billing) ?(full )?name$|\b({PERSON})$|ed by$",
}
_NO_PEOPLE = r"(company|organi[sz]ation|supplier|vendor|store|shop|branch|office|team|pet|animal)$"
_OWN_NAME = re.compile(r"((full|display|real|legal) ?)?name")


def personal_sort(values: Values) -> Sort | None:
    # The labels of an enum are part of the schema, and a flag such as `has_phone` tells nothing.
    if values.column.choices or not values.mostly(lambda t: len(t.encode()) > 1):
        return None
    sort = next((s for s, pattern in _BY_NAME.items() if re.search(pattern, values.words)), None)
    for seen, pattern in _BY_LOOKS.items():
        if sort not in ("ip", "code") and values.mostly(pattern.fullmatch):
            return seen
    if sort == "birth":
        return sort if values.mostly(lambda text: re.search("[0-9].{4}", text)) else None
    if values.column.kind == "boolean" or values.mostly(ISO_DAY.match):
        return None
    if sort in ("phone", "ip", "code"):
        return sort if values.mostly(lambda text: re.search(r"[0-9]", text)) else None
    if not values.mostly(lambda text: re.search(r"[^\W\d_]", text)):
        return None
    has_digits = values.mostly(lambda text: re.search("[0-9]", text))
    if sort == "name":  # A column such as `customer` may as well hold a code.
        return None if has_digits else sort
    if not sort and _OWN_NAME.fullmatch(values.words) and _is_people(values):
        return "login" if has_digits else "name"
    return sort or ("name" if _look_like_names(values) else None)


def mentions_someone(text: str) -> bool:
    return any(pattern.search(text) for pattern in _BY_LOOKS.values())


def _is_people(values: Values) -> bool:
    if re.search(rf"\b({PERSON}|profile)$", values.noun):
        return True
    columns = [words(column.name) for column in values.table.columns]
    has_details = any(re.search(rf"^(full ?name|e ?mail)|{BIRTH}", name) for name in columns)
    return has_details and not re.search(_NO_PEOPLE, values.noun)


def _look_like_names(values: Values) -> bool:
    if not values.mostly(lambda text: text.istitle() and 1 <= text.count(" ") <= 2):
        return False
    from faker.providers.person.en_US import Provider  # Faker is slow to import.

    return values.mostly(lambda text: text.split()[0] in Provider.first_names)
