"""Makes the requests on standard input with the official Python client, at its default timeouts."""

import asyncio
import json
import os
import sys
from typing import Any

import httpx2
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client


async def answer(client: Client, request: dict[str, Any]) -> Any:
    if "list" in request:
        return [await client.list_resources(), await client.list_resource_templates(), await client.list_prompts()]
    if "read" in request:
        return await client.read_resource(request["read"])
    if "prompt" in request:
        return await client.get_prompt(**request["prompt"])
    if "slow" not in request:
        return await client.call_tool(**request)
    reports: list[int] = []

    async def note(progress: float, total: float | None, message: str | None) -> None:
        reports.append(int(progress))

    return {"progress": reports, "result": await client.call_tool(**request["slow"], progress_callback=note)}


def plain(model: Any) -> Any:
    return model.model_dump(mode="json", by_alias=True)


async def main(transport: str, mode: str) -> None:
    if transport == "stdio":
        server = StdioServerParameters(command="countersign", args=["mcp"], env=dict(os.environ))
    else:
        http = httpx2.AsyncClient(headers={"Authorization": "Bearer " + os.environ["COUNTERSIGN_KEY"]})
        server = streamable_http_client(os.environ["COUNTERSIGN_URL"] + "/mcp", http_client=http)
    async with Client(server, mode=mode) as client:
        names = [tool.name for tool in (await client.list_tools()).tools]
        print(json.dumps({"tools": names, "version": client.protocol_version}), flush=True)
        while line := await asyncio.to_thread(sys.stdin.readline):
            try:
                result = await answer(client, json.loads(line))
            except MCPError as error:
                result = error.error
            print(json.dumps(result, default=plain, separators=(",", ":")), flush=True)


asyncio.run(main(*sys.argv[1:]))
