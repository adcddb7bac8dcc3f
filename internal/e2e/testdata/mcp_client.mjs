// Makes the calls on standard input with an official TypeScript client, at its default timeouts.
import { createInterface } from "node:readline";

const [transport, major, ...flags] = process.argv.slice(2);
const modules = major === "1"
  ? ["sdk/client/index.js", "sdk/client/stdio.js", "sdk/client/streamableHttp.js"]
  : ["client", "client/stdio"];
const sdk = Object.assign({}, ...await Promise.all(modules.map((name) => import(`@modelcontextprotocol/${name}`))));

const connection = transport === "stdio"
  ? new sdk.StdioClientTransport({ command: "countersign", args: ["mcp", ...flags], env: process.env })
  : new sdk.StreamableHTTPClientTransport(new URL("/mcp", process.env.COUNTERSIGN_URL), {
    requestInit: { headers: { Authorization: `Bearer ${process.env.COUNTERSIGN_KEY}` } },
  });
const client = new sdk.Client({ name: "test", version: "1" }, major === "1" ? {} : { versionNegotiation: { mode: "auto" } });
await client.connect(connection);
const { tools } = await client.listTools();
console.log(JSON.stringify({ tools: tools.map((tool) => tool.name), version: client.getNegotiatedProtocolVersion?.() }));
for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(await client.callTool(JSON.parse(line))));
}
await client.close();
