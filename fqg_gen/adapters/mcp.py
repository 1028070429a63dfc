"""One episode as an MCP server."""

import asyncio
from collections.abc import Callable
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fqg_gen.challenge.model import Challenge
from fqg_gen.extras import needs_extra
from fqg_gen.rollout.chat import Chat
from fqg_gen.rollout.person import verdict
from fqg_gen.rollout.trial import Trial, prepare_transcripts

with needs_extra("mcp"):
    from mcp import MCPError, types
    from mcp.server import Server
    from mcp.server.stdio import stdio_server

_GRADE_KEY = "fqg-gen/grade"
_PROMPT = types.Prompt(name="task", description="The task to do with this server's tools.")


def serve(challenge: Challenge, out: Path | None, notify: Callable[[str], None]) -> None:
    """Serve over stdio until the client leaves. An unfinished play is graded as it stands."""
    chat = Chat(challenge)
    if out:
        prepare_transcripts(out)

    def finish() -> None:
        if out:
            with out.open("ab", buffering=0) as file:  # One write, as servers may share the file.
                file.write(Trial.of(chat, []).to_line().encode())
        notify(verdict(chat.episode, chat.episode.grade()))

    async def run() -> None:
        server = build_server(chat, finish)
        async with stdio_server() as (reading, writing):
            await server.run(reading, writing, server.create_initialization_options())

    try:
        asyncio.run(run())
    finally:
        # A client that only listed the tools has not played.
        if chat.episode.calls and not chat.episode.done:
            finish()


def build_server(chat: Chat, finish: Callable[[], None]) -> Server[Any]:
    """`finish` is called as the episode ends, since a client may kill its server right after."""
    task = f"{chat.rules}\n\n{chat.prompt}"

    async def list_tools(context: Any, params: Any) -> types.ListToolsResult:
        return types.ListToolsResult(
            tools=[
                types.Tool(
                    name=f["name"], description=f["description"], input_schema=f["parameters"]
                )
                for f in chat.functions
            ]
        )

    async def call_tool(context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        was_over = chat.episode.done
        text, failed = chat.make(params.name, params.arguments or {})
        result = types.CallToolResult(content=[types.TextContent(text=text)], is_error=failed)
        if chat.episode.done and not was_over:
            finish()
            # Metadata is for the client's code. The model is shown only the content.
            result.meta = {_GRADE_KEY: asdict(chat.episode.grade())}
        return result

    async def list_prompts(context: Any, params: Any) -> types.ListPromptsResult:
        return types.ListPromptsResult(prompts=[_PROMPT])

    async def get_prompt(
        context: Any, params: types.GetPromptRequestParams
    ) -> types.GetPromptResult:
        if params.name != _PROMPT.name:
            raise MCPError(types.INVALID_PARAMS, f"The only prompt is {_PROMPT.name}.")
        message = types.PromptMessage(role="user", content=types.TextContent(text=task))
        return types.GetPromptResult(messages=[message])

    return Server(
        "fqg-gen",
        version=version("fqg-gen"),
        instructions=task,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        on_list_prompts=list_prompts,
        on_get_prompt=get_prompt,
    )
