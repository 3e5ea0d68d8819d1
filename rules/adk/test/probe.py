"""What the installed google-adk does with tools. JSON cases on stdin, outcomes on stdout.

A case is a module that defines `tool`, and the arguments that a model would send it. The tool
returns whether they arrived as its signature promises.
"""

import asyncio
import inspect
import json
import logging
import os
import sys
import types
import warnings
from collections.abc import AsyncGenerator
from typing import Any

from google.adk import __version__
from google.adk.agents import Agent
from google.adk.models import BaseLlm, LlmRequest, LlmResponse
from google.adk.runners import InMemoryRunner
from google.adk.tools import FunctionTool
from google.genai.types import Content, Part


class CallOnce(BaseLlm):
    """A model that calls the tool, and then stops."""

    args: dict[str, Any]

    async def generate_content_async(
        self, llm_request: LlmRequest, stream: bool = False
    ) -> AsyncGenerator[LlmResponse, None]:
        is_first = len(llm_request.contents) == 1
        part = Part.from_function_call(name="tool", args=self.args) if is_first else Part(text=".")
        yield LlmResponse(content=Content(role="model", parts=[part]))


async def call(tool: FunctionTool, args: dict[str, Any]) -> object:
    runner = InMemoryRunner(Agent(name="a", model=CallOnce(model="m", args=args), tools=[tool]))
    session = await runner.session_service.create_session(app_name=runner.app_name, user_id="u")
    message = Content(role="user", parts=[Part(text="Go.")])
    events = runner.run_async(user_id="u", session_id=session.id, new_message=message)
    [answer] = [part async for event in events for part in event.get_function_responses()]
    return answer.response["result"]


def declared_parameters(tool: FunctionTool) -> tuple[list[str], list[str]]:
    declaration = tool._get_declaration().model_dump(exclude_none=True)
    schema = declaration.get("parameters") or declaration.get("parameters_json_schema") or {}
    return list(schema.get("properties", {})), schema.get("required", [])


def outcome(code: str, args: dict[str, Any]) -> str:
    module = sys.modules["case"] = types.ModuleType("case")
    exec(code, vars(module))
    try:
        tool = FunctionTool(module.tool)
        names, required = declared_parameters(tool)
    except Exception:
        return "undeclared"
    if set(names) != set(args):
        return "undeclared"
    try:
        result = asyncio.run(call(tool, args))
    except Exception:
        return "uncallable"
    if not isinstance(result, bool):
        return "uncallable"
    if not result:
        return "unconverted"
    parameters = inspect.signature(module.tool).parameters
    if any(parameters[name].default is not inspect.Parameter.empty for name in required):
        return "default dropped"
    return "works"


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    logging.disable()
    cases = json.load(sys.stdin)
    outcomes = {}
    for backend in ("gemini", "vertex"):
        os.environ["GOOGLE_GENAI_USE_VERTEXAI"] = str(int(backend == "vertex"))
        outcomes[backend] = [outcome(case["code"], case["args"]) for case in cases]
    json.dump({"version": __version__, **outcomes}, sys.stdout)
