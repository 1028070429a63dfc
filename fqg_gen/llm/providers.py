"""The known providers, and how their dialects of the Chat Completions protocol differ."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

REASONING_EFFORTS = ("none", "minimal", "low", "medium", "high", "xhigh", "max")


class Prices(NamedTuple):
    """USD per million tokens."""

    input: float
    cached: float
    output: float


@dataclass(frozen=True)
class Provider:
    """Where a provider is, and what it takes. The defaults suit most compatible servers."""

    name: str
    base_url: str
    key_variable: str | None = None
    default_model: str | None = None
    takes_schemas: bool = True
    token_limit_field: str = "max_tokens"
    reports_cost: bool = False
    prices: Mapping[str, Prices] = field(default_factory=dict, repr=False, compare=False)
    retired_models: tuple[str, ...] = ()


_KNOWN = (
    Provider(
        "deepseek",
        "https://api.deepseek.com",
        key_variable="DEEPSEEK_API_KEY",
        default_model="deepseek-flash",
        takes_schemas=False,
        # Peak-hour prices, so that a cost limit errs on the safe side.
        prices={
            "deepseek-flash": Prices(0.30, 0.006, 1.20),
            "deepseek-v4-pro": Prices(1.32, 0.044, 3.96),
        },
        retired_models=("deepseek-chat", "deepseek-reasoner"),
    ),
    Provider(
        "openai",
        "https://api.openai.com/v1",
        key_variable="OPENAI_API_KEY",
        token_limit_field="max_completion_tokens",
    ),
    Provider(
        "openrouter",
        "https://openrouter.ai/api/v1",
        key_variable="OPENROUTER_API_KEY",
        reports_cost=True,
    ),
    Provider("ollama", "http://127.0.0.1:11434/v1"),
)

PROVIDERS: Mapping[str, Provider] = {provider.name: provider for provider in _KNOWN}
