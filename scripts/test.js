// npm test -- [FILTER...]. Ends with one line, "N passed, N failed", over vitest and pytest.
import { finish, pytest, setUp, setUpExecutor, vitest } from "./suites.js";

await setUp();
setUpExecutor();
const filters = process.argv.slice(2);
finish([vitest(filters), ...(filters.length === 0 ? await pytest() : [])]);
