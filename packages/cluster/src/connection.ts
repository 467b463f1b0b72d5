import { once } from "node:events";
import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { OptionError } from "@urdu-sa/core";
import { Redis, type RedisOptions } from "ioredis";
import * as v from "valibot";
import { ClusterError } from "./errors.js";

export interface Address {
  /** Host and port, which are safe to print. */
  readonly name: string;
  readonly options: Pick<RedisOptions, "host" | "port" | "db" | "username" | "password" | "tls">;
}

const CONNECT_SECONDS = 5;
const RETRY_MS = 500;

/** Unlike `v.string()`, its message does not repeat the value. */
export const urlOption = v.optional(v.custom<string>((value) => typeof value === "string", "must be a string"));

function partsOf(given: string): { url: URL; username: string; password: string } | undefined {
  try {
    const url = new URL(given);
    const valid =
      /^rediss?:$/.test(url.protocol) && url.hostname && /^\/?\d*$/.test(url.pathname + url.search + url.hash);
    const [username, password] = [url.username, url.password].map(decodeURIComponent);
    return valid ? { url, username, password } : undefined;
  } catch {
    return undefined;
  }
}

/** No message repeats the URL: in a malformed one, any part may be the password. */
export function addressOf(given: string | undefined, env: NodeJS.ProcessEnv = process.env): Address {
  const text = given ?? env.REDIS_URL;
  if (text === undefined) throw new OptionError("No Redis URL was given, and REDIS_URL is not set.");
  const parts = partsOf(text);
  if (!parts) {
    throw new OptionError(
      "The Redis URL must look like redis://host:6379 or, with TLS, rediss://user:password@host:6379/0. " +
        "Percent-encode any / ? # or % in the password, or put it in REDIS_PASSWORD.",
    );
  }
  const { url, username, password } = parts;
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const port = Number(url.port || 6379);
  return {
    name: `${url.hostname}:${port}`,
    options: {
      host,
      port,
      db: Number(url.pathname.slice(1)),
      username: username || env.REDIS_USERNAME,
      password: password || env.REDIS_PASSWORD,
      tls: url.protocol === "rediss:" ? { servername: isIP(host) ? undefined : host } : undefined,
    },
  };
}

function reasonOf({ name, code, message }: NodeJS.ErrnoException): string {
  if (name === "AbortError") return `it gave no answer in ${CONNECT_SECONDS} seconds`;
  if (code === "ECONNREFUSED") return "nothing is listening there";
  if (message.startsWith("NOAUTH")) return "it needs a password, in the URL or in REDIS_PASSWORD";
  if (message.startsWith("WRONGPASS")) return "the user name or password is wrong";
  return message || String(code);
}

/** The first attempt must succeed. After that the connection mends itself, and commands wait for it. */
async function openConnection({ name, options }: Address): Promise<Redis> {
  const redis = new Redis({
    ...options,
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MS,
    disconnectTimeout: 0,
  });
  redis.on("error", () => undefined);
  try {
    await once(redis, "ready", { signal: AbortSignal.timeout(1000 * CONNECT_SECONDS) });
    return redis;
  } catch (error) {
    redis.disconnect();
    // The error is not kept as the cause, as it holds the arguments of the failed command, which may be AUTH.
    throw new ClusterError(`Cannot use Redis at ${name}: ${reasonOf(error as Error)}.`);
  }
}

/** Each side has two, so that a large transfer on one never delays the signs of life on the other. */
export async function openConnections(address: Address): Promise<[Redis, Redis]> {
  const first = await openConnection(address);
  try {
    return [first, await openConnection(address)];
  } catch (error) {
    first.disconnect();
    throw error;
  }
}

/** Tries commands for a few seconds at most, as they would wait for ever for a Redis that is down. */
export async function briefly<T>(redis: Redis, commands: () => Promise<T>): Promise<T | undefined> {
  if (redis.status !== "ready") return undefined;
  return Promise.race([commands(), sleep(1000 * CONNECT_SECONDS, undefined, { ref: false })]);
}
