import { InputError, MissingPluginError, OptionError, TrainingError, UrduSaError } from "@urdu-sa/core";

/** Redis or the workers cannot be reached, or could not finish a job. */
export class ClusterError extends UrduSaError {
  override name = "ClusterError";
}

/** An error on its way from a worker. */
export interface Fault {
  readonly name: string;
  readonly message: string;
}

/** The mistakes that are the caller's own keep their type, as they would in a local run. */
const KEPT = [InputError, OptionError, MissingPluginError, TrainingError];

export function faultOf(error: unknown): Fault {
  return error instanceof Error
    ? { name: error.name, message: error.message }
    : { name: "Error", message: String(error) };
}

export function errorOf({ name, message }: Fault): UrduSaError {
  const Type = KEPT.find((Kept) => new Kept().name === name);
  return Type ? new Type(message) : new ClusterError(`A worker could not finish a job: ${message}`);
}
