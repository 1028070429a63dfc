"""An episode as a language model meets it: a system message, function tools and JSON results.

Evaluation, MCP, Inspect and the training data all take their wording from here, so a model is
trained on what it is tested on. What is shown comes from `Episode.view()`.
"""

import json
from collections.abc import Sequence
from typing import Any

from fqg_gen.challenge.model import SUBMIT, Challenge, ReasoningCheck, Step
from fqg_gen.env.arguments import schema_of
from fqg_gen.env.episode import as_json
from fqg_gen.env.play import Play
from fqg_gen.llm.turn import ToolCall

Message = dict[str, Any]

# Every release has had this sentence, by which `export` knows its own files.
FINISH = "Finish by calling submit."
_REMINDER = "Nobody will answer. Call a tool, or call submit if the work is done."
_DESK_REMINDER = "The requester does not see that. Call a tool, or submit if the work is done."
_REASON = {"type": "string", "description": "One sentence on why you make this call."}


class Chat:
    """One episode, and the conversation about it in OpenAI's format."""

    def __init__(self, challenge: Challenge) -> None:
        self.episode = Play(challenge)
        view = self.episode.view()
        wants_reasons = bool(challenge.criteria(ReasoningCheck))
        # An argument, since neither MCP nor TRL passes on the text around a call.
        self._reason_names: dict[str, str] = {
            tool["name"]: _unused("reasoning", tool["parameters"].get("properties", {}))
            for tool in (view["tools"] if wants_reasons else ())
        }
        handbook = view.get("handbook")
        self.rules = _rules(view["limits"], wants_reasons, handbook)
        self._reminder = _DESK_REMINDER if handbook else _REMINDER
        self._silent_turns = 0
        self.prompt: str = view["prompt"].strip()
        priced = not handbook or any(tool.cost != 1 for tool in challenge.tools)
        plain = {t.name: schema_of(t.params) for t in challenge.tools if t.input_schema is not None}
        self.functions = [
            _function(tool, self._reason_names.get(tool["name"]), priced, tool["name"] in plain)
            for tool in view["tools"]
        ]
        self.outlines: list[dict[str, Any]] = [
            f | {"parameters": plain.get(f["name"], f["parameters"])} for f in self.functions
        ]
        """The same, with a user's own schemas spelt out, for code that walks through them."""
        self.messages: list[Message] = [
            {"role": "system", "content": self.rules},
            {"role": "user", "content": self.prompt},
        ]

    @property
    def tools(self) -> list[dict[str, Any]]:
        given = ({key: value for key, value in f.items() if value} for f in self.functions)
        return [{"type": "function", "function": function} for function in given]

    @property
    def submitted(self) -> bool:
        results = (call.result for call in self.episode.calls if call.tool == SUBMIT)
        return any(result.error is None and not result.rows for result in results)

    def doubt(self) -> str | None:
        """Why the play's failure may not be the agent's, if there is cause to think so."""
        return None

    @property
    def over(self) -> bool:
        """Whether the model gets no further turn: the episode has ended, or it stopped calling."""
        return self.episode.done or self._silent_turns > 1

    def respond(self, message: Message, calls: Sequence[ToolCall]) -> list[tuple[str, bool]]:
        """Add a model's turn, and give the result of each call. One with none gets a reminder."""
        self.messages.append(message)
        self._silent_turns = 0 if calls else self._silent_turns + 1
        if self._silent_turns == 1:
            self.messages.append({"role": "user", "content": self._reminder})
        return [self._answer(call) for call in calls]

    def call(self, name: str, args: Any) -> tuple[str, bool]:
        """Make a call. Gives the result as JSON text, and whether that is an error."""
        reasoning = None
        if isinstance(args, dict) and name in self._reason_names:
            args = dict(args)
            reasoning = args.pop(self._reason_names[name], None)
        result = self.episode.call(name, args, reasoning)
        shown = as_json(result)
        if self.episode.done:
            shown["done"] = True
        return json.dumps(shown, ensure_ascii=False), result.error is not None

    def _answer(self, call: ToolCall) -> tuple[str, bool]:
        """Make a call of the last message, and add its result to the conversation."""
        text, failed = self.call(call.name, call.args)
        self.messages.append({"role": "tool", "tool_call_id": call.id, "content": text})
        return text, failed

    def make(self, name: str, args: dict[str, Any], text: str = "") -> tuple[str, bool]:
        """Add a call and its result, for a player that writes no messages itself."""
        call = ToolCall(f"call_{len(self.episode.calls)}", name, args)
        self.messages.append(
            {"role": "assistant", "content": text, "tool_calls": [call.in_message()]}
        )
        return self._answer(call)

    def take(self, step: Step) -> None:
        """Add a step of a worked play, with its reason where a model would put one."""
        if step.reasoning and step.tool in self._reason_names:
            self.make(step.tool, {self._reason_names[step.tool]: step.reasoning} | step.args)
        else:
            self.make(step.tool, dict(step.args), step.reasoning or "")


def _unused(name: str, taken: dict[str, Any]) -> str:
    return _unused(f"{name}_", taken) if name in taken else name


def _rules(limits: dict[str, Any], wants_reasons: bool, handbook: str | None) -> str:
    rules = [
        "Do the user's task with the tools, and change nothing that it does not call for.",
        "Nobody will answer questions.",
    ] * (not handbook)
    if handbook and limits["budget"] == limits["max_steps"]:
        rules.append(
            f"You have {limits['max_steps']} steps. Every call uses one, even if it fails."
        )
    else:
        rules.append(f"You have {limits['max_steps']} steps and a budget of {limits['budget']:g}.")
        rules.append("Every call uses one step and its cost, even a call that fails.")
    if not handbook:  # Its tools have pages of their own.
        rules.append(f"A result shows at most {limits['max_rows']} rows.")
    if wants_reasons:
        rules.append("Give your reasoning with each call.")
    rules.append(FINISH)
    if limits["min_steps"]:
        rules.append(f"It is accepted after {limits['min_steps']} calls that find or change a row.")
    return (f"{handbook.strip()}\n\n" if handbook else "") + " ".join(rules)


def _function(
    tool: dict[str, Any], reason_name: str | None, priced: bool, own: bool
) -> dict[str, Any]:
    if own:
        return {key: tool[key] or "" for key in ("name", "description")} | {
            "parameters": tool["parameters"]
        }
    notes = [(tool["description"] or "").strip(), f"Cost: {tool['cost']:g}." * priced]
    if tool["depends_on"]:
        notes.append(f"Needs a successful call of {' and '.join(tool['depends_on'])} first.")
    parameters = tool["parameters"]
    if reason_name:
        parameters = parameters | {"properties": parameters["properties"] | {reason_name: _REASON}}
    return {"name": tool["name"], "description": " ".join(notes).strip(), "parameters": parameters}
