import type { InvocationContext } from "@google/adk";
import type { Artifact } from "@pyvet/executor";
import type { CallContext } from "../toolkit/types.js";

/** The name that an ADK session has in `toolkit.sessions`. Two users' sessions may share an id. */
export function adkConversation(session: { appName: string; userId: string; id: string }): string {
  return [session.appName, session.userId, session.id].map(encodeURIComponent).join("/");
}

export function callContext(invocation: InvocationContext): CallContext {
  const conversation = adkConversation(invocation.session);
  const { invocationId: turn, abortSignal: signal } = invocation;
  return { conversation, caller: conversation, turn, signal };
}

/** A file as ADK holds it. The code chose its name, which must not reach the `user:` scope. */
export function adkFile({ name, mimeType, bytes = new Uint8Array() }: Artifact) {
  const content = Buffer.from(bytes).toString("base64");
  return { name: name.replace(/^user:/, "user_"), mimeType, content };
}

/** Saves a run's artifacts, if the runner has a service for them, and returns their versions. */
export async function saveArtifacts(
  { artifactService }: InvocationContext,
  artifacts: readonly Artifact[] = [],
): Promise<Record<string, number>> {
  if (!artifactService) return {};
  const versions: [string, number][] = [];
  for (const { name: filename, mimeType, content: data } of artifacts.map(adkFile)) {
    const artifact = { inlineData: { mimeType, data } };
    versions.push([filename, await artifactService.saveArtifact({ filename, artifact })]);
  }
  return Object.fromEntries(versions);
}
