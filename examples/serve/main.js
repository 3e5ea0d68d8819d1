import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const token = randomUUID();
const entry = fileURLToPath(new URL("bin/pyvet.js", import.meta.resolve("pyvet/package.json")));
const server = spawn(process.execPath, [entry, "serve", "--port", "0", "--no-ask"], {
  env: { ...process.env, PYVET_TOKEN: token },
  stdio: ["ignore", "pipe", "inherit"],
});

// Its one line of output ends with the address.
for await (const line of createInterface(server.stdout)) {
  await analyse(line.split(" ").at(-1)).finally(() => server.kill());
}
if (server.exitCode) process.exitCode = server.exitCode;

async function analyse(url) {
  async function send(path, body, type = "application/json") {
    const headers = { authorization: `Bearer ${token}`, "content-type": type };
    const response = await fetch(url + path, { method: body ? "POST" : "GET", headers, body });
    if (!response.ok) throw new Error((await response.json()).error.message);
    return response;
  }
  const call = async (path, body) => (await send(path, JSON.stringify(body))).json();
  const sample = (name) => readFile(new URL(`../analysis/${name}`, import.meta.url), "utf8");

  const uploaded = await send("/v1/uploads?name=sales.csv", await sample("sales.csv"), "text/csv");
  const data = { df: { upload: (await uploaded.json()).id } };

  const run = await call("/v1/run?bytes=false", { code: await sample("revenue.py"), data });
  console.log(`best region: ${run.result.best_region}`);
  const chart = await (await send(run.artifacts[0].url)).blob();
  console.log(`chart: ${chart.type}, ${chart.size} bytes`);

  const refused = await call("/v1/run", { code: "df.unit.sum()", data });
  console.log(`refused: ${refused.diagnostics[0].rule}`);

  let job = await call("/v1/jobs/run", { code: "df.region.nunique()", data });
  while (["queued", "running"].includes(job.state)) job = await call(`/v1/jobs/${job.id}?wait=30`);
  console.log(`regions: ${job.result.result}`);
}
