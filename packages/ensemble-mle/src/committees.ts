import type { Input, InputType, Learner } from "@urdu-sa/core";
import * as v from "valibot";
import {
  MIXED_INPUTS,
  type Member,
  type NamedLearner,
  commonInputs,
  distinctNames,
  membersOption,
  nameMembers,
  nameOption,
} from "./members.js";
import { type TierLearner, tierLearnerOption } from "./tiers.js";

/** Members (Tier 0), and the learner that joins their answers (Tier 1). */
export interface Committee<I extends Input> {
  readonly name?: string;
  /** Tier 0. */
  readonly members: readonly Member<I>[];
  /** Tier 1: learns from the members' answers. `blend()` when left out. */
  readonly combiner?: TierLearner;
}

export function committeeInputs(committees: readonly { members: readonly Member<Input>[] }[]): InputType[] {
  return commonInputs(committees.flatMap(({ members }) => members));
}

export const committeesOption = v.pipe(
  v.array(v.strictObject({ name: v.optional(nameOption), members: membersOption, combiner: tierLearnerOption })),
  v.check((committees) => committees.length > 0, "must hold at least one committee"),
  v.check((committees) => committeeInputs(committees).length > 0, MIXED_INPUTS),
);

interface NamedCommittee {
  readonly name: string;
  readonly combiner: Learner<Input>;
  readonly members: readonly NamedLearner[];
  /** Picks this committee's part of a list that has an entry for every member of every committee. */
  readonly among: <T>(all: readonly T[]) => T[];
}

export function nameCommittees(committees: v.InferOutput<typeof committeesOption>): NamedCommittee[] {
  const names = distinctNames(committees.map(({ name }, at) => name ?? `committee ${at + 1}`));
  return committees.map(({ members, combiner }, at) => {
    const start = committees.slice(0, at).reduce((sum, before) => sum + before.members.length, 0);
    const among = <T>(all: readonly T[]): T[] => all.slice(start, start + members.length);
    return { name: names[at], combiner, members: nameMembers(members, `${names[at]}/`), among };
  });
}
