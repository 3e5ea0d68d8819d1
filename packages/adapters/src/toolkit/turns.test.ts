import { afterEach, expect, test, vi } from "vitest";
import { createTurnCounter, pauseMs } from "./turns.js";

afterEach(() => vi.useRealTimers());

test("only a pause since the last run ends an unnamed turn, and none ends a named one", () => {
  vi.useFakeTimers();
  const place = createTurnCounter(1);
  const both = () => [place({ caller: "a" }).number, place({ caller: "a", turn: "t" }).number];
  expect(both()).toEqual([1, 1]);
  vi.advanceTimersByTime(pauseMs - 1);
  expect(both()).toEqual([2, 2]);
  vi.advanceTimersByTime(1);
  expect(both()).toEqual([1, 3]);
  expect(place({ caller: "b", turn: "t" }).number).toBe(1);
});
