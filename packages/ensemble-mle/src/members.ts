// Tier 0 as options: members' names, the rows that they all accept, and the features that they share.
import {
  type Input,
  type InputType,
  type Learner,
  type TrainingSet,
  type Transform,
  type Voter,
  deriveSeed,
  learnerOption,
} from "@urdu-sa/core";
import { either } from "@urdu-sa/core/internal";
import * as v from "valibot";
import type { Trainer } from "./trainer.js";

/** A learner, alone or with the name under which its score, its vote and its failure are reported. */
export type Member<I extends Input> = Learner<I> | { readonly name: string; readonly learner: Learner<I> };

export const nameOption = v.pipe(v.string(), v.nonEmpty());

const namedOption = v.strictObject({ name: nameOption, learner: learnerOption() });
const memberOption = either((given) => Object.hasOwn(Object(given), "learner"), namedOption, learnerOption());

const learnerOf = (member: Member<Input>): Learner<Input> => ("learner" in member ? member.learner : member);

export function commonInputs(members: readonly Member<Input>[]): InputType[] {
  const accepted = members.map((member) => learnerOf(member).accepts);
  return accepted[0].filter((type) => accepted.every((types) => types.includes(type)));
}

export const MIXED_INPUTS = "must all take the same kind of rows; put a pipeline around those that need features";

export const membersOption = v.pipe(
  v.array(memberOption),
  v.check((members) => members.length > 0, "must hold at least one learner"),
  v.check((members) => commonInputs(members).length > 0, MIXED_INPUTS),
);

/** Numbers the names that repeat: "svm 1", "svm 2". */
export function distinctNames(names: readonly string[]): string[] {
  const seen = new Map<string, number>();
  return names.map((name) => {
    if (names.indexOf(name) === names.lastIndexOf(name)) return name;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return `${name} ${seen.get(name)}`;
  });
}

export interface NamedLearner {
  readonly name: string;
  readonly learner: Learner<Input>;
}

export function nameMembers(members: readonly Member<Input>[], prefix = ""): NamedLearner[] {
  const names = members.map((member) =>
    "learner" in member ? member.name : (member.stages?.learner ?? member).description.kind,
  );
  return distinctNames(names).map((name, at) => ({ name: prefix + name, learner: learnerOf(members[at]) }));
}

/** A voter that is ready to train. */
export interface Candidate extends Voter {
  readonly learner: Learner<Input>;
  readonly data: TrainingSet<Input>;
  readonly seed: number;
  readonly features?: number;
  /** Classes whose logits the tier above will not read. */
  readonly ignored?: readonly number[];
}

/** Each part of an ensemble draws its seeds from a stream of its own. */
export const STREAMS = { folds: 0, features: 1, members: 2, tiers: 3, partitions: 4 } as const;

/** Takes pipelines apart, and fits each distinct featurizer once. Featurizers see no labels, so folds may share them. */
export async function shareFeatures(
  trainer: Trainer,
  members: readonly NamedLearner[],
  data: TrainingSet<Input>,
): Promise<{ features: Transform<Input, Input>[]; candidates: Candidate[] }> {
  const { context } = trainer;
  const features: Transform<Input, Input>[] = [];
  const fitted = new Map<string, Pick<Candidate, "data" | "features">>();
  // As JSON, pretrained vectors would be longer than a string can be.
  const arrays: unknown[] = [];
  const byIdentity = (_key: string, value: unknown): unknown =>
    ArrayBuffer.isView(value) ? arrays.indexOf(value) + 1 || arrays.push(value) : value;
  const candidates: Candidate[] = [];
  for (const { name, learner } of members) {
    const voter = { name, tier: 0, seed: deriveSeed(context.seed, STREAMS.members, candidates.length) };
    const { stages } = learner;
    if (!stages) {
      candidates.push({ ...voter, learner, data });
      continue;
    }
    const key = JSON.stringify(stages.features.description, byIdentity);
    let shared = fitted.get(key);
    if (!shared) {
      const seed = deriveSeed(context.seed, STREAMS.features, features.length);
      const made = await trainer.attempt(voter, () => stages.features.fit(data.inputs, { ...context, seed }));
      shared = { data: { ...data, inputs: made.outputs }, features: features.push(trainer.own(made.transform)) - 1 };
      fitted.set(key, shared);
    }
    candidates.push({ ...voter, learner: stages.learner, ...shared });
  }
  return { features, candidates };
}
