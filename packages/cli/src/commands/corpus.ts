import type { Command } from "commander";

export function addCorpus(program: Command): void {
  program.command("corpus");
}
