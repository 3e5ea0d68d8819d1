import { describePack } from "@pyvet/core/test";
import adk from "./index.js";

await describePack(adk);
