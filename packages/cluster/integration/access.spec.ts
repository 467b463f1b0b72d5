import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { inspect } from "node:util";
import { connect } from "@urdu-sa/cluster";
import { afterAll, expect, test } from "vitest";
import { createRig, freePort } from "./rig.js";

const PASSWORD = "s3cret/p@ss";
const ENCODED = encodeURIComponent(PASSWORD);
const rig = createRig();
afterAll(rig.close);

const certificate = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", "key.pem", "-out", "cert.pem"];
execFileSync("openssl", [...certificate, "-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"], {
  cwd: rig.folder,
  stdio: "ignore",
});
const tlsPort = await freePort();
const tls = ["--tls-port", `${tlsPort}`, "--tls-cert-file", "cert.pem", "--tls-key-file", "key.pem"];
const { port } = await rig.redis(["--requirepass", PASSWORD, ...tls, "--tls-auth-clients", "no"]);

test("passwords and TLS work through the URL or the environment, and are not printed", async () => {
  const trust = { NODE_EXTRA_CA_CERTS: join(rig.folder, "cert.pem") };
  const worker = await rig.worker(`rediss://:${ENCODED}@127.0.0.1:${tlsPort}/1`, trust);
  const env = { ...trust, REDIS_URL: `rediss://127.0.0.1:${tlsPort}/1`, REDIS_PASSWORD: PASSWORD };
  const run = rig.cli(["predict", "--text", "bohat acha", "--redis", "env"], env);
  expect(await run.status, run.stderr()).toBe(0);
  expect(run.stdout()).toContain("bohat acha");
  expect(worker.stderr()).toContain("took a predict job");
  expect(worker.stderr() + run.stderr()).not.toContain("s3cret");
});

test.concurrent.for([
  ["no password", `redis://127.0.0.1:${port}`, /needs a password/],
  ["a wrong password", `redis://:s3cret-not@127.0.0.1:${port}`, /password is wrong/],
  ["an untrusted certificate", `rediss://:${ENCODED}@127.0.0.1:${tlsPort}`, /certificate/],
  ["no such database", `redis://:${ENCODED}@127.0.0.1:${port}/99`, /DB index/],
  ["no worker on this database", `redis://:${ENCODED}@127.0.0.1:${port}/2`, /No worker .*urdu-sa worker --redis/],
] as const)("%s is a clear error within seconds", { timeout: 15_000 }, async ([, url, message], { expect }) => {
  const error = await connect({ url }).catch((error: unknown) => error);
  expect(error).toMatchObject({ name: "ClusterError", message: expect.stringMatching(message) });
  expect(inspect(error, { depth: 9 })).not.toContain("s3cret");
});

test.concurrent.for([["worker"], ["predict", "--text", "acha"]])(
  "%s says that there is no Redis",
  async (args, { expect }) => {
    const closed = await freePort();
    const run = rig.cli([...args, "--redis", `redis://:${ENCODED}@127.0.0.1:${closed}`]);
    expect(await run.status).toBe(1);
    expect(run.stderr()).toBe(`error: Cannot use Redis at 127.0.0.1:${closed}: nothing is listening there.\n`);
  },
);
