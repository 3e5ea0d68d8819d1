import { expect, test } from "vitest";
import { codeBlocks } from "./code-blocks.js";

test.each([
  ["```python\na = 1\n```", ["a = 1"]],
  ["Here: ```python\na = 1\n```", ["a = 1"]],
  ["So:\r\n```Python \r\na = 1\r\n```\r\nDone", ["a = 1"]],
  ["1. Step\n   ```py\n   if a:\n       b\n   ```", ["if a:\n    b"]],
  ["````python\ns = '''\n```\n'''\n````", ["s = '''\n```\n'''"]],
  ["```tool_code\na\n```\n```json\n{}\n```\n```python\nb\n```", ["a", "b"]],
  ["```python\n```\nProse\n```python\nb\n```", ["b"]],
  ["```python\na = (", []],
  ["total = 5", []],
])("the code of %j", (text, codes) => {
  expect(codeBlocks(text).map(({ code }) => code)).toEqual(codes);
});
