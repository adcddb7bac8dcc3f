"""Makes the calls on standard input with the official Python client, at its default timeouts."""

import asyncio
import json
import os
import sys

import httpx2
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client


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
            result = await client.call_tool(**json.loads(line))
            print(result.model_dump_json(by_alias=True), flush=True)


asyncio.run(main(*sys.argv[1:]))
