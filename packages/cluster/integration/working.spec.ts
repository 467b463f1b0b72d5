import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { connect, startWorker } from "@urdu-sa/cluster";
import { type Plugin, type Progress } from "@urdu-sa/core";
import { InputError, MissingPluginError, OptionError, compare, train } from "@urdu-sa/sentiment";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { batchesOf } from "../src/remote-model.js";
import { endless, plugin } from "./endless.js";
import { REVIEWS_CSV, jobsTaken, leftovers, numberedTexts, reviews } from "./fixtures.js";
import { createRig, until } from "./rig.js";

const model = await train(reviews, { recipe: "svm" });
const rig = createRig();
afterAll(rig.close);
const { url } = await rig.redis();
const redis = rig.inspect(url);
const workers = await Promise.all([rig.worker(url), rig.worker(url)]);
const allJobs = (): number => jobsTaken(workers[0]) + jobsTaken(workers[1]);

async function open(plugins?: Plugin[]): ReturnType<typeof connect> {
  const cluster = await connect({ url, plugins });
  onTestFinished(cluster.close);
  return cluster;
}

const network = (kind: string, epochs: number): object => ({
  kind: "pipeline",
  options: {
    features: { kind: "token-ids", options: { open: true } },
    learner: { kind, options: { dimensions: 8, epochs } },
  },
});
const committee = { committees: [{ members: [network("dl/fasttext", 2), network("dl/cnn", 1)] }], folds: 2 };
writeFileSync(join(rig.folder, "reviews.csv"), REVIEWS_CSV);
writeFileSync(join(rig.folder, "networks.json"), JSON.stringify({ kind: "three-tier", options: committee }));

test("two workers train the very file that a local run gives, on a committee of networks", async () => {
  const before = workers.map(jobsTaken);
  const args = ["train", "reviews.csv", "--recipe", "networks.json", "--seed", "3"];
  const runs = [rig.cli([...args, "-o", "here", "--threads", "1"]), rig.cli([...args, "-o", "there", "--redis", url])];
  for (const run of runs) expect(await run.status, run.stderr()).toBe(0);
  expect(readFileSync(join(rig.folder, "there")).equals(readFileSync(join(rig.folder, "here")))).toBe(true);
  workers.forEach((worker, at) => expect(jobsTaken(worker)).toBeGreaterThan(before[at]));
  expect(await leftovers(redis)).toEqual([]);
});

test.each([
  { recipe: "fast", multiLabel: false },
  { recipe: "svm", multiLabel: false },
  { recipe: "svm", multiLabel: true },
])("the workers give the local model and its answers for %j", async (given) => {
  const executor = await open();
  const rows = reviews.map(({ text, label }) => ({ text, label: given.multiLabel ? [label] : label }));
  const options = { ...given, seed: 1, score: true };
  const before = allJobs();
  const [here, there] = [await train(rows, options), await train(rows, { ...options, executor })];
  expect(Buffer.from(await there.save()).equals(await here.save())).toBe(true);
  await until(() => allJobs() > before);
  const texts = ["acha phone", "", null, "!!!"];
  expect(await executor.share(there).predict(texts)).toEqual(await here.predict(texts));
});

test("compare sends each fold to the workers, and gives the local scores", async () => {
  const options = { recipes: ["svm"], folds: 3, seeds: 2 };
  const before = allJobs();
  const [here, there] = [
    await compare(reviews, options),
    await compare(reviews, { ...options, executor: await open() }),
  ];
  const times = { trainSeconds: 0, textsPerSecond: 0 };
  expect({ ...there.systems[0], ...times }).toEqual({ ...here.systems[0], ...times });
  await until(() => allJobs() === before + 6);
});

test("two users' runs do not mix, and one leaving takes nothing from the other", async () => {
  const [first, second] = [await open(), await open()];
  const renamed = reviews.map(({ text, label }) => ({ text, label: label === "neutral" ? "__proto__" : `x-${label}` }));
  const other = await train(renamed, { recipe: "svm" });
  const texts = numberedTexts(6000);
  const answers = [first.share(model), second.share(other), second.share(model)].map((one) => one.predict(texts));
  expect(await answers[0]).toEqual(await model.predict(texts));
  await first.close();
  expect(await answers[1]).toEqual(await other.predict(texts));
  expect(await answers[2]).toEqual(await answers[0]);
});

