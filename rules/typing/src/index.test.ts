import { describePack } from "@pyvet/core/test";
import typing from "./index.js";

await describePack(typing);
