// Makes the requests on standard input with an official TypeScript client, at its default timeouts.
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
let onChanged;
const renamed = new Promise((resolve) => {
  onChanged = (_, now) => now?.some((tool) => tool.name === "say") && resolve(now.map((tool) => tool.name));
});
const client = new sdk.Client({ name: "test", version: "1" }, {
  listChanged: { tools: { onChanged } },
  ...(major === "1" ? {} : { versionNegotiation: { mode: "auto" } }),
});

async function answer(request) {
  if (request.list) return Promise.all([client.listResources(), client.listResourceTemplates(), client.listPrompts()]);
  if (request.read) return client.readResource({ uri: request.read });
  if (request.prompt) return client.getPrompt(request.prompt);
  if (request.changed) return renamed;
  if (!request.slow) return client.callTool(request);
  const progress = [];
  const options = { onprogress: (report) => progress.push(report.progress) };
  const result = await (major === "1" ? client.callTool(request.slow, undefined, options) : client.callTool(request.slow, options));
  return { progress, result };
}

await client.connect(connection);
const { tools } = await client.listTools();
console.log(JSON.stringify({ tools: tools.map((tool) => tool.name), version: client.getNegotiatedProtocolVersion?.() }));
for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(await answer(JSON.parse(line)).catch(({ code, message }) => ({ code, message }))));
}
await client.close();
