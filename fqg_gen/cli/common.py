"""Options and output that several commands share."""

from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from fqg_gen.english import counted, listed
from fqg_gen.errors import UsageError

if TYPE_CHECKING:
    from fqg_gen.llm import Model
    from fqg_gen.pack.loading import Pack
    from fqg_gen.pipeline.runner import Authoring

F = TypeVar("F", bound=Callable[..., Any])

WAITING = 3
FOLDER = click.Path(file_okay=False, path_type=Path)
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

cache_option = click.option(
    "--cache",
    type=FOLDER,
    default=".fqg-gen",
    show_default=True,
    help="Where replies and rejected drafts are kept.",
)
unchecked_option = click.option(
    "--unchecked", is_flag=True, help="Do not run the gates on files that no pack's build verified."
)
prompts_option = click.option(
    "--prompts",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of templates that override the built-in ones.",
)
requests_option = click.option(
    "--requests",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Send nothing: write unanswered requests to this Batch file, and exit 3.",
)
_ENDPOINT_OPTIONS = [
    click.option("--provider", help="deepseek (the default), openai, openrouter or ollama."),
    click.option("--model", help="The model's name at the endpoint."),
    click.option("--base-url", help="Any OpenAI-compatible endpoint. Key: FQG_GEN_API_KEY."),
    click.option("--reasoning-effort", help="none, minimal, low, medium, high, xhigh or max."),
    click.option("--max-tokens", type=click.IntRange(1), help="The cap on one reply."),
    click.option(
        "--timeout", type=click.FloatRange(0, min_open=True), help="Seconds to wait for one reply."
    ),
]
_MODEL_OPTIONS = [
    *_ENDPOINT_OPTIONS,
    click.option("--max-cost", type=click.FloatRange(0), help="Stop at this many US dollars."),
    cache_option,
]
_AUTHOR_OPTIONS = [
    click.option(
        "--concurrency",
        type=click.IntRange(1, 1000),
        default=8,
        show_default=True,
        help="The most requests in flight.",
    ),
    prompts_option,
    click.option(
        "--repairs",
        type=click.IntRange(0),
        default=2,
        show_default=True,
        help="How often a rejected draft is sent back.",
    ),
    requests_option,
]
_CUSTOMER_OPTIONS = [
    click.option(
        "--customer", metavar="MODEL", help="For casework: talk with this model as the requester."
    ),
    click.option(
        "--customer-base-url",
        help="The customer's endpoint, if it is another. Key: FQG_GEN_CUSTOMER_API_KEY.",
    ),
]
ENDPOINT_FLAGS = ("provider", "model", "base_url")


def _together(options: list[Any]) -> Callable[[F], F]:
    return lambda command: reduce(lambda done, option: option(done), reversed(options), command)


endpoint_options = _together(_ENDPOINT_OPTIONS)
model_options = _together(_MODEL_OPTIONS)
author_options = _together(_AUTHOR_OPTIONS)
customer_options = _together(_CUSTOMER_OPTIONS)


def make_model(options: dict[str, Any], *, send: bool = True) -> "Model":
    """The model that `model_options` describe."""
    from fqg_gen.llm import Model, ReplyCache, resolve_endpoint

    names = (*ENDPOINT_FLAGS, "reasoning_effort", "max_tokens", "timeout")
    endpoint = resolve_endpoint(**{name: options[name] for name in names})
    cache = ReplyCache(options["cache"])
    return Model(endpoint, cache, max_cost=options["max_cost"], send=send, notify=say)


def second_model(
    role: str, options: dict[str, Any], first: "Model | None", *, send: bool = True
) -> "Model":
    """The model that the flag `--ROLE` names. It is at the main endpoint, unless it has its own."""
    from fqg_gen.llm import Model, ReplyCache, resolve_endpoint

    names = ("provider", "base_url", "reasoning_effort", "max_tokens", "timeout")
    given = {name: options[name] for name in names}
    if url := options[f"{role}_base_url"]:
        given |= {
            "provider": None,
            "base_url": url,
            "key_variable": f"FQG_GEN_{role.upper()}_API_KEY",
        }
    endpoint, cache = resolve_endpoint(model=options[role], **given), ReplyCache(options["cache"])
    model = Model(endpoint, cache, max_cost=options["max_cost"], send=send, notify=say)
    if first:
        model.share_cost_limit(first)
    return model


def make_customer(options: dict[str, Any], agent: "Model | None") -> "Model | None":
    """The model that `customer_options` describe, if any."""
    if options["customer"]:
        return second_model("customer", options, agent, send=not options.get("requests"))
    if options["customer_base_url"]:
        raise UsageError("--customer-base-url needs --customer.")
    return None


def authoring(options: dict[str, Any]) -> "Callable[[], Authoring] | None":
    """Makes what `author_options` describe. None if there is neither endpoint nor Batch file."""
    from fqg_gen.llm import endpoint_is_set
    from fqg_gen.pipeline.runner import Authoring

    send = options["requests"] is None
    if send and not endpoint_is_set(**{key: options[key] for key in ENDPOINT_FLAGS}):
        return None
    names = ("concurrency", "repairs", "max_failures", "prompts", "cache")
    given = {name: options[name] for name in names if name in options}
    return lambda: Authoring(make_model(options, send=send), **given)


def wait_for_replies(model: "Model", requests: Path, *others: "Model") -> None:
    from fqg_gen.llm import write_requests

    pending = {key: body for each in (model, *others) for key, body in each.pending.items()}
    files = [str(file) for file in write_requests(requests, pending)]
    say(
        f"Wrote {counted(len(pending), 'request')} to {listed(files)}. "
        f"Have {'each' if files[1:] else 'the'} file answered, load the output "
        "with `fqg-gen replies import FILE`, and run this command again."
    )
    raise click.exceptions.Exit(WAITING)


def warn_of_rejected(pack: "Pack", unchecked: bool) -> "Pack":
    """Say which challenges `check` rejects. They stay, since they may be made so on purpose."""
    from fqg_gen.review.terminal import finding_lines
    from fqg_gen.review.verdicts import rejected_in

    if rejected := [] if unchecked else rejected_in(pack):
        for path, _, verdict in rejected[:10]:
            say(finding_lines(str(path), verdict)[0])
        say(
            f"Warning: `fqg-gen check` rejects {counted(len(rejected), 'challenge')} of "
            f"{len(pack):,}, whose rewards may be wrong. Mend or remove what it rejects."
        )
    return pack


def say(message: str) -> None:
    """Progress and warnings, which go to standard error."""
    from fqg_gen.review.terminal import harmless

    click.echo(harmless(message), err=True)
