"""Turns the names of tables and columns into English words and into names for tools."""

import re
import unicodedata

# Parts of patterns, for the words of a name.
WORKER = (
    "employee|staff|staff member|agent|assignee|rep|manager|supervisor|mentor|tutor|teacher"
    "|instructor|advis[eo]r|coach|doctor|physician|nurse|vet|driver|courier|mechanic|technician"
    "|engineer|reviewer|salesperson|chair"
)
PERSON = (
    f"{WORKER}|person|customer|client|user|member|patient|student|pupil|owner|guest|contact|buyer"
    "|seller|tenant|landlord|author|actor|reader|subscriber|passenger|player|applicant|candidate"
    "|attendee|donor|volunteer|guardian|spouse|recipient|sender|requester|payee|(card)?holder"
)
TERM = (
    "city|country|state|province|region|district|territory|genre|type|kind|species|breed|language"
    "|currency|status|tag|colou?r"
)
BIRTH = r"birth ?(date|day|$)|\b(dob|born)\b"


def words(name: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", name)
    return " ".join(re.findall(r"[^\W_]+", spaced)).lower() or "value"


def identifier(text: str, fallback: str = "") -> str:
    """A name for a tool or a parameter, which must be ASCII."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return "_".join(re.findall(r"[a-z0-9]+", plain)).lstrip("0123456789_")[:40] or fallback
