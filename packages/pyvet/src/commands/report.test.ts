import { readdirSync, readFileSync } from "node:fs";
import { runPyvet, startChatServer, tempFolder } from "@pyvet/testkit";
import { expect, test } from "vitest";

const files = { "my sales.csv": "city,price\nOslo,2\nLima,5\n", "report.html": "mine" };
const data = ["--data", "df=my sales.csv"];
const bars = "df.plot.bar(x='city')";
const report = (folder, ...args) =>
  runPyvet(["report", "Which city?", "--no-record", ...args], {
    cwd: folder.path,
    env: { PYVET_MODEL: "" },
  });
const served = ({ baseUrl }) => ["--model", "main", "--base-url", baseUrl];

test("it prints the page's path, warns of a number, and replaces no file", async () => {
  using folder = tempFolder(files);
  await using server = await startChatServer(bars, "Lima, at 5 and not 41.");
  const flags = [...served(server), "--stage-model", "summarise=writer:7b"];
  const { status, stdout, stderr } = await report(folder, ...data, ...flags);
  expect({ status, stdout }).toEqual({ status: 0, stdout: "report (2).html\n" });
  expect(stderr).toContain('does not support "41"');
  expect(server.requests.map(({ body }) => body.model)).toEqual(["main", "writer:7b"]);
  expect(readFileSync(folder.file("report.html"), "utf8")).toBe("mine");
  expect(readFileSync(folder.file("report (2).html"), "utf8")).toContain("my sales.csv");
});

test("a reply that does not fit is told in one readable line", async () => {
  using folder = tempFolder({ "note.txt": "Oslo: 2" });
  const table = '{"columns":["city","price"],"rows":[["Oslo",2]]}';
  await using server = await startChatServer('{"rows":[]}', table, bars, "Oslo.");
  const { stderr } = await report(folder, ...served(server), "--document", "note.txt");
  expect(stderr).toMatch(/^pyvet: The JSON does not fit [^\\\n]* at columns\. Asking again\.$/m);
});

test("a folder gets each stage's output, and a document may be saved as Windows does", async () => {
  using folder = tempFolder({ "note.txt": "\ufeffOslo: 2\r\n" });
  const table = '{"columns":["city","price"],"rows":[["Oslo",2]]}';
  await using server = await startChatServer(table, bars, "Oslo.");
  const flags = ["--document", "note.txt", "--out", "a b", "--format", "json"];
  const printed = JSON.parse((await report(folder, ...served(server), ...flags)).stdout);
  expect(readdirSync(folder.file("a b"))).toEqual(["figure-1.png", "report.html", "report.json"]);
  expect(JSON.parse(readFileSync(folder.file("a b/report.json"), "utf8"))).toEqual(printed);
  expect(printed).toMatchObject({
    version: 1,
    success: true,
    path: folder.file("a b/report.html"),
  });
  expect(printed.stages).toMatchObject({
    fetch: { documents: [{ title: "note.txt", text: "Oslo: 2\r\n" }] },
    extract: { rows: [{ city: "Oslo", price: 2 }], unsupported: [] },
    chart: { code: bars },
    summarise: { text: "Oslo." },
  });
});

test.each([
  ["result = 1", 1],
  [{ status: 401, body: {} }, 2],
])("the reply %j leaves a page and exit %i", async (reply, exit) => {
  using folder = tempFolder(files);
  await using server = await startChatServer(reply);
  const flags = [...served(server), "--out", "report.html"];
  const { status, stderr } = await report(folder, ...data, ...flags);
  expect(status).toBe(exit);
  expect(stderr).toContain("error: The chart stage failed");
  expect(readFileSync(folder.file("report.html"), "utf8")).toContain("could not be drawn");
});

test.each([
  [[], /Pass --data, --document or --search/],
  [["--search"], /A search needs a model whose provider has one/],
  [[...data, "--stage-model", "chart"], /Write STAGE=NAME/],
  [[...data, "--stage-model", "chrat=local"], /Did you mean "chart"/],
  [[...data, "--out", "report.html/x"], /Cannot make the folder/],
])("%j is a usage error", async (args, message) => {
  using folder = tempFolder(files);
  expect(await report(folder, ...args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
