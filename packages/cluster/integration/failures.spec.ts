import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { connect } from "@urdu-sa/cluster";
import { train } from "@urdu-sa/sentiment";
import { type TestContext, test } from "vitest";
import { REVIEWS_CSV, jobsTaken, leftovers, numberedTexts, reviews } from "./fixtures.js";
import { type Rig, createRig, until } from "./rig.js";

const model = await train(reviews, { recipe: "svm" });
const texts = numberedTexts(40_000);

function rigFor({ onTestFinished }: TestContext): Rig {
  const rig = createRig();
  onTestFinished(rig.close);
  return rig;
}

test.concurrent("a worker killed mid-job loses and repeats no row", async (context) => {
  const rig = rigFor(context);
  const { url } = await rig.redis();
  const redis = rig.inspect(url);
  const doomed = await rig.worker(url);
  writeFileSync(join(rig.folder, "model"), await model.save());
  writeFileSync(join(rig.folder, "texts.txt"), texts.join("\n"));
  const args = ["predict", "texts.txt", "--model", "model", "--format", "csv", "--probabilities"];
  const [here, there] = [rig.cli(args), rig.cli([...args, "--redis", url])];
  // Frozen, the worker is seen to hold a job when it dies.
  await until(async () => {
    doomed.child.kill("SIGSTOP");
    const holds = (await redis.keys("*:lock")).length > 0;
    if (!holds) doomed.child.kill("SIGCONT");
    return holds;
  });
  await doomed.stop();
  const heir = await rig.worker(url);
  context.expect([await here.status, await there.status], there.stderr()).toEqual([0, 0]);
  context.expect(there.stdout() === here.stdout()).toBe(true);
  context.expect(there.stdout().trimEnd().split("\n")).toHaveLength(1 + texts.length);
  context.expect(await heir.stop("SIGTERM")).toBe(0);
  context.expect(await leftovers(redis)).toEqual([]);
});

test.concurrent.for(["nothing", "an old snapshot"])(
  "Redis restarted with %s loses and repeats no row",
  async (kept, context) => {
    const rig = rigFor(context);
    const server = await rig.redis();
    const worker = await rig.worker(server.url);
    const cluster = await connect({ url: server.url });
    context.onTestFinished(cluster.close);
    let finished = false;
    const answers = cluster
      .share(model)
      .predict(texts)
      .finally(() => (finished = true));
    await until(() => jobsTaken(worker) >= 2);
    if (kept !== "nothing") await rig.inspect(server.url).save();
    await until(() => jobsTaken(worker) >= 5);
    await server.stop();
    await until(() => worker.stderr().includes("Lost Redis"));
    context.expect(finished).toBe(false);
    await rig.redis([], server.port);
    context.expect(await answers).toEqual(await model.predict(texts));
  },
);

test.concurrent("training survives a restart of Redis, and gives the same file", async (context) => {
  const rig = rigFor(context);
  const server = await rig.redis();
  const worker = await rig.worker(server.url);
  writeFileSync(join(rig.folder, "reviews.csv"), REVIEWS_CSV);
  const args = ["train", "reviews.csv", "--no-pretrained", "-o"];
  const [here, there] = [rig.cli([...args, "here"]), rig.cli([...args, "there", "--redis", server.url])];
  await until(() => jobsTaken(worker) >= 1);
  await server.stop();
  await rig.redis([], server.port);
  context.expect([await here.status, await there.status], there.stderr()).toEqual([0, 0]);
  context.expect(readFileSync(join(rig.folder, "there")).equals(readFileSync(join(rig.folder, "here")))).toBe(true);
});

test.concurrent.for([
  ["redis", /has not answered for 3 seconds/],
  ["worker", /workers .* are gone/],
] as const)("a run gives up when the %s does not come back", async ([lost, message], context) => {
  const rig = rigFor(context);
  const redis = await rig.redis();
  const worker = await rig.worker(redis.url);
  const cluster = await connect({ url: redis.url, patience: 3 });
  context.onTestFinished(cluster.close);
  await { redis, worker }[lost].stop("SIGTERM");
  await context.expect(cluster.share(model).predict(["acha"])).rejects.toThrow(message);
  context.expect(await worker.stop("SIGTERM")).toBe(0);
});

test.concurrent("a full Redis is an error that says so", async (context) => {
  const rig = rigFor(context);
  const { url } = await rig.redis();
  await rig.worker(url);
  const cluster = await connect({ url });
  context.onTestFinished(cluster.close);
  await rig.inspect(url).config("SET", "maxmemory", "1");
  await context.expect(cluster.share(model).predict(["acha"])).rejects.toThrow(/^Redis at .* failed: .*maxmemory/);
});
