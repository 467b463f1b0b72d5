import { mix32 } from "@urdu-sa/core/internal";

/**
 * Sequences of word ids as a tree. Nodes below `roots` are the words themselves, and each later node is an earlier one
 * followed by a word. It lives in typed arrays, because a corpus has millions of distinct pairs.
 */
export class PhraseTree {
  size: number;
  /** Parent and word of each later node, side by side. */
  #edges = new Int32Array(64);
  /** Nodes by hash, with linear probing. No later node is 0, so that marks a free slot. */
  #slots = new Int32Array(64);

  constructor(readonly roots: number) {
    this.size = roots;
  }

  /** The node that follows `parent` by `word`, or 0. */
  find(parent: number, word: number): number {
    return this.#slots[this.#slotOf(parent, word)];
  }

  add(parent: number, word: number): number {
    const slot = this.#slotOf(parent, word);
    if (this.#slots[slot]) return this.#slots[slot];
    const edge = 2 * (this.size - this.roots);
    this.#edges[edge] = parent;
    this.#edges[edge + 1] = word;
    this.#slots[slot] = this.size++;
    if (edge + 2 === this.#edges.length) this.#grow();
    return this.size - 1;
  }

  wordsOf(node: number): number[] {
    const edge = 2 * (node - this.roots);
    return edge < 0 ? [node] : [...this.wordsOf(this.#edges[edge]), this.#edges[edge + 1]];
  }

  #slotOf(parent: number, word: number): number {
    const mask = this.#slots.length - 1;
    for (let slot = mix32(Math.imul(parent, 0x9e3779b9) + word) & mask; ; slot = (slot + 1) & mask) {
      const node = this.#slots[slot];
      const edge = 2 * (node - this.roots);
      if (node === 0 || (this.#edges[edge] === parent && this.#edges[edge + 1] === word)) return slot;
    }
  }

  #grow(): void {
    const old = this.#edges;
    this.#edges = new Int32Array(2 * old.length);
    this.#edges.set(old);
    this.#slots = new Int32Array(2 * old.length);
    for (let edge = 0; edge < old.length; edge += 2) {
      this.#slots[this.#slotOf(old[edge], old[edge + 1])] = this.roots + edge / 2;
    }
  }
}
