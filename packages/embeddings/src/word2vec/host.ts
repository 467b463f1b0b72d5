// What training needs from its surroundings. `#host` is this file in browsers, and ../node/host.ts in Node.
import { type BlockStore, createMemoryStore } from "../units/corpus.js";

export interface Helpers {
  /** Throws if a thread has failed. */
  readonly check: () => void;
  readonly stop: () => Promise<void>;
}

export interface Host {
  readonly cores: () => number;
  readonly createBlockStore: () => BlockStore & { readonly close?: () => void };
  /** Calls the module's `help` on threads numbered from 1. */
  readonly startHelpers?: (module: WebAssembly.Module, imports: WebAssembly.Imports, count: number) => Helpers;
}

export const host: Host = { cores: () => 1, createBlockStore: createMemoryStore };
