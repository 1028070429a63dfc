"""A scripted OpenAI-style server on 127.0.0.1, for driving the real client.

    server.script({"a": 1}, "plain text", error(429, "slow down"))   # in order, once each
    server.respond_with(lambda request: {"echo": request.prompt})    # when the script is spent

A dict is sent as JSON in the content of a reply, a str as the content itself, a Response as is.
A GET is answered from `server.pages`, by its path.
"""

import json
import threading
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

USAGE = {"prompt_tokens": 100, "completion_tokens": 20}


@dataclass
class Request:
    path: str
    headers: dict  # Names are in lower case.
    body: dict

    @property
    def prompt(self):
        return "\n".join(message["content"] or "" for message in self.body["messages"])


@dataclass
class Response:
    body: dict | str
    status: int = 200
    headers: dict = field(default_factory=dict)
    silence: float = 0  # Seconds before the headers.
    keep_alive: float = 0  # Seconds of blank lines before the body.
    hang_up: bool = False  # Close the connection halfway through the body.


def completion(content, *, finish_reason="stop", usage=USAGE, **message):
    """A successful response. Further keywords go into the message."""
    if isinstance(content, dict):
        content = json.dumps(content)
    message = {"role": "assistant", "content": content, **message}
    choice = {"index": 0, "message": message, "finish_reason": finish_reason}
    return Response({"object": "chat.completion", "choices": [choice], "usage": usage})


def tool_calls(*calls, content=None, **keywords):
    """A response that makes each (name, arguments) call. Text arguments are sent as they are."""
    made = [
        {
            "id": f"id{number}",
            "type": "function",
            "function": {"name": name, "arguments": a if isinstance(a, str) else json.dumps(a)},
        }
        for number, (name, a) in enumerate(calls)
    ]
    return completion(content, **{"finish_reason": "tool_calls", "tool_calls": made} | keywords)


def output(*items, **fields):
    """A response of the Responses API. Further keywords go into its body."""
    usage = {
        "input_tokens": 100,
        "input_tokens_details": {"cached_tokens": 60},
        "output_tokens": 20,
    }
    body = {"object": "response", "status": "completed", "error": None, "usage": usage}
    return Response(body | {"output": list(items)} | fields)


def from_ollama(response, read=100, wrote=20):
    usage = {"prompt_tokens": read, "completion_tokens": wrote}
    return Response(response.body | {"system_fingerprint": "fp_ollama", "usage": usage})


def error(status, message, *, headers=None, **fields):
    """An error response. Further keywords, such as `code`, go into the error object."""
    return Response({"error": {"message": message, **fields}}, status, headers or {})


def batch_line(custom_id, content):
    """A line of Batch output that answers a request."""
    response = {"status_code": 200, "body": completion(content).body}
    return json.dumps({"custom_id": custom_id, "response": response, "error": None}) + "\n"


class Server:
    """Use as a context manager. `url` is the base URL and `requests` is what came in."""

    def __init__(self):
        self.requests = []
        self.pages = {}
        self._script = deque()
        self._respond = lambda request: error(400, "The test scripted no more replies")
        self._lock = threading.Lock()
        self._closing = threading.Event()
        self._http = _HTTPServer(("127.0.0.1", 0), _Handler)
        self._http.owner = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"

    def script(self, *replies):
        self._script.extend(replies)

    def respond_with(self, function):
        self._respond = function

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self._closing.set()
        self._http.shutdown()
        self._http.server_close()

    def _answer(self, request):
        with self._lock:
            self.requests.append(request)
            reply = self._script.popleft() if self._script else self._respond
        if callable(reply):
            reply = reply(request)
        return reply if isinstance(reply, Response) else completion(reply)


class _HTTPServer(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        page = self.server.owner.pages.get(self.path)
        self._write(Response(page or "Not found", 200 if page else 404), self.server.owner._closing)

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        response = self.server.owner._answer(Request(self.path, headers, body))
        with suppress(ConnectionError):  # A client that timed out has gone.
            self._write(response, self.server.owner._closing)

    def _write(self, response, closing):
        text = response.body if isinstance(response.body, str) else json.dumps(response.body)
        data, beat = text.encode(), 0.02
        blank_lines = round(response.keep_alive / beat)
        closing.wait(response.silence)
        self.send_response(response.status)
        length = str(blank_lines + len(data))
        headers = {"Content-Type": "application/json", "Content-Length": length}
        for name, value in (headers | response.headers).items():
            self.send_header(name, value)
        self.end_headers()
        for _ in range(blank_lines):
            self.wfile.write(b"\n")
            closing.wait(beat)
        self.wfile.write(data[: len(data) // 2] if response.hang_up else data)

    def log_message(self, *arguments):
        pass
