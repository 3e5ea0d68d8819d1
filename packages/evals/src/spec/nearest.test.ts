import { expect, test } from "vitest";
import { suggest } from "./nearest.js";

test.each([
  ["DB", ["DB2", "io"], 'Did you mean "DB2"?'],
  ["HTTPClient", ["HTTPClients", "ftpclient"], 'Did you mean "HTTPClients"?'],
  ["cart", ["total", "discounted"], "Choose from: total, discounted."],
])("%s among %j", (name, valid, advice) => {
  expect(suggest(name, valid)).toBe(advice);
});
