import { InputError } from "@urdu-sa/core";

const describe = (value: unknown): string =>
  value == null ? String(value) : Array.isArray(value) ? "an array" : `a value of type ${typeof value}`;

export function checkText(owner: string, text: unknown): void {
  if (typeof text !== "string") throw new InputError(`${owner} takes a string, but was given ${describe(text)}.`);
}

export function checkWords(owner: string, words: unknown): void {
  const wrong = Array.isArray(words) ? words.findIndex((word) => typeof word !== "string") : undefined;
  if (wrong === -1) return;
  const given = wrong === undefined ? describe(words) : `${describe((words as unknown[])[wrong])} at index ${wrong}`;
  throw new InputError(`${owner} takes an array of strings, but was given ${given}.`);
}
