import { afterEach, expect, test, vi } from "vitest";
import { createTurnCounter, pauseMs } from "./turns.js";

afterEach(() => vi.useRealTimers());

test("only a pause since the last run ends an unnamed turn, and none ends a named one", () => {
  vi.useFakeTimers();
  const place = createTurnCounter(1);
  const run = (context) => {
    const { number, end } = place(context);
    end();
    return number;
  };
  const both = () => [run({ caller: "a" }), run({ caller: "a", turn: "t" })];
  expect(both()).toEqual([1, 1]);
  vi.advanceTimersByTime(pauseMs - 1);
  expect(both()).toEqual([2, 2]);
  vi.advanceTimersByTime(1);
  expect(both()).toEqual([1, 3]);
  expect(place({ caller: "b", turn: "t" }).number).toBe(1);
});

test("a slow run is no pause", () => {
  vi.useFakeTimers();
  const place = createTurnCounter(2);
  const first = place({});
  vi.advanceTimersByTime(pauseMs);
  const second = place({});
  vi.advanceTimersByTime(pauseMs);
  first.end();
  second.end();
  expect([second.number, place({}).number]).toEqual([2, 3]);
  vi.advanceTimersByTime(pauseMs);
  expect(place({}).number).toBe(1);
});
