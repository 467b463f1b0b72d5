// A back-off n-gram model (Katz 1987) over numbered symbols, held as a trie in breadth-first order.
// A state is the node of the longest context that the model knows, so a step needs no history.

/** Marks both the start and the end of a sequence. */
export const BOUNDARY = 0;

/** The state that knows no context. */
export const NO_CONTEXT = 0;

/** Costs are negative log probabilities, stored in steps of this many nats. */
export const COST_STEP = 1 / 8;

const SOUGHT = -1;

/** One entry a node. Node 0 is the root, and node `1 + s` is the unigram of symbol `s`. */
export interface NgramTable {
  readonly symbols: Uint16Array;
  readonly childCounts: Uint16Array;
  readonly costs: Uint8Array;
  readonly backoffCosts: Uint8Array;
}

export class NgramModel {
  /** The state at the start of a sequence. */
  readonly start: number;
  /** The state that the latest `step` led to. */
  reached = NO_CONTEXT;
  readonly #table: NgramTable;
  readonly #firstChild: Int32Array;
  readonly #shorter: Int32Array;
  /** By symbol, the node and the cost that `stepEach` found. */
  readonly #nodes: Int32Array;
  readonly #costs: Int32Array;

  constructor(table: NgramTable) {
    const { symbols, childCounts } = table;
    this.#table = table;
    const firstChild = (this.#firstChild = new Int32Array(symbols.length + 1).fill(1));
    for (let node = 0; node < symbols.length; node++) firstChild[node + 1] = firstChild[node] + childCounts[node];
    const shorter = (this.#shorter = new Int32Array(symbols.length));
    for (let parent = 1; parent < symbols.length; parent++) {
      for (let node = firstChild[parent]; node < firstChild[parent + 1]; node++) {
        shorter[node] = this.#child(shorter[parent], symbols[node]);
      }
    }
    this.#nodes = new Int32Array(childCounts[NO_CONTEXT]);
    this.#costs = new Int32Array(childCounts[NO_CONTEXT]);
    this.step(NO_CONTEXT, BOUNDARY);
    this.start = this.reached;
  }

  /** The cost of `symbol` in `state`, in nats. The next state is left in `reached`. */
  step(state: number, symbol: number): number {
    const { costs, backoffCosts } = this.#table;
    let cost = 0;
    let node;
    while ((node = this.#child(state, symbol)) === 0) {
      cost += backoffCosts[state];
      state = this.#shorter[state];
    }
    this.reached = this.#stateAt(node);
    return (cost + costs[node]) * COST_STEP;
  }

  /** `step` for several symbols, with one walk through the contexts. `costOf` and `stateAfter` give the results. */
  stepEach(state: number, wanted: readonly number[]): void {
    const { symbols, costs, backoffCosts } = this.#table;
    const nodes = this.#nodes;
    const found = this.#costs;
    for (let at = 0; at < wanted.length; at++) nodes[wanted[at]] = SOUGHT;
    let backoff = 0;
    for (; state !== NO_CONTEXT; state = this.#shorter[state]) {
      for (let node = this.#firstChild[state], end = this.#firstChild[state + 1]; node < end; node++) {
        if (nodes[symbols[node]] !== SOUGHT) continue;
        nodes[symbols[node]] = node;
        found[symbols[node]] = backoff + costs[node];
      }
      backoff += backoffCosts[state];
    }
    for (let at = 0; at < wanted.length; at++) {
      const symbol = wanted[at];
      if (nodes[symbol] === SOUGHT) found[symbol] = backoff + costs[(nodes[symbol] = 1 + symbol)];
    }
  }

  costOf(symbol: number): number {
    return this.#costs[symbol] * COST_STEP;
  }

  stateAfter(symbol: number): number {
    return this.#stateAt(this.#nodes[symbol]);
  }

  /** The cost of a whole sequence, its end included. */
  cost(sequence: readonly number[]): number {
    let cost = 0;
    this.reached = this.start;
    for (const symbol of sequence) cost += this.step(this.reached, symbol);
    return cost + this.step(this.reached, BOUNDARY);
  }

  #stateAt(node: number): number {
    while (node !== NO_CONTEXT && this.#table.childCounts[node] === 0) node = this.#shorter[node];
    return node;
  }

  #child(parent: number, symbol: number): number {
    if (parent === NO_CONTEXT) return 1 + symbol;
    const { symbols } = this.#table;
    let low = this.#firstChild[parent];
    let high = this.#firstChild[parent + 1];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (symbols[middle] === symbol) return middle;
      if (symbols[middle] < symbol) low = middle + 1;
      else high = middle;
    }
    return 0;
  }
}
