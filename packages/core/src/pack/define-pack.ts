import type { Pack } from "./types.js";

/** Declares the pack that a module exports. Nothing is read until a validator loads it. */
export function definePack(pack: Pack): Pack {
  return pack;
}
