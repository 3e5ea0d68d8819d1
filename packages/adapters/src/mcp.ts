export { createMcpServer, type McpOptions } from "./mcp/create-server.js";
