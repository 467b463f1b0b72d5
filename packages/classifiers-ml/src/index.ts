import type { Plugin } from "@urdu-sa/core";

export const plugin: Plugin = { kinds: [] };
