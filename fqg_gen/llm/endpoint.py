"""Which endpoint to ask, and with which key, from flags and the environment."""

import math
import os
import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from fqg_gen.errors import UsageError
from fqg_gen.llm.providers import PROVIDERS, REASONING_EFFORTS, Prices, Provider

SETUP_HELP = """\
Set up an endpoint in one of these ways:
  DeepSeek     set DEEPSEEK_API_KEY
  OpenAI       set OPENAI_API_KEY and pass --provider openai --model NAME
  OpenRouter   set OPENROUTER_API_KEY and pass --provider openrouter --model NAME
  Ollama       pass --provider ollama --model NAME
  any other    pass --base-url URL --model NAME, with its key, if any, in FQG_GEN_API_KEY"""

# DeepSeek may queue a request for ten minutes before it starts on it.
_DEFAULT_TIMEOUT = 900.0
_LONGEST_TIMEOUT = 86_400.0


@dataclass(frozen=True)
class Endpoint:
    """A model at an address, with the settings for each request to it."""

    dialect: Provider = field(repr=False)
    base_url: str
    model: str
    api_key: str | None = field(repr=False)
    key_source: str
    reasoning_effort: str | None
    max_tokens: int | None
    timeout: float
    prices: Prices | None

    @property
    def provider(self) -> str:
        """A name in PROVIDERS, or "custom"."""
        return self.dialect.name

    @property
    def is_providers_own(self) -> bool:
        """Whether this is the provider itself, not another host that speaks its dialect."""
        return _owner(self.base_url) is not None

    @property
    def is_openai(self) -> bool:
        return self.provider == "openai" and self.is_providers_own

    @property
    def lacks_key(self) -> bool:
        return self.is_providers_own and bool(self.dialect.key_variable) and not self.api_key


def endpoint_is_set(
    *,
    provider: str | None = None,
    model: str | None = None,
    base_url: str | None = None,
    api_key: str | None = None,
) -> bool:
    """Whether the user chose an endpoint. OPENAI_API_KEY is often set for other programs."""
    variables = ("FQG_GEN_PROVIDER", "FQG_GEN_MODEL", "FQG_GEN_BASE_URL", "DEEPSEEK_API_KEY")
    return any((provider, model, base_url, api_key, *map(_variable, variables)))


def resolve_endpoint(
    *,
    provider: str | None = None,
    model: str | None = None,
    base_url: str | None = None,
    api_key: str | None = None,
    reasoning_effort: str | None = None,
    max_tokens: int | None = None,
    timeout: float | None = None,
    key_variable: str | None = None,
) -> Endpoint:
    """Combine arguments with the environment. A missing key is no error until a request is sent.

    One with a `key_variable` is a second endpoint, and takes no dialect or key from the main one.
    """
    if key_variable is None:
        provider, base_url, model = _with_environment(provider, base_url, model)
    dialect, url = _locate(provider, base_url)
    _check_limits(reasoning_effort, max_tokens, timeout)

    model = model or dialect.default_model
    if not model:
        raise UsageError(f"No model is named for {url}. Pass --model NAME or set FQG_GEN_MODEL.")
    if model in dialect.retired_models and _owner(url):
        raise UsageError(f"The model {model} is retired. Use --model {dialect.default_model}.")

    variable = key_variable or "FQG_GEN_API_KEY"
    key, key_source = _find_key(api_key, url, variable, url_was_given=bool(base_url))
    if key and not re.fullmatch(r"[!-~]+", key):
        raise UsageError(f"The key in {key_source} holds a space or a character that no key has.")
    return Endpoint(
        dialect=dialect,
        base_url=url,
        model=model,
        api_key=key,
        key_source=key_source,
        reasoning_effort=reasoning_effort,
        max_tokens=max_tokens,
        timeout=timeout or _DEFAULT_TIMEOUT,
        prices=_given_prices() or dialect.prices.get(model),
    )


