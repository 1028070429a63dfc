"""Telling what a response means: a reply, a passing fault, or a reason to stop."""

import math
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any

from fqg_gen.errors import UsageError
from fqg_gen.llm.completion import Completion, describe_error
from fqg_gen.llm.endpoint import Endpoint
from fqg_gen.llm.errors import EndpointError
from fqg_gen.llm.json_text import as_object
from fqg_gen.llm.redact import redact_message
from fqg_gen.llm.workarounds import Workaround

_BAD_KEY = re.compile(r"invalid.api.key|incorrect api key|api key not valid|authentication_error")
_NO_BALANCE = re.compile(
    r"insufficient.(quota|balance|credits)|credit_balance_exhausted|(spend|usage)_limit_exceeded"
)
_BAD_FORMAT = re.compile(r"response.format|json.(schema|object|mode)|structured.output")
_BAD_MODEL = re.compile(
    r"model.{0,120}(not.found|not.exist|retired|deprecated|decommissioned|no longer)"
    r"|(invalid|unknown|unsupported|not a valid|no such).model|supported.{0,10} model names"
)
_BAD_LIMIT = re.compile(r"max_(completion_|output_)?tokens")
_BAD_EFFORT = re.compile(r"reasoning.effort|thinking")
_USE_COMPLETION_TOKENS = re.compile(r"use .?max_completion_tokens")
_USE_RESPONSES = re.compile(r"v1/responses|responses api")
_NO_TOOLS = re.compile(r"support.{0,10} (tool|function)|enable-auto-tool-choice|requires --jinja")
_TOO_LONG = re.compile(r"context.(length|size|window)")


@dataclass(frozen=True)
class Response:
    """One HTTP response. Header names are in lower case."""

    status: int
    headers: Mapping[str, str]
    completion: Completion


class PassingFault(Exception):
    """Trying again may help, after `wait` seconds if the server named a time."""

    def __init__(self, reason: str, *, wait: float | None = None, shared: bool = False) -> None:
        super().__init__(reason)
        self.wait = wait
        self.shared = shared or wait is not None


class TimedOut(PassingFault):
    """No whole reply came in time."""


class Refused(EndpointError):
    """The request was refused as it was put, and one of `workarounds` may help."""

    def __init__(self, message: str, *workarounds: Workaround) -> None:
        super().__init__(message)
        self.workarounds = workarounds


def check_response(response: Response, endpoint: Endpoint, request: dict[str, Any]) -> None:
    """Return if the response holds a reply, and otherwise raise what fits."""
    status, completion = response.status, response.completion
    if 300 <= status < 400:
        target = describe_error(response.headers.get("location", "another address").split("?")[0])
        raise UsageError(
            f"{endpoint.base_url} redirects to {redact_message(target, endpoint.api_key)}. "
            "Redirects are not followed, so pass the final address as --base-url."
        )
    if status >= 400 or completion.error:
        raise _error(response, endpoint, request)
    if problem := completion.problem:
        raise PassingFault(problem)


def _error(response: Response, endpoint: Endpoint, request: dict[str, Any]) -> Exception:
    completion, url = response.completion, endpoint.base_url
    error = completion.error or completion.fields or completion.raw.strip() or "no details"
    fields = as_object(error)
    detail = redact_message(describe_error(error), endpoint.api_key)
    clues = " ".join([detail, *(str(fields.get(x)) for x in ("type", "code", "param"))]).lower()

    status = response.status
    if status < 400 and re.fullmatch(r"[45]\d\d", str(fields.get("code"))):
        status = int(fields["code"])  # An error inside a 200 carries its own status.
    said = f"HTTP {status}: {detail}"
    refused = f"{url} refused the request ({said})."
    wait = _retry_after(response.headers)

    if status == 402 and wait is not None:
        return PassingFault(said, wait=wait)
    if status == 402 or _NO_BALANCE.search(clues):
        return UsageError(f"The account at {url} has no balance or quota left ({said}).")
    if status == 401 or _BAD_KEY.search(clues):
        if endpoint.api_key is None:
            return UsageError(f"{url} needs a key. Set {endpoint.key_source} ({said}).")
        return UsageError(f"{url} refused the key in {endpoint.key_source} ({said}).")
    if status in (408, 409, 429):
        return PassingFault(said, wait=wait, shared=status == 429)
    if _TOO_LONG.search(clues) or (status == 403 and re.search("moderation|flagged", clues)):
        return EndpointError(refused)
    if status < 500 and "tools" in request and _USE_RESPONSES.search(clues):
        return Refused(refused, Workaround.RESPONSES)
    if _USE_COMPLETION_TOKENS.search(clues):
        return Refused(refused, Workaround.COMPLETION_TOKENS)
    if "tools" in request and _NO_TOOLS.search(clues):
        return UsageError(
            f"{url} offers no tool calls with {endpoint.model}. Choose another model, or turn "
            f"them on at the server ({said})."
        )
    if status <= 501 and "response_format" in request and _BAD_FORMAT.search(clues):
        return Refused(refused, Workaround.PLAIN_SCHEMA, Workaround.JSON_MODE, Workaround.TEXT)
    if status < 500 and _BAD_MODEL.search(clues):
        return UsageError(
            f"{url} does not serve the model {endpoint.model}; it may be retired or misspelt. "
            f"Choose another --model ({said})."
        )
    if status >= 500 or status < 400:
        return PassingFault(said, wait=wait)
    if status == 403:
        return UsageError(f"{url} denied access. Check {endpoint.key_source} and --model ({said}).")
    if status in (404, 405, 410):
        return UsageError(
            f"{url} has no chat completions for {endpoint.model}. Check --model, and --base-url, "
            f"which usually ends in /v1 ({said})."
        )
    if endpoint.max_tokens and _BAD_LIMIT.search(clues):
        return UsageError(f"{url} refused --max-tokens {endpoint.max_tokens} ({said}).")
    if (effort := endpoint.reasoning_effort) and _BAD_EFFORT.search(clues):
        return UsageError(f"{url} refused --reasoning-effort {effort} ({said}).")
    if status in (400, 422):
        # Gemini, for one, says no more of a schema than that an argument is invalid.
        guesses = (Workaround.PLAIN_SCHEMA, Workaround.JSON_MODE, Workaround.NULL_CONTENT)
        return Refused(refused, *guesses)
    return EndpointError(refused)


def _retry_after(headers: Mapping[str, str]) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        if re.fullmatch(r"[0-9]+(\.[0-9]*)?", headers.get(name, "")):
            return float(headers[name]) * unit
    try:
        moment = parsedate_to_datetime(headers.get("retry-after", "")).timestamp()
    except (ValueError, OverflowError):
        return None
    return max(math.ceil(moment - time.time()), 0)