test("a model is stored once, only a few batches are in Redis at a time, and nothing stays", async () => {
  const cluster = await open();
  const texts = numberedTexts(60_000);
  let stored = 0;
  await redis.config("SET", "notify-keyspace-events", "Kh");
  const events = rig.inspect(url).on("pmessage", (_pattern, _key, event) => (stored += Number(event === "hset")));
  await events.psubscribe("__keyspace@0__:*:data");
  let most = 0;
  const timer = setInterval(async () => {
    for (const key of await redis.keys("*:data")) most = Math.max(most, await redis.hlen(key));
  }, 5);
  await cluster
    .share(model)
    .predict(texts)
    .finally(() => clearInterval(timer));
  expect(most).toBeGreaterThan(1);
  expect(most).toBeLessThanOrEqual(1 + 2 * cluster.slots);
  await events.ping();
  expect(stored).toBe(1 + [...batchesOf(texts)].length);
  const [data] = await redis.keys("*:data");
  expect(await redis.ttl(data)).toBeGreaterThan(0);
  await cluster.close();
  await until(async () => (await leftovers(redis)).length === 0);
});

test("predict stops reading while the workers are behind, and Ctrl-C clears Redis", async () => {
  for (const { child } of workers) child.kill("SIGSTOP");
  onTestFinished(() => workers.forEach(({ child }) => child.kill("SIGCONT")));
  const run = rig.cli(["predict", "--redis", url, "--input-format", "lines", "-o", "out.csv"]);
  const chunk = `${numberedTexts(1000).join("\n")}\n`;
  let chunks = 0;
  const feed = (): unknown => run.child.stdin?.write(chunk, (error) => error || (chunks++, feed()));
  feed();
  await until(async () => (await redis.keys("*:data")).length > 0);
  await new Promise((resolve) => setTimeout(resolve, 1500));
  expect(chunks).toBeLessThan(100);
  await run.stop("SIGINT");
  expect(run.child.signalCode).toBe("SIGINT");
  expect(run.stderr()).not.toContain("error");
  expect(await redis.keys("*:run:*")).toEqual([]);
});

test("mistakes keep their type", async () => {
  const cluster = await open();
  const shared = cluster.share(model);
  await expect(shared.predict(["acha"], { labels: ["no such label", "positive"] })).rejects.toThrow(OptionError);
  await expect(shared.predict([{}] as never)).rejects.toThrow(InputError);
});

test("a worker runs its operator's plugin, reports progress, and is freed when the run is cancelled", async () => {
  const apart = { url: `${url}/1`, plugins: [plugin] };
  const worker = await startWorker({ ...apart, threads: 1 });
  const executor = await connect(apart);
  onTestFinished(() => executor.close().then(worker.close));
  const stop = new AbortController();
  const onProgress = ({ stage }: Progress): void => stop.abort(new Error(stage));
  const options = { recipe: endless(), plugins: [plugin], executor, onProgress, signal: stop.signal };
  await expect(train(reviews, options)).rejects.toThrow("For ever");
  expect(await executor.share(model).predict(["acha"])).toEqual(await model.predict(["acha"]));
});

test("a worker runs only its own kinds, and never imports what a client names", async () => {
  const training = train(reviews, { recipe: endless(), plugins: [plugin], executor: await open([plugin]) });
  await expect(training).rejects.toThrow(MissingPluginError);
});

test("the learner of a plugin without a module runs on the client", async () => {
  const plugins = [{ kinds: [endless] }];
  const onProgress = ({ stage }: Progress): void => {
    if (stage === "For ever") throw new Error("It ran here.");
  };
  const training = train(reviews, { recipe: endless(), plugins, executor: await open(plugins), onProgress });
  await expect(training).rejects.toThrow("It ran here.");
});
