"""Asking a model: endpoints, the reply cache, Batch files, and what it all cost."""

from fqg_gen.llm.batch import ImportSummary, import_replies, write_requests
from fqg_gen.llm.cache import ReplyCache
from fqg_gen.llm.endpoint import SETUP_HELP, Endpoint, endpoint_is_set, resolve_endpoint
from fqg_gen.llm.errors import CostLimit, EndpointDown, EndpointError, ReplyPending, UnusableReply
from fqg_gen.llm.model import Model
from fqg_gen.llm.providers import PROVIDERS, REASONING_EFFORTS, Provider
from fqg_gen.llm.reply import Reply
from fqg_gen.llm.usage import Tokens, Usage

__all__ = [
    "PROVIDERS",
    "REASONING_EFFORTS",
    "SETUP_HELP",
    "CostLimit",
    "Endpoint",
    "EndpointDown",
    "EndpointError",
    "ImportSummary",
    "Model",
    "Provider",
    "Reply",
    "ReplyCache",
    "ReplyPending",
    "Tokens",
    "UnusableReply",
    "Usage",
    "endpoint_is_set",
    "import_replies",
    "resolve_endpoint",
    "write_requests",
]
