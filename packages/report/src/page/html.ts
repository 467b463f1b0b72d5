// Markup that is safe by construction: whatever goes into an `html` template is text, unless it is `Html` already.
import { hasUrdu, printable } from "../wording.js";

export class Html {
  constructor(readonly markup: string) {}
}

export type Content = Html | string | number | false | null | undefined | readonly Content[];

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(markupOf).join("");
  if (content === false || content == null) return "";
  return printable(String(content)).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export function html(parts: TemplateStringsArray, ...contents: Content[]): Html {
  return new Html(parts.map((part, at) => part.replace(/\s*\n\s*/g, " ") + markupOf(contents[at])).join(""));
}

/** A user's short string, in its own direction, so that it does not reorder the sentence around it. */
export function named(text: string | number): Html {
  return hasUrdu(String(text)) ? html`<bdi lang="ur">${text}</bdi>` : html`<bdi>${text}</bdi>`;
}
