import type { Awaitable } from "@urdu-sa/core";
import { clip, hasUrdu } from "../wording.js";
import { type Content, type Html, html } from "./html.js";

/** A stretch of a text, and how hard it pushed towards (above 0) or away from the predicted label. */
export interface WordPush {
  readonly start: number;
  readonly end: number;
  readonly push: number;
}

/** Called only for the texts that a page shows. */
export type Explain = (text: string) => Awaitable<readonly WordPush[]>;

export const QUOTED_LENGTH = 500;

// Weaker pushes are noise, and marking every word would mark none.
const LEAST_SHARE = 0.25;
const MOST_MARKS = 6;

export const HIGHLIGHT_KEY = html`Marked words pushed the model <mark>towards</mark> its answer or
  <mark class="against">away</mark> from it.`;

function highlight(text: string, pushes: readonly WordPush[]): Content[] {
  const usable = pushes.filter(
    ({ start, end, push }) => start >= 0 && start < end && end <= text.length && Math.abs(push) > 0,
  );
  const strongest = usable.sort((a, b) => Math.abs(b.push) - Math.abs(a.push)).slice(0, MOST_MARKS);
  const top = Math.abs(strongest[0]?.push);
  const parts: Content[] = [];
  let done = 0;
  for (const { start, end, push } of strongest.sort((a, b) => a.start - b.start)) {
    const share = Math.abs(push) / top;
    if (start < done || !(share >= LEAST_SHARE)) continue;
    const kind = push > 0 ? "towards" : "against";
    parts.push(
      text.slice(done, start),
      html`<mark class="${kind}" style="--push:${(0.1 + 0.4 * share).toFixed(2)}">${text.slice(start, end)}</mark>`,
    );
    done = end;
  }
  return [...parts, text.slice(done)];
}

/** By most of its letters, since Urdu posts often open with a Latin name or tag. */
function isRightToLeft(text: string): boolean {
  const letters = (pattern: RegExp): number => text.replace(/https?:\S+|[@#]\w+/g, "").match(pattern)?.length ?? 0;
  return letters(/\p{Script=Arabic}/gu) > 0.7 * letters(/\p{Script=Latin}/gu);
}

export async function quotation(text: string, caption: Content, explain?: Explain): Promise<Html> {
  const shown = clip(text, QUOTED_LENGTH);
  const words = highlight(shown, (await explain?.(text)) ?? []);
  const [language, direction] = [hasUrdu(shown) ? "ur" : "und", isRightToLeft(shown) ? "rtl" : "ltr"];
  return html`<blockquote>
    <p lang="${language}" dir="${direction}">${words}</p>
    <small>${caption}</small>
  </blockquote>`;
}

/** One after another, so that a model never has to explain two texts at once. */
export async function inTurn<T>(items: readonly T[], render: (item: T) => Promise<Content>): Promise<Content[]> {
  const parts: Content[] = [];
  for (const item of items) parts.push(await render(item));
  return parts;
}
