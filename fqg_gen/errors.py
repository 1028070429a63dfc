"""The failures that fqg-gen expects. Any other exception is a bug."""


class FQGError(Exception):
    """A job could not be done. The message names the cause and is fit to show a user."""


class UsageError(FQGError):
    """Arguments or settings are wrong, so trying again unchanged cannot help."""
