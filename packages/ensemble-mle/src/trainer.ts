// Runs an ensemble's jobs. It counts them for progress, names the one that fails, stops the rest and frees what was made.
import {
  type Executor,
  type FitContext,
  type FitJob,
  type FitResult,
  type Input,
  TrainingError,
  type Voter,
  createPacer,
  inlineExecutor,
} from "@urdu-sa/core";

interface Disposable {
  readonly dispose: () => void;
}

export interface Trainer {
  readonly context: FitContext;
  /** The trainer owns the job's classifier. */
  run(voter: Voter, job: FitJob<Input>): Promise<FitResult<Input>>;
  /** Runs a step that is not a job, and reports its failure under the voter's name. */
  attempt<T>(voter: Voter, step: () => Promise<T>): Promise<T>;
  /** What the trainer owns is disposed if training fails. `parts` are those that `made` now disposes itself. */
  own<T extends Disposable>(made: T, parts?: readonly Disposable[]): T;
  discard(made: Disposable): void;
}

/** Starts each job when the one before has ended. Jobs that share a thread gain nothing by overlapping, and hold more. */
function oneAtATime(executor: Executor): Executor {
  const pace = createPacer();
  let last: Promise<unknown> = Promise.resolve();
  return {
    run(job, context) {
      const result = last.then(pace).then(() => executor.run(job, context));
      last = result.then(
        () => undefined,
        () => undefined,
      );
      return result;
    },
  };
}

export async function withTrainer<T>(given: FitContext, train: (trainer: Trainer) => Promise<T>): Promise<T> {
  const { onProgress } = given;
  const executor = given.executor === inlineExecutor ? oneAtATime(inlineExecutor) : given.executor;
  const stop = new AbortController();
  const { signal } = stop;
  const owned = new Set<Disposable>();
  const counts = new Map<number, { done: number; total: number }>();

  const trainer: Trainer = {
    context: { ...given, signal },
    async attempt({ name, tier }, step) {
      try {
        return await step();
      } catch (cause) {
        const role = tier === 0 ? "member" : `Tier-${tier} learner`;
        const reason = cause instanceof Error ? cause.message : String(cause);
        stop.abort(new TrainingError(`The ${role} "${name}" failed: ${reason}`, { cause }));
        throw signal.reason;
      }
    },
    async run(voter, job) {
      const count = counts.get(voter.tier) ?? { done: 0, total: 0 };
      counts.set(voter.tier, count);
      count.total++;
      const within: FitContext["onProgress"] =
        onProgress && ((progress) => onProgress({ ...progress, stage: `${voter.name}: ${progress.stage}` }));
      const result = await trainer.attempt(voter, () => executor.run(job, { signal, onProgress: within }));
      trainer.own(result.classifier);
      count.done++;
      onProgress?.({ stage: `Tier ${voter.tier}`, ...count });
      return result;
    },
    own(made, parts = []) {
      // A job may end after training has stopped, and nobody else would free its result.
      if (signal.aborted && parts.length === 0) made.dispose();
      signal.throwIfAborted();
      for (const part of parts) owned.delete(part);
      owned.add(made);
      return made;
    },
    discard(made) {
      if (owned.delete(made)) made.dispose();
    },
  };

  const cancel = (): void => stop.abort(given.signal?.reason);
  given.signal?.addEventListener("abort", cancel);
  try {
    const trained = await train(trainer);
    signal.throwIfAborted();
    return trained;
  } catch (error) {
    stop.abort(error);
    for (const made of owned) trainer.discard(made);
    throw signal.reason;
  } finally {
    given.signal?.removeEventListener("abort", cancel);
  }
}
