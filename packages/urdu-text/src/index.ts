import type { Plugin } from "@urdu-sa/core";

export { SCANNER_VERSION, Scanner, TokenCode } from "./scanner/scanner.js";

export const plugin: Plugin = { kinds: [] };
