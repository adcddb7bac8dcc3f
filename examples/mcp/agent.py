"""Reads a file and writes another through Countersign, as a model would."""

import asyncio
import os

from mcp import Client, StdioServerParameters
from mcp.types import CallToolResult, TextContent


def text(result: CallToolResult) -> str:
    return "\n".join(block.text for block in result.content if isinstance(block, TextContent))


async def main() -> None:
    env = {name: value for name, value in os.environ.items() if name.startswith("COUNTERSIGN_")}
    async with Client(StdioServerParameters(command="countersign", args=["mcp"], env=env)) as client:
        notes = await client.call_tool("read_text_file", {"path": "notes.txt"})
        print(text(notes))
        if notes.is_error:
            raise SystemExit(1)

        result = await client.call_tool("write_file", {"path": "copy.txt", "content": text(notes)})
        print(text(result), flush=True)
        while text(result).startswith("pending:") and result.meta:
            result = await client.call_tool("countersign_wait", {"id": result.meta["countersign/proposal"]["id"]})
        print(text(result))


asyncio.run(main())
