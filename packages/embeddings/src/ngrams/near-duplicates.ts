// Groups of texts that are copies or rewritings of each other, by the runs of three words that they share (Broder 1997).
// Each run belongs to the first group that had it, and a text joins the group that owns enough of its runs.
import { type Texts, createPacer } from "@urdu-sa/core";
import { Scanner, TokenCode } from "@urdu-sa/urdu-text/internal";
import { extend } from "./feature-keys.js";
import { KeyIndex, withRoom } from "./key-index.js";

/** Half of a short text's runs. Unrelated long texts share almost none, so there a tenth marks a rewriting. */
const enoughOf = (runs: number): number => Math.max(2, Math.min(runs / 2, 8 + runs / 12));

/** A footer on every row must not make them all one group. Exact copies join a group however large. */
const largestGroup = (rows: number): number => Math.max(2, rows / 50);

function keyOf({ keys, kinds }: Scanner, count: number): number {
  let hash = 1;
  let punctuation = 2;
  for (let token = 0; token < count; token++) {
    if (kinds[token] === TokenCode.punctuation) punctuation = extend(punctuation, keys[token]);
    else hash = extend(hash, keys[token]);
  }
  return hash === 1 ? punctuation : hash;
}

/** A 32-bit key for each text, equal for texts that differ only in case, spacing, punctuation and keyboard. */
export function textKeys(texts: Texts): Int32Array {
  const scanner = new Scanner();
  const keys = new Int32Array(texts.length);
  for (let row = 0; row < texts.length; row++) keys[row] = keyOf(scanner, scanner.scan(texts[row]));
  return keys;
}

class Grouper {
  readonly groups: Int32Array;
  private readonly scanner = new Scanner();
  private readonly wholes: KeyIndex;
  private readonly wholeGroups: Int32Array;
  private readonly runs: KeyIndex;
  private owners = new Int32Array(1024);
  private readonly sizes: Int32Array;
  private readonly votes: Int32Array;
  /** The last row that voted for each group, plus 1. */
  private readonly voters: Int32Array;
  private readonly largest: number;

  constructor(rows: number) {
    [this.groups, this.wholeGroups, this.sizes, this.votes, this.voters] = Array.from(
      { length: 5 },
      () => new Int32Array(rows),
    );
    this.wholes = new KeyIndex(rows);
    this.runs = new KeyIndex(16 * rows);
    this.largest = largestGroup(rows);
  }

  add(text: string, row: number): void {
    const count = this.scanner.scan(text);
    const known = this.wholes.size;
    const whole = this.wholes.add(keyOf(this.scanner, count));
    if (whole === known) this.wholeGroups[whole] = this.nearestGroup(row, count);
    this.sizes[(this.groups[row] = this.wholeGroups[whole])]++;
  }

  private nearestGroup(row: number, count: number): number {
    const { runs, owners, votes, voters, sizes } = this;
    const { keys, kinds } = this.scanner;
    const known = runs.size;
    let [best, most, total, last, beforeLast] = [row, 0, 0, 0, 0];
    for (let token = 0; token < count; token++) {
      if (kinds[token] === TokenCode.punctuation) continue;
      const run = last === 0 ? known : runs.add(extend(extend(extend(1, beforeLast), last), keys[token]));
      beforeLast = last;
      last = keys[token];
      total++;
      if (run >= known || sizes[owners[run]] >= this.largest) continue;
      const owner = owners[run];
      votes[owner] = voters[owner] === row + 1 ? votes[owner] + 1 : 1;
      voters[owner] = row + 1;
      if (votes[owner] <= most) continue;
      best = owner;
      most = votes[owner];
    }
    const group = most >= enoughOf(total) ? best : row;
    this.owners = withRoom(owners, runs.size).fill(group, known, runs.size);
    return group;
  }
}

/** For each text, the row of the first text of its group. */
export async function nearDuplicateGroups(texts: Texts, signal?: AbortSignal): Promise<Int32Array> {
  const pace = createPacer(signal);
  const grouper = new Grouper(texts.length);
  for (let row = 0; row < texts.length; row++) {
    if (row % 512 === 511) await pace();
    grouper.add(texts[row], row);
  }
  return grouper.groups;
}
