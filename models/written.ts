// The model-written sentences under data/, with their templates filled in.
import { type Random, createRandom } from "@urdu-sa/core";
import { linesByHeading } from "@urdu-sa/urdu-text/internal";
import { type Labelled, type Row, WRITTEN, readData } from "./rows.js";

/** How many draws a template gets for each different sentence that it is asked for. */
const TRIES = 20;

/** Makes each `(a|b)` choice, the innermost first, and then fills each `{slot}`. The whole template is a choice too. */
export function fillTemplate(template: string, slots: ReadonlyMap<string, readonly string[]>, random: Random): string {
  const choose = (choices: readonly string[]): string => choices[random.below(choices.length)];
  const CHOICE = /\(([^()]*\|[^()]*)\)/;
  while (CHOICE.test(template)) template = template.replace(CHOICE, (_, choices: string) => choose(choices.split("|")));
  const filled = choose(template.split("|")).replace(/\{(\w+)\}/g, (_, slot: string) => {
    const lines = slots.get(slot);
    if (!lines) throw new Error(`There is no slot {${slot}} in slots.txt.`);
    return fillTemplate(choose(lines), slots, random);
  });
  return filled.replace(/ +/g, " ").trim();
}

/** A line is one sentence, or `N* template` for N different ones. */
export function writtenRows(file: string, weight: number, seed: number): Row[] {
  const slots = linesByHeading(readData("slots.txt"));
  const random = createRandom(seed);
  return [...linesByHeading(readData(file))].flatMap(([label, lines]) =>
    lines.flatMap((line) => {
      const [, count, template] = /^(\d+)\* (.+)/.exec(line) ?? [];
      const texts = new Set(template ? [] : [line]);
      for (let tries = TRIES * Number(count); tries > 0 && texts.size < Number(count); tries--) {
        texts.add(fillTemplate(template, slots, random));
      }
      return [...texts].map((text) => ({ text, label, source: WRITTEN, weight }));
    }),
  );
}

/** A model's development sentences. A heading's first word is the label. */
export function readDevelopment(model: string): Labelled[] {
  return [...linesByHeading(readData(`${model}/development.txt`))].flatMap(([heading, lines]) =>
    lines.map((text) => ({ text, label: heading.split(" ")[0] })),
  );
}
