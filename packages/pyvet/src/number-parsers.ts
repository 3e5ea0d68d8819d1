import { InvalidArgumentError } from "commander";

/** Makes a parser for a flag that takes a whole number. */
export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,6}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to 999999.`);
  };
}

/** Makes a parser for a flag that takes any number from 0. */
export function numberUpTo(most: number): (text: string) => number {
  return (text) => {
    if (text.trim() && Number(text) >= 0 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a number from 0 to ${most}.`);
  };
}
