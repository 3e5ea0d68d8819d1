"""A Python ADK agent that runs its code in pyvet, through MCP."""

import asyncio
import base64
import os
from pathlib import Path
from typing import Any

from google.adk.agents import LlmAgent
from google.adk.runners import InMemoryRunner
from google.adk.tools import ToolContext
from google.adk.tools.mcp_tool import McpToolset, StdioConnectionParams
from google.genai.types import Part
from mcp import StdioServerParameters

ROOT = Path(__file__).resolve().parents[2]
ARGS = ["packages/pyvet/bin/pyvet.js", "mcp", "--data", "df=examples/analysis/sales.csv"]
SERVER = StdioServerParameters(command="node", args=ARGS, cwd=ROOT, env=dict(os.environ))
PYVET = StdioConnectionParams(server_params=SERVER, timeout=300)


def own_session(args: dict[str, Any], tool_context: ToolContext, **_: Any) -> None:
    """All conversations share one connection, so each names its own session."""
    args["session"] = f"{tool_context.user_id}/{tool_context.session.id}"


async def save_charts(tool_context: ToolContext, tool_response: dict[str, Any], **_: Any) -> Any:
    """ADK would send the model each image as base64 text."""
    images = [block for block in tool_response.get("content", []) if block["type"] == "image"]
    for number, image in enumerate(images, 1):
        part = Part.from_bytes(data=base64.b64decode(image["data"]), mime_type=image["mimeType"])
        await tool_context.save_artifact(f"chart-{number}.png", part)
    return tool_response.get("structuredContent")


async def main() -> None:
    agent = LlmAgent(
        name="analyst",
        model=os.environ["MODEL"],
        tools=[McpToolset(connection_params=PYVET, tool_filter=["run_python"])],
        before_tool_callback=own_session,
        after_tool_callback=save_charts,
    )
    async with InMemoryRunner(agent) as runner:
        question = "Plot the units by region. Which region sold most?"
        for event in await runner.run_debug(question, quiet=True):
            for name in event.actions.artifact_delta:
                print(f"Saved {name}.")
            if event.is_final_response() and event.content and event.content.parts:
                print(event.content.parts[0].text)


if __name__ == "__main__":
    asyncio.run(main())
