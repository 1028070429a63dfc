"""The ways in which asking a model fails, other than wrong settings."""

from fqg_gen.errors import FQGError


class EndpointError(FQGError):
    """The endpoint gave no reply to this request, and retrying has ended or cannot help."""


class EndpointDown(EndpointError):
    """The fault lies with the endpoint and not with this request, so others may meet it too."""


class CostLimit(FQGError):
    """A request was not sent, because the run has spent what it may."""


class ReplyPending(FQGError):
    """The reply is not in the cache, and the request waits for a Batch file."""


class UnusableReply(FQGError):
    """A reply holds no JSON object. The message is fit to send back to the model."""
