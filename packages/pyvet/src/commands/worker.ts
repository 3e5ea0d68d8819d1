import { once } from "node:events";
import type { Command } from "commander";
import { wholeNumber } from "../number-parsers.js";
import { interruptSignal } from "../run/flags.js";
import { addStoreFlags, log, openStoreAt, redisFlag, type StoreFlags } from "../serve/backend.js";
import { addWorkFlags, concurrencyOf, type WorkFlags } from "../serve/work-flags.js";

interface WorkerFlags extends WorkFlags, StoreFlags {
  readonly redis: string;
  readonly maxDeaths?: number;
  readonly silence?: number;
}

export function register(program: Command): void {
  const command = program
    .command("worker")
    .description("do the jobs of `pyvet serve --redis`, with that server's limits and checks")
    .addOption(redisFlag("the server's Redis").makeOptionMandatory())
    .option("--max-deaths <n>", "the workers that one job may kill (default: 5)", wholeNumber(2))
    .option("--silence <seconds>", "a worker silent so long is dead (default: 5)", wholeNumber(1));
  addWorkFlags(addStoreFlags(command, "the server's")).action(run);
}

async function run(flags: WorkerFlags): Promise<void> {
  const [{ startWorker }, { workFor }] = await Promise.all([
    import("@pyvet/server"),
    import("../serve/server-settings.js"),
  ]);
  if (!flags.check) log("--no-check does nothing here: the server decides what is checked.");
  // A wrong store is told now, though no server may have started yet.
  if (flags.store !== undefined) await (await openStoreAt(flags.store, flags)).close();
  const { maxDeaths, silence } = flags;
  const concurrency = concurrencyOf(flags);
  const interrupted = once(interruptSignal(), "abort");
  const worker = await startWorker(flags.redis, {
    open: (settings) => workFor(settings, flags),
    concurrency,
    maxDeaths,
    silenceMs: silence && silence * 1000,
    log,
  });
  console.log(`pyvet worker is ready for ${concurrency} at once`);
  const reason = await Promise.race([worker.unfit, interrupted]);
  log("stopping");
  await worker.close(flags.grace * 1000);
  if (reason instanceof Error) throw reason;
}
