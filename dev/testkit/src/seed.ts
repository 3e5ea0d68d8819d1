import fc from "fast-check";
import { fuzzRuns, fuzzSeed } from "./fuzz.js";

fc.configureGlobal({ seed: fuzzSeed, numRuns: fuzzRuns(100) });
