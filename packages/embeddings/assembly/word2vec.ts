// asc: --enable threads --importMemory --sharedMemory --initialMemory 1 --maximumMemory 65536
//
// Ordentlich et al. 2016, "Network-efficient distributed word2vec training system": threads split the columns, not the
// corpus, and exchange only partial scores. No two write the same number, so the result does not depend on timing.
import { Example, Slice, chooseSteps, plan, score, update } from "./word2vec/example";
import * as layout from "./word2vec/layout";

/** The tokens that are ready. It changes only while no task is running. */
@unmanaged
class Round {
  firstStep: i64;
  tokens: i32;
  seed: u32;
  rate: f32;
  rateChange: f32;
}

// The counters that threads share have a cache line each. Steps and tasks are counted from the start of training.
const ROUND: usize = 64;
const READY_STEPS: usize = 128;
const FINISHED_TASKS: usize = 192;

const SPINS = 20_000;
const NAP_NANOSECONDS = 200_000;

function exampleAt(task: i32, place: i32): Example {
  return changetype<Example>(layout.examples + (task * layout.batch + place) * layout.exampleBytes);
}

function sliceFor(task: i32): Slice {
  const index = task % layout.slices;
  const start = ((index * layout.lines) / layout.slices) * layout.LINE;
  const slice = changetype<Slice>(layout.tasks + task * layout.taskBytes);
  slice.size = (((index + 1) * layout.lines) / layout.slices) * layout.LINE - start;
  slice.inputs = layout.inputs + start;
  slice.outputs = layout.outputs + start * layout.words;
  slice.list = changetype<usize>(slice) + layout.LINE;
  return slice;
}

/** Steps alternate between two sets of scores, as one is written while the other is still being read. */
function scoresAt(step: i32, task: i32, place: i32): usize {
  return layout.scores + (((step & 1) * layout.threads + task) * layout.batch + place) * 4 * layout.maxTargets;
}

/** Applies the batch that the step before scored, then scores the next one. Exported so that it is not inlined. */
export function trainStep(task: i32, step: i32, from: i32, to: i32): void {
  const round = changetype<Round>(ROUND);
  const slice = sliceFor(task);
  const start = from + step * layout.batch;
  const firstShare = task - (task % layout.slices);
  const spacing = i32(scoresAt(0, 1, 0) - scoresAt(0, 0, 0));
  const rate = round.rate + round.rateChange * f32(start);
  const scored = step > 0 ? min(layout.batch, to - start + layout.batch) : 0;
  for (let place = 0; place < scored; place++) {
    chooseSteps(exampleAt(task, place), scoresAt(step - 1, firstShare, place), spacing, rate);
  }
  for (let place = 0; place < scored; place++) {
    if (exampleAt(task, place).targets) update(exampleAt(task, place), slice);
  }
  const count = min(layout.batch, to - start);
  for (let place = 0; place < count; place++) plan(exampleAt(task, place), slice, start + place, round.seed);
  for (let place = 0; place < count; place++) {
    const example = exampleAt(task, place);
    if (example.targets) score(example, slice, scoresAt(step, task, place));
  }
}

function stepsFor(tokens: i32): i32 {
  return (tokens + layout.batch - 1) / layout.batch + 1;
}

/** With one slice, each task trains whole rows on its own part of the tokens, and a round is a single step. */
function runTask(task: i32, step: i64): void {
  const round = changetype<Round>(ROUND);
  if (layout.slices > 1) {
    trainStep(task, i32(step - round.firstStep), 0, round.tokens);
    return;
  }
  const from = (task * round.tokens) / layout.threads;
  const to = ((task + 1) * round.tokens) / layout.threads;
  for (let own = 0; own < stepsFor(to - from); own++) trainStep(task, own, from, to);
}

function currentStep(): i64 {
  return atomic.load<i64>(FINISHED_TASKS) / layout.threads;
}

function awaitStepAfter(step: i64): void {
  const goal = (step + 1) * layout.threads;
  for (let spin = 0; ; spin++) {
    const finished = atomic.load<i64>(FINISHED_TASKS);
    if (finished >= goal) return;
    if (spin > SPINS) atomic.wait<i64>(FINISHED_TASKS, finished, NAP_NANOSECONDS);
  }
}

/** Works until the round is done. A thread takes its own task, then any left over, so none waits for an absent one. */
export function work(thread: i32): void {
  for (let step = currentStep(); step < atomic.load<i64>(READY_STEPS); step = currentStep()) {
    for (let turn = 0; turn < layout.threads; turn++) {
      const task = (thread + turn) % layout.threads;
      const claim = layout.claims + task * layout.LINE;
      if (atomic.load<i64>(claim) !== step || atomic.cmpxchg<i64>(claim, step, step + 1) !== step) continue;
      runTask(task, step);
      atomic.add<i64>(FINISHED_TASKS, 1);
    }
    awaitStepAfter(step);
  }
}

export function startRound(tokens: i32, seed: u32, firstRate: f32, lastRate: f32): void {
  const round = changetype<Round>(ROUND);
  round.firstStep = currentStep();
  round.tokens = tokens;
  round.seed = seed;
  round.rate = firstRate;
  round.rateChange = (lastRate - firstRate) / f32(tokens);
  atomic.add<i64>(READY_STEPS, layout.slices > 1 ? stepsFor(tokens) : 1);
  atomic.notify(READY_STEPS, layout.threads);
}

/** A helper thread's whole life: it sleeps between rounds, until it is terminated. */
export function help(thread: i32): void {
  for (;;) {
    atomic.wait<i64>(READY_STEPS, currentStep(), -1);
    work(thread);
  }
}
