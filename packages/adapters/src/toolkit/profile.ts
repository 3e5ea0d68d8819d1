import type { Approve, RunProfile } from "@pyvet/executor";
import type { Host, PyvetLike, ToolkitOptions } from "./types.js";

/** The call is made only once this has resolved. */
export type OnApproved = (call: Parameters<Approve>[0]) => Promise<void> | undefined;

/** The calls of a pyvet that run code, in a toolkit's profile and with its functions. */
export interface Runner extends Pick<PyvetLike, "describe"> {
  run(
    code: string,
    options: Parameters<PyvetLike["run"]>[1],
    conversation?: string,
  ): ReturnType<PyvetLike["run"]>;
  session(
    options: Parameters<PyvetLike["session"]>[0],
    conversation: string,
    onApproved?: OnApproved,
  ): ReturnType<PyvetLike["session"]>;
  profile(): Promise<RunProfile>;
}

/** Only what is given, since a `PyvetLike` need not know these options. */
export function hostOf(
  { functions, approve }: ToolkitOptions,
  conversation?: string,
  onApproved?: OnApproved,
): Host {
  return {
    ...(functions && { functions }),
    ...(approve && {
      async approve(call) {
        const answer = await approve({ ...call, conversation });
        if (answer === true) await onApproved?.(call);
        return answer;
      },
    }),
  };
}

/** `notebook` needs a sandbox and, on a server, an operator who chose it. */
export async function runnerOf(pyvet: PyvetLike, given: ToolkitOptions): Promise<Runner> {
  const wanted = given.profile;
  let chosen = wanted === "analysis" || !pyvet.terms ? (wanted ?? "analysis") : undefined;

  async function profile(): Promise<RunProfile> {
    if (chosen) return chosen;
    const { sandbox, profile: loosest = "notebook" } = (await pyvet.terms?.()) ?? {};
    if (wanted && !sandbox) {
      throw new TypeError(
        'A toolkit has the profile "notebook" only with a sandbox. Leave out the profile, or turn isolation on.',
      );
    }
    if (wanted && loosest !== wanted) {
      throw new TypeError(
        'The server allows only the profile "analysis". Leave out the profile, or start it with `pyvet serve --profile notebook`.',
      );
    }
    chosen = sandbox ? loosest : "analysis";
    return chosen;
  }

  // The default waits for the first run, since a server may be down until then.
  if (wanted) await profile();
  return {
    profile,
    describe: (data, options) => pyvet.describe(data, options),
    run: async (code, options, conversation) =>
      pyvet.run(code, { ...options, ...hostOf(given, conversation), profile: await profile() }),
    session: async (options, conversation, onApproved) =>
      pyvet.session({
        ...options,
        ...hostOf(given, conversation, onApproved),
        profile: await profile(),
      }),
  };
}
