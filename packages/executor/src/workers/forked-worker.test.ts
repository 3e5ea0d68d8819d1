import { devProgram, tempFolder } from "@pyvet/testkit";
import { expect, onTestFinished, test } from "vitest";
import { confinementOf, resolveAccess } from "../runs/access.js";
import { defaultLimits } from "../runs/limits.js";
import { ForkedWorker } from "./forked-worker.js";
import { Warden } from "./warden.js";

test("a warming that a request cuts short does not wait for that request's end", async () => {
  using cache = tempFolder();
  const layers = { sandbox: true, namespaces: false, cgroup: false };
  const warden = new Warden({ python: devProgram("test"), cacheFolder: cache.path, ...layers });
  onTestFinished(() => warden.close());
  const confinement = confinementOf(await resolveAccess({}), defaultLimits, 60_000);
  const code = "import time; time.sleep(3)";

  const spare = new ForkedWorker(warden).fork("run");
  const warmed = spare.warm();
  void spare.ask({ confinement, task: { action: "run", code, options: defaultLimits } });
  await warmed;
  expect(spare.alive).toBe(true);
});