def _variable(name: str) -> str | None:
    return os.environ.get(name, "").strip() or None


def _with_environment(
    provider: str | None, base_url: str | None, model: str | None
) -> tuple[str | None, str | None, str | None]:
    set_provider, set_url = _variable("FQG_GEN_PROVIDER"), _variable("FQG_GEN_BASE_URL")
    if provider and provider != set_provider and (set_provider or set_url):
        # The environment describes another endpoint, so its URL and model are not for this one.
        return provider, base_url, model
    return provider or set_provider, base_url or set_url, model or _variable("FQG_GEN_MODEL")


def _locate(provider: str | None, base_url: str | None) -> tuple[Provider, str]:
    """The dialect to speak, and the URL in one spelling, as it is part of the cache key."""
    if provider and provider not in PROVIDERS:
        raise UsageError(
            f"Unknown provider {provider!r}. Choose from {', '.join(PROVIDERS)}, "
            "or pass --base-url."
        )
    if not base_url:
        dialect = PROVIDERS[provider or "deepseek"]
        return dialect, dialect.base_url
    url = _checked_url(base_url)
    if owner := _owner(url):
        return owner, owner.base_url if urlsplit(url).path in ("", "/v1") else url
    return PROVIDERS[provider] if provider else Provider("custom", url), url


def _checked_url(text: str) -> str:
    # These messages never repeat the URL, since a wrong one may hold a secret.
    url = text.strip()
    if re.search(r"[?#]|//[^/]*@", url):
        raise UsageError(
            "The base URL must hold no user name, password, query or fragment. "
            "Put the key in FQG_GEN_API_KEY."
        )
    try:
        scheme, host, _ = _origin(url)
        valid = scheme in ("http", "https") and host.encode("idna") and re.fullmatch("[!-~]+", url)
    except ValueError:
        valid = False
    if not valid:
        raise UsageError("The base URL is not valid. It should look like http://localhost:8000/v1.")
    return url.rstrip("/").removesuffix("/chat/completions")


def _origin(url: str) -> tuple[str, str, int]:
    parts = urlsplit(url)
    host = "127.0.0.1" if parts.hostname == "localhost" else parts.hostname or ""
    return parts.scheme, host, parts.port or (443 if parts.scheme == "https" else 80)


def _owner(url: str) -> Provider | None:
    return next((p for p in PROVIDERS.values() if _origin(p.base_url) == _origin(url)), None)


def _find_key(
    given: str | None, url: str, variable: str, *, url_was_given: bool
) -> tuple[str | None, str]:
    """The key that belongs to this URL, and where it is, or should be, found."""
    if given:
        return given.strip(), "the api_key argument"
    owner = _owner(url)
    names = [owner.key_variable] if owner and owner.key_variable else []
    if url_was_given:
        names.append(variable)
    for name in names:
        if key := _variable(name):
            return key, name
    return None, names[0] if names else variable


def _check_limits(effort: str | None, max_tokens: int | None, timeout: float | None) -> None:
    if effort is not None and effort not in REASONING_EFFORTS:
        raise UsageError(f"--reasoning-effort must be one of {', '.join(REASONING_EFFORTS)}.")
    if max_tokens is not None and max_tokens < 1:
        raise UsageError("--max-tokens must be at least 1.")
    if timeout is not None and not 0 < timeout <= _LONGEST_TIMEOUT:
        raise UsageError(f"--timeout must be above 0 and at most {_LONGEST_TIMEOUT:.0f} seconds.")


def _given_prices() -> Prices | None:
    text = _variable("FQG_GEN_PRICES")
    if text is None:
        return None
    try:
        numbers = [float(part) for part in text.split(",")]
    except ValueError:
        numbers = []
    if len(numbers) != 3 or not all(0 <= number < math.inf for number in numbers):
        raise UsageError(
            'FQG_GEN_PRICES must be "input,cached,output" in USD per million tokens, '
            'such as "0.30,0.006,1.20".'
        )
    return Prices(*numbers)
