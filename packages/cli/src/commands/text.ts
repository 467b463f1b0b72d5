import type { Command } from "commander";

export function addText(program: Command): void {
  program.command("text");
}
