"""What a person would ask to have done with a table, as far as its names show.

A field is changed only if its name is listed here, so an unknown name gives no such task.
"""

import re

from fqg_gen.blueprint.planner.fields import Field
from fqg_gen.blueprint.planner.tools import movable
from fqg_gen.blueprint.planner.words import BIRTH, PERSON, TERM, WORKER
from fqg_gen.blueprint.planner.world import Entity, Link

_PARTY = rf"{PERSON}|account|company|organi[sz]ation|supplier|vendor|club"
_GROUP = (
    "team|department|branch|depot|store|shop|office|warehouse|room|project|queue|category|plan"
    "|shipper|carrier|supplier"
)
# What has happened is corrected at most, and nobody knows such a row by its number.
_RECORD = r"log|history|audit|event|entry|result|comment|message|note|reading|movement"
_PART = r"line|item|detail|prescription"
_SETTLED = r"payment|transaction|transfer|refund|receipt|sale"
_STATUS = r"status|state|stage|priority|tier|severity|phase|condition|plan|role"
_FLAG = (
    r"\b(active|enabled|disabled|archived|blocked|approved|verified|published|discontinued|paid"
    r'|done|completed|newsletter|subscribed)" flag'
)
_PLANNED = (
    r"\b(due|deadline|expir\w+|renew\w*|until|ends?|required|scheduled|planned|delivery"
    r"|appointment|visit|exam|check ?(in|out)|departure|arrival)\b"
)
_PRICE = r"price|rate|fee|cost|rent|salary|wage|budget|limit|stock"
_MONEY = r"price|fee|cost|total|amount|fine|balance|charge|deposit|budget|revenue"
_NO_SUM = r"\b(unit|rate|limit|weight|points|score|rating|average|height|length|percent\w*)\b"
_CONTACT = r"e ?mail( address)?|phone( number)?"
_OPENING = r"new|open|pending|draft|booked|scheduled|placed|requested|active|waiting"


def _ends(pattern: str, words: str) -> bool:
    return bool(re.search(rf"\b({pattern})$", words))


def is_term(entity: Entity) -> bool:
    """Such as a country or a genre, which describes other rows and owns none."""
    return _ends(f"{TERM}|address", entity.noun)


def is_party(entity: Entity) -> bool:
    is_person = any(_ends("(full|last) ?name", f.words) for f in entity.fields)
    return is_person or _ends(_PARTY, entity.noun)


def is_listed(entity: Entity) -> bool:
    """Whether it goes by a name, as people and products do."""
    return is_party(entity) or any(_ends("name|title", f.words) for f in entity.having("label"))


def is_nameable(entity: Entity) -> bool:
    """People quote the number of an order, but not that of its third line."""
    has_label = entity.handles != [entity.key] or entity.key[0].type == "string"
    is_document = entity.having("date", "state") and not _ends(f"{_RECORD}|{_PART}", entity.noun)
    return bool(entity.handles) and (has_label or bool(is_document and not is_listed(entity)))


def timeline(entity: Entity) -> list[Field]:
    """The dates by which one speaks of the latest or the first."""
    dates = [f for f in entity.having("date") if not re.search(BIRTH, f.words)]
    return [] if is_listed(entity) else dates


def statuses(entity: Entity) -> list[Field]:
    """The states that change, unlike a gender or a type."""
    states = [] if _is_past(entity) else entity.having("state")
    return [f for f in states if _ends(_STATUS, f.words) or re.search(_FLAG, f.words)]


def planned_days(entity: Entity) -> list[Field]:
    days = [] if _is_past(entity) else entity.having("date")
    return [f for f in days if f.is_day and re.search(_PLANNED, f.words)]


def raisable(entity: Entity) -> list[Field]:
    """What something costs from now on, or how many are wanted. Never what was charged."""
    wanted = _PRICE if is_listed(entity) else "quantity|qty"
    return [f for f in entity.having("amount") if _ends(wanted, f.words) and not _is_past(entity)]


def is_summable(field: Field) -> bool:
    return not re.search(_NO_SUM, field.words)


def is_money(field: Field) -> bool:
    return _ends(_MONEY, field.words)


def is_contact(field: Field) -> bool:
    return _ends(_CONTACT, field.words)


def is_half_a_name(field: Field) -> bool:
    return _ends("(first|given|fore|middle) ?name", field.words)


def owners(entity: Entity) -> list[Link]:
    """The links by which one speaks of "its" rows: a customer's orders, but no genre's tracks."""
    return [link for link in entity.parents if link.parent.rows and not is_term(link.parent)]


def holders(entity: Entity) -> list[Link]:
    """Those by which one comes to act on them: a reader's loans, rather than a book's."""
    links = owners(entity)
    if not any(is_party(link.parent) and not is_to_worker(link) for link in links):
        return links
    return [link for link in links if is_party(link.parent) or not is_listed(link.parent)]


def assignments(entity: Entity) -> list[Link]:
    """Who looks after a row, and where it is put. Whose it is does not change."""
    if _is_past(entity) or is_term(entity) or _ends(_PART, entity.noun):
        return []
    return [link for link in movable(entity) if is_to_worker(link) or _ends(_GROUP, link.role)]


def is_to_worker(link: Link) -> bool:
    is_duty = _ends(f"{WORKER}|reports to|assigned to", link.role)
    return is_duty and is_party(link.parent)


def can_be_added(entity: Entity) -> bool:
    return not is_term(entity) and not _ends("log|history|audit|event", entity.noun)


def opening_values(field: Field) -> list[object]:
    """Nobody books a visit as cancelled."""
    if not _ends("status|state|stage", field.words):
        return list(field.values)
    return [value for value in field.values if re.fullmatch(_OPENING, str(value).lower())]


def _is_past(entity: Entity) -> bool:
    return _ends(f"{_RECORD}|{_SETTLED}", entity.noun)
