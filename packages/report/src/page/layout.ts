// The pieces that the three pages are made of.
import type { Interval } from "@urdu-sa/metrics";
import * as v from "valibot";
import type { ChartOptions } from "../charts/canvas.js";
import { hasUrdu, percent, span } from "../wording.js";
import { type Content, Html, html, named } from "./html.js";
import { STYLE } from "./style.js";

/** The top of a page. */
export interface Heading {
  readonly title?: string;
  /** Where the rows came from, such as a file's name. */
  readonly source?: string;
  /** The name of the model that labelled them. */
  readonly model?: string;
  /** What a reader must know before trusting the figures. It stands above them. */
  readonly caveats?: readonly string[];
}

export function headingEntries(): v.ObjectEntries {
  const text = v.optional(v.string());
  return { title: text, source: text, model: text, caveats: v.optional(v.array(v.string())) };
}

export interface Tile {
  readonly name: Content;
  readonly value: string;
  readonly detail?: Content;
}

// A page runs no script and fetches nothing, whatever a row holds.
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";

export async function page(
  usualTitle: string,
  { title = usualTitle, source, model, caveats = [] }: Heading,
  content: Content,
): Promise<string> {
  const origin = [source && named(source), source && model && " · ", model && html`model: ${named(model)}`];
  const body = html`<header>
      <h1>${named(title)}</h1>
      <p>${origin}</p>
    </header>
    ${caveats.length > 0 && section("Read this first", ...caveats.map((caveat) => html`<p>${caveat}</p>`))} ${content}
    <footer>Made with urdu-sa.</footer>`;
  const font = hasUrdu(body.markup) ? (await import("./font.js")).FONT_FACE : "";
  const style = new Html(`<style>${font}${STYLE}</style>`);
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
        <title>${title}${source && `: ${source}`}</title>
        ${style}
      </head>
      <body>
        <main>${body}</main>
      </body>
    </html>`.markup;
}

/** A score with its interval beside it in small type. */
export const withInterval = (score: Interval): Html => html`${percent(score.estimate)} <small>${span(score)}</small>`;

export const note = (...content: Content[]): Html => html`<p class="note">${content}</p>`;

export const section = (title: Content, ...content: Content[]): Html =>
  html`<section>
    <h2>${title}</h2>
    ${content}
  </section>`;

export const columns = (parts: readonly Content[]): Html =>
  html`<div class="columns">${parts.map((part) => part && html`<div>${part}</div>`)}</div>`;

export const subheading = (title: Content): Html => html`<h3>${title}</h3>`;

export const swatch = (color: string, name: string | number): Html =>
  html`<span class="dot" style="background:${color}"></span>${named(name)}`;

export function tiles(items: readonly Tile[]): Html {
  const tile = ({ name, value, detail }: Tile): Html =>
    html`<div class="tile"><span>${name}</span><strong>${value}</strong><small>${detail}</small></div>`;
  return html`<div class="tiles">${items.map(tile)}</div>`;
}

export function findings(items: readonly Content[]): Html {
  return section(
    "In brief",
    html`<ul class="findings">
      ${items.map((item) => item && html`<li>${item}</li>`)}
    </ul>`,
  );
}

export function table(head: readonly Content[], rows: readonly (readonly Content[])[]): Html {
  const row = ([name, ...cells]: readonly Content[]): Html =>
    html`<tr>
      <th scope="row">${name}</th>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  const heads = head.map((cell) => html`<th scope="col">${cell}</th>`);
  return html`<div class="scroll">
    <table>
      <thead>
        <tr>
          ${heads}
        </tr>
      </thead>
      <tbody>
        ${rows.map(row)}
      </tbody>
    </table>
  </div>`;
}

/** The figures behind a chart, folded away. */
export const figures = (content: Content): Html =>
  html`<details>
    <summary>Show the numbers</summary>
    ${content}
  </details>`;

/** Drawn twice, since a wide chart shrunk to fit a phone cannot be read. */
export async function figure(
  description: string,
  chart: (options: Required<ChartOptions>) => Promise<string>,
  width = 910,
): Promise<Html> {
  const [wide, narrow] = [new Html(await chart({ width })), new Html(await chart({ width: 340 }))];
  return html`<figure role="img" aria-label="${description}">
    <div class="wide">${wide}</div>
    <div class="narrow">${narrow}</div>
  </figure>`;
}
