"""One HTTP exchange through the `openai` package. Slow to import, so imported on first use."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import httpx2
import openai

from fqg_gen.errors import UsageError
from fqg_gen.llm.completion import Completion, describe_error, load_object
from fqg_gen.llm.endpoint import Endpoint
from fqg_gen.llm.faults import PassingFault, Response, TimedOut
from fqg_gen.llm.redact import redact_message, redact_reply
from fqg_gen.llm.responses import RESPONSES_PATH, path_of

_CONNECT_TIMEOUT = 10.0


class _IsolatedClient(openai.OpenAI):
    """A client that sends none of the headers that the SDK takes from OPENAI_* variables."""

    @property
    def default_headers(self) -> dict[str, str | openai.Omit]:
        json = "application/json"
        return {"Accept": json, "Content-Type": json, "User-Agent": self.user_agent}


class Transport:
    """A pool of connections to one endpoint, shared by all threads."""

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._key_header = (
            {"Authorization": f"Bearer {endpoint.api_key}"} if endpoint.api_key else {}
        )
        self._http = _http_client(endpoint.base_url)
        self._client = (openai.OpenAI if endpoint.is_openai else _IsolatedClient)(
            # Without a key the SDK would take OPENAI_API_KEY. The stand-in is never sent.
            api_key=endpoint.api_key or "none",
            base_url=endpoint.base_url,
            max_retries=0,
            timeout=httpx2.Timeout(endpoint.timeout, connect=_CONNECT_TIMEOUT),
            http_client=self._http,
        )

    def post(self, body: dict[str, Any]) -> Response:
        """Send a request once. Whatever the server says, the key is not in what is returned."""
        try:
            return self._exchange(body)
        except openai.APIStatusError as error:
            return self._response(error.response, error.response.content)
        except (openai.APIConnectionError, httpx2.RequestError) as error:
            # The SDK wraps failures up to the headers, but not those in the body.
            cause = error.__cause__ if isinstance(error, openai.APIError) else error
            if isinstance(cause, httpx2.ReadTimeout):
                raise self._timed_out() from None
            reason = describe_error(redact_message(str(cause or error), self._endpoint.api_key))
            raise PassingFault(f"the connection failed: {reason}") from None

    def get(self, url: str) -> dict[str, Any]:
        """The JSON object at another path of the endpoint's host. Empty if there is none."""
        try:
            response = self._http.get(url, headers=self._key_header, timeout=_CONNECT_TIMEOUT)
        except httpx2.RequestError:
            return {}
        return load_object(response.content)

    def _exchange(self, body: dict[str, Any]) -> Response:
        deadline = time.monotonic() + self._endpoint.timeout
        create: Callable[..., Any]
        if path_of(body) == RESPONSES_PATH:
            create = self._client.responses.with_streaming_response.create
        else:
            chat = self._client.chat.completions.with_streaming_response
            create = partial(chat.create, messages=body["messages"])
        headers = {"Authorization": openai.omit} | self._key_header
        with create(model=body["model"], extra_body=body, extra_headers=headers) as response:
            content = bytearray()
            for chunk in response.iter_bytes():
                content += chunk
                # The SDK's timeout limits each read, so keep-alive lines would defeat it.
                if time.monotonic() > deadline:
                    late = self._response(response.http_response, bytes(content))
                    if late.completion.fields:
                        return late  # It is whole, and paid for.
                    raise self._timed_out()
            return self._response(response.http_response, bytes(content))

    def _response(self, response: httpx2.Response, content: bytes) -> Response:
        key = self._endpoint.api_key
        text = redact_reply(content.decode("utf-8-sig", errors="replace"), key)
        headers = {name: redact_reply(value, key) for name, value in response.headers.items()}
        return Response(response.status_code, headers, Completion.parse(text))

    def _timed_out(self) -> TimedOut:
        return TimedOut(f"timed out after {self._endpoint.timeout:g} s (--timeout)")


def _http_client(base_url: str) -> httpx2.Client:
    # A proxy cannot reach this machine's servers, and would see a key sent over plain HTTP.
    url = urlsplit(base_url)
    is_local = url.scheme == "http" and url.hostname in ("localhost", "127.0.0.1", "::1")
    try:
        return openai.DefaultHttpx2Client(follow_redirects=False, trust_env=not is_local)
    except (ImportError, OSError, ValueError, httpx2.InvalidURL) as error:
        # The cause is not quoted, as a proxy's URL may hold a password.
        raise UsageError(
            f"The proxy or certificate settings cannot be used ({type(error).__name__}). "
            "Check HTTPS_PROXY, ALL_PROXY and SSL_CERT_FILE."
        ) from None
