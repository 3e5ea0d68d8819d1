// `npm test` for the marked copy, which must install nothing, as it shares what is installed.
import { compile } from "../compile.js";
import { finish, pytest, setUpExecutor, vitest } from "../suites.js";

await compile();
setUpExecutor();
const filters = process.argv.slice(2);
finish([vitest(filters), ...(filters.length === 0 ? await pytest() : [])]);
