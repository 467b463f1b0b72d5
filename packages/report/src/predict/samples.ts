// An even sample of each class's distinct texts, in bounded memory (Gibbons 2001): a text is kept while its hash is
// below the class's bar, and the bar drops when the sample outgrows its room. Copies of a text count once.
import { mix32 } from "@urdu-sa/core/internal";
import { QUOTED_LENGTH } from "../page/quotation.js";

export interface Sampled {
  /** Past `QUOTED_LENGTH`, only its start. */
  readonly text: string;
  readonly confidence?: number;
}

export interface Samples {
  add(position: number, text: string, confidence?: number): void;
  /** In the order of their hashes, which is as good as shuffled. */
  read(position: number): Sampled[];
}

const ROOM = 18_000;
const LEAST_ROOM = 20;

function hashOf(text: string): number {
  let hash = text.length;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return mix32(hash) >>> 2;
}

export function createSamples(): Samples {
  const classes = new Map<number, { bar: number; kept: Map<number, Sampled> }>();

  function shrink(): void {
    const room = Math.max(LEAST_ROOM, ROOM / classes.size);
    for (const sample of classes.values()) {
      while (sample.kept.size > room) {
        sample.bar *= 0.8;
        for (const hash of sample.kept.keys()) if (hash >= sample.bar) sample.kept.delete(hash);
      }
    }
  }

  return {
    add(position, whole, confidence) {
      const sample = classes.get(position) ?? { bar: 2 ** 30, kept: new Map() };
      const text = whole.slice(0, QUOTED_LENGTH + 1);
      const hash = hashOf(text);
      if (hash >= sample.bar || sample.kept.has(hash)) return;
      // A copy, so that the chunk of the file that the text was cut from can be freed.
      sample.kept.set(hash, { text: structuredClone(text), confidence });
      classes.set(position, sample);
      shrink();
    },
    read: (position) => [...(classes.get(position)?.kept ?? [])].sort(([a], [b]) => a - b).map(([, kept]) => kept),
  };
}
