// Starts the server that an MCP client's configuration names, and prints a run's result.
// It runs in a page's project, whose node_modules has the client.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";

const load = createRequire(resolve("package.json"));
const { Client } = load("@modelcontextprotocol/client");
const { StdioClientTransport } = load("@modelcontextprotocol/client/stdio");

const { pyvet } = JSON.parse(readFileSync(String(process.argv[2]), "utf8")).mcpServers;
const client = new Client({ name: "manual", version: "1.0.0" });
await client.connect(new StdioClientTransport({ ...pyvet, env: process.env }));
const run = { code: "len(df.columns)", data: { df: "sales.csv" } };
const { structuredContent } = await client.callTool({ name: "run_python", arguments: run });
console.log(JSON.stringify(structuredContent));
await client.close();
process.exitCode = structuredContent.result === 5 ? 0 : 1;
