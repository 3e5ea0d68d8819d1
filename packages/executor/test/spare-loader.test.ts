import { describe, expect, test } from "vitest";
import { executorOn, folderOf, hosts } from "./hosts.js";

const names = ["a.csv", "b.csv", "c.csv", "d.csv"];
const tables = Object.fromEntries(names.map((name) => [name, `file,n\n${name},1\n`]));
const code = `import os
def readable(name):
    try: return bool(open(os.path.join(os.environ['ROOT'], name)).read())
    except OSError: return False
[df['file'][0], [name for name in ${JSON.stringify(names)} if readable(name)]]`;

// The system's Python, which the ordinary user has, lacks pandas.
describe.each(hosts.filter((host) => host.uid === undefined))("as $name", (host) => {
  test("loads in a row, the later ones by a spare, each reach their own file alone", async () => {
    using folder = folderOf(host.uid, tables);
    await using executor = executorOn(host);
    for (const name of names) {
      const data = { df: { path: folder.file(name) } };
      await using loaded = await executor.load(data, { grants: { env: { ROOT: folder.path } } });
      expect((await loaded.run(code)).result).toEqual([name, [name]]);
    }
  });
});
