import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const args = [here("../../packages/pyvet/bin/pyvet.js"), "mcp", "--root", here("../analysis")];
const client = new Client({ name: "example", version: "1.0.0" });
await client.connect(new StdioClientTransport({ command: "node", args, env: process.env }));

const code = `units = df.groupby("region").units.sum()
units.plot.bar(title="Units by region")
result = units.idxmax()`;
const { structuredContent, content } = await client.callTool({
  name: "run_python",
  arguments: { code, data: { df: "sales.csv" } },
});

console.log(structuredContent.error ?? structuredContent.result);
for (const { type, mimeType } of content) if (type === "image") console.log(mimeType);
await client.close();
