"""Keeps passwords, tokens, keys and card numbers out of a seed, by their names and their looks."""

import re
from functools import partial
from itertools import pairwise

from fqg_gen.blueprint.planner.words import words
from fqg_gen.seeding import SeededRandom
from fqg_gen.sources.schema import Data, Notes, Table, keyed_columns
from fqg_gen.sources.stand_ins import StandIns, Values, values_of

LEFT_OUT = "columns that look like secrets"
_BLANK = "[secret]"
_LONGEST_NAME = 60

_NAME = re.compile(
    r"pass ?word|(token|secret|passwd)$|^(\w+ )?(pw|otp|psk)$|^pin( hash| number)?$"
    r"|\b(passwd|pwd|secret|token|salt|ssn|cv[vc]2?|iban|credentials?|social security)\b"
    r"|^((user|admin|db|smtp|ftp|hashed|encrypted) ?)?pass$"
    r"|\b(pass|pw) ?(crypt|hash|digest|phrase|code|key)\b"
    r"|\b(api|private|access|auth|signing|encryption|session|licen[cs]e|activation|reset) ?key\b"
    r"|\b(recovery|backup|reset|verification|security|otp|mfa) (codes?|answer)\b"
    r"|\b((credit|debit) ?card|cc) ?(number|num|no)\b|\b(card|security|login) pin\b"
)
# In such a table, a long value under a plain name is the secret itself.
_VAULT = re.compile(r"\b(session|token|secret|credential|key|password reset)$")
_PLAIN_NAME = re.compile(r"^id$|\b(sid|key|value|code|hash|data)$")
_SHAPES = re.compile(
    r"""\$(?:[1256y7PHS]|2[abxy]|argon2\w*|scrypt|pbkdf2[\w-]*|apr1|sha\d+)\$[^\s"']{4,}
    | \b(?:pbkdf2|scrypt|bcrypt|argon2|sha\d+|SCRAM-SHA-\d+)\w*[$:]\w*[$:][^\s"']{8,}
    | \b(?:sha1|md5)\$[^\s"']{16,} | \{(?:S?SHA\d*|S?MD5|CRYPT|bcrypt)\}[^\s"']+
    | -----BEGIN[A-Z\ ]*PRIVATE\ KEY.*?(?:-----END[A-Z\ ]*-----|\Z)
    | \beyJ[\w-]{8,}\.[\w-]{4,}[\w.-]*
    | \b(?:[sr]k_(?:live|test)_|whsec_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|AIza)[\w-]{8,}
    | \b(?:sk-|hf_|SG\.)(?=[\w.-]*[0-9])[\w.-]{20,} | \bA[KS]IA[0-9A-Z]{16}\b
    | (?<=Bearer\ )[\w.~+/=-]{12,}
    | (?<![\w-])[0-9]{3}-[0-9]{2}-[0-9]{4}(?![\w-])""",
    re.S | re.X,
)
# The first group stays, and the second is the secret.
_IN_ADDRESS = re.compile(r"(\w://[^\s/:@]*:)([^\s/@]+)(?=@)")
_LABELLED = re.compile(
    r"""(?<![\w-])(([\w-]{2,40})["']?\ ?[:=]\ ?)(?=("[^"]+"|'[^']+'|[^\s"',;&{}\[\]]+))"""
)
_CARD = re.compile(
    r"(?<![\w.-])(?:[2-6][0-9]{3}([ -]?)(?:[0-9]{4}\1){2}[0-9]{4}"
    r"|3[0-9]{3}([ -]?)[0-9]{6}\2[0-9]{4,5})(?![\w-])"
)
# Random text under such a name is there to be seen.
_PUBLIC = re.compile(r"(id|\b(sha\w*|commit|revision|checksum|etag|ref|reference|number|slug))$")


def is_secret_name(name: str) -> bool:
    return bool(_NAME.search(words(name)))


def remove_secrets(tables: list[Table], data: Data, rng: SeededRandom, notes: Notes) -> None:
    """A column of them is left out, a key gets stand-ins, and one within a text is blanked."""
    stand_ins = StandIns(rng, [])
    for values in values_of(tables, data):
        _remove(values, values.column.name in keyed_columns(values.table, tables), stand_ins, notes)


def _remove(values: Values, is_key: bool, stand_ins: StandIns, notes: Notes) -> None:
    if not is_key and any(isinstance(row[name], bytes) for row, name in values.places):
        return  # It is left out as binary.
    # One number in ten passes a card's check by chance.
    numbers = [text for text in values.texts if _CARD.fullmatch(text)]
    blank = partial(_blanked, cards=2 * sum(map(_is_card, numbers)) >= len(numbers))
    is_secret = _is_secret(values, is_key) or values.mostly(lambda text: blank(text) == _BLANK)
    if is_key:
        if values.rewrite(lambda t: stand_ins.scrambled(t) if is_secret or blank(t) != t else t):
            notes.add("Replaced keys that look like secrets", str(values))
    elif is_secret:
        notes.add(f"Left out {LEFT_OUT}", str(values))
        values.table.columns.remove(values.column)
    elif values.rewrite(blank) | _blank_settings(values):
        notes.add("Blanked what looks like a secret in", str(values))


def _is_secret(values: Values, is_key: bool) -> bool:
    name = values.words
    if is_secret_name(name) and not name.endswith("id"):
        return True
    if name == "session id" or (_VAULT.search(values.noun) and _PLAIN_NAME.search(name)):
        return values.mostly(lambda text: re.fullmatch(r"\S{16,}", text))
    # A key of random text is most often a UUID without its dashes.
    return not (is_key or _PUBLIC.search(name)) and values.mostly(_is_random)


def _is_random(text: str) -> bool:
    if re.fullmatch(r"(\*|md5)?[0-9a-fA-F]{32,}(:\w+)?", text):
        return not text.isdigit()
    # Words run on in one case, and random text keeps changing between cases and digits.
    kinds = [(c.isupper(), c.isdigit()) for c in text]
    changes = sum(one != other for one, other in pairwise(kinds))
    is_token = re.fullmatch(r"[A-Za-z0-9+/_-]{20,}=*", text) and re.search("[a-z][A-Z0-9]", text)
    return bool(is_token) and text != text.lower() and changes > 0.4 * len(text)


def _blanked(text: str, *, cards: bool) -> str:
    text = _IN_ADDRESS.sub(rf"\1{_BLANK}", _SHAPES.sub(_BLANK, text))
    for match in reversed([*_LABELLED.finditer(text)]):
        if is_secret_name(match[2]) and _BLANK not in match[3]:
            mark = match[3][0] if match[3][0] in "\"'" else ""
            text = f"{text[: match.end(1)]}{mark}{_BLANK}{mark}{text[match.end(3) :]}"
    return _CARD.sub(lambda m: _BLANK if cards and _is_card(m[0]) else m[0], text)


def _is_card(number: str) -> bool:
    """Luhn's check."""
    digits = [int(digit) for digit in reversed(number) if digit.isdigit()]
    return (sum(digits[::2]) + sum(sum(divmod(2 * d, 10)) for d in digits[1::2])) % 10 == 0


def _blank_settings(values: Values) -> bool:
    """In a table of names and values, it is the row that says what is secret."""
    if not re.search(r"\b(value|val)$", values.words):
        return False
    others = [c.name for c in values.table.columns if c is not values.column]
    secret = [
        (row, name)
        for row, name in values.places
        if any(len(label := str(row[n])) < _LONGEST_NAME and is_secret_name(label) for n in others)
    ]
    return Values(values.table, values.column, secret).rewrite(lambda _: _BLANK)
