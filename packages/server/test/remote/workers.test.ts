import { createRemoteExecutor } from "@pyvet/executor/remote";
import { startPyvet, startRedis, systemProgram, tempFolder } from "@pyvet/testkit";
import { expect, test } from "vitest";
import { startCommand } from "../server.js";

test.skipIf(!systemProgram("valkey-server"))(
  "a session needs no worker, and a one-shot run waits for one",
  async () => {
    using folder = tempFolder({ "n.csv": "n\n3\n4\n" });
    await using redis = await startRedis();
    await using server = await startCommand([
      "--redis",
      redis.url,
      "--store",
      folder.file("store"),
    ]);
    await using remote = await createRemoteExecutor({ url: server.url });
    const data = { df: { path: folder.file("n.csv") } };
    const printed = [];
    const code = "print('begun')\ndf.to_csv('out.csv', index=False)\nint(df.n.sum())";
    const running = remote.run(code, { data, onStdout: (text) => printed.push(text) });
    const session = await remote.session({ data });
    expect((await session.run("len(df)")).result).toBe(2);
    expect(printed).toEqual([]);

    await using _worker = startPyvet(["worker", "--redis", redis.url]);
    const bytes = new TextEncoder().encode("n\n3\n4\n");
    expect(await running).toMatchObject({ result: 7, artifacts: [{ bytes }] });
    expect(printed.join("")).toBe("begun\n");
    expect((await remote.run("import subprocess\n1")).error.stage).toBe("validation");
  },
);
