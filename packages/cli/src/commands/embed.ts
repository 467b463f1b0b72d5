import type { Command } from "commander";

export function addEmbed(program: Command): void {
  program.command("embed");
}
