import { describePack } from "@pyvet/core/test";
import pack from "./index.js";

await describePack(pack);
