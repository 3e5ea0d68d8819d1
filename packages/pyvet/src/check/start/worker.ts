import { openScripts } from "./scripts.js";

const scripts = openScripts("thread");
scripts.command().work().then(scripts.keep);
