// What a model is told of its conversation. Names come from users and from code, so they are quoted.
import type { DataDescription } from "@pyvet/executor";
import type { LossReason, Skipped } from "../keeper/events.js";
import { cutList, cutText } from "../toolkit/cut.js";
import { describeFile, describeVariables } from "../toolkit/instructions.js";
import type { Inputs } from "../toolkit/types.js";

const causes: Record<LossReason, string> = {
  expired: "was idle for too long, and its save has expired",
  missing: "was put aside, and its save is no longer there",
  damaged: "was put aside, and its save cannot be opened",
  "too-large": "was too large to save",
  "save-failed": "could not be saved",
  ended: "has ended",
  "other-owner": "was saved with other data than this program now has",
};

export const freshStart = "This run began with no earlier run's variables or changes to the data.";

export const undone = "The last run that began had failed, so nothing that it assigned was kept.";

export const moreAdded = "More tables or files were added than can be described here.";

export const otherOwner = `A conversation of this name ${causes["other-owner"]}, so it was not resumed. If that was this one, its variables and files are gone, and the data is as first given.`;

export function lossRefusal(reason: LossReason): string {
  return `Not run: the session ${causes[reason]}. Its variables, its files and every change to the data are gone. Send the whole program, with any data that you added.`;
}

export function cutShortRefusal(calls: string): string {
  return `Not run: an earlier run was cut short, and its variables were not kept. ${calls}\nTell the user what was done, and send your code again without it.`;
}

export function notSaved(reason: LossReason): string {
  return `The session ${causes[reason]}. It goes on for now, but a pause or a restart may lose its variables and files.`;
}

export function notResumed(skipped: readonly Skipped[]): string {
  return `The session was saved and resumed, and these did not come back: ${listSkipped(skipped)}. Make them again if you need them.`;
}

export function notUndone(skipped: readonly Skipped[]): string {
  return `These could not be put back as they were before this run: ${listSkipped(skipped)}. Check them, or make them again.`;
}

function listSkipped(skipped: readonly Skipped[]): string {
  const named = skipped.map(({ name, reason }) => `${quoted(name, 120)} (${quoted(reason, 200)})`);
  return cutList(named, 20).join(", ");
}

export function outdated(keys: readonly string[]): string {
  const names = cutList(
    keys.map((key) => quoted(key.replace(/^\w+:/, ""), 120)),
    20,
  ).join(", ");
  return `The program now has another version of ${names}, which your instructions describe. This session keeps its own.`;
}

export function additions(variables: DataDescription, { files = [] }: Inputs): string[] {
  const lines = [describeVariables(variables), ...cutList(files.map(describeFile), 50)];
  const text = lines.filter(Boolean).join("\n");
  return text ? [`Added to the session, in place of anything of the same name:\n${text}`] : [];
}

function quoted(text: string, chars: number): string {
  return JSON.stringify(cutText(text, chars));
}
