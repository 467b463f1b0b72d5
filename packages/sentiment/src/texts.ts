import { InputError } from "@urdu-sa/core";

/** A missing text is allowed wherever a text is, and is read as an empty one. */
export type Text = string | null | undefined;

export const MAX_TEXT_LENGTH = 10_000_000;

export function checkText(text: unknown, row?: number): string {
  if (typeof text === "string" && text.length <= MAX_TEXT_LENGTH) return text;
  if (text === null || text === undefined) return "";
  const which = row === undefined ? "The text" : `The text at index ${row}`;
  if (typeof text !== "string") throw new InputError(`${which} must be a string, but its type is ${typeof text}.`);
  throw new InputError(`${which} has ${text.length} characters, but the limit is ${MAX_TEXT_LENGTH}.`);
}

export function checkList(list: unknown, what: string): void {
  if (Array.isArray(list)) return;
  throw new InputError(`The ${what} must be an array, but the type given is ${list === null ? "null" : typeof list}.`);
}
