import { OptionError } from "@urdu-sa/core";
import { expect, test } from "vitest";
import { addressOf } from "./connection.js";

test("a URL gives the host, port, database, user, password and TLS", () => {
  expect(addressOf("rediss://ali:p%40ss%2F@redis.example:7000/2", {})).toEqual({
    name: "redis.example:7000",
    options: {
      host: "redis.example",
      port: 7000,
      db: 2,
      username: "ali",
      password: "p@ss/",
      tls: { servername: "redis.example" },
    },
  });
  expect(addressOf("redis://[::1]", {})).toEqual({ name: "[::1]:6379", options: { host: "::1", port: 6379, db: 0 } });
});

test("the environment fills in what the URL leaves out", () => {
  const env = { REDIS_URL: "redis://other.example", REDIS_USERNAME: "user", REDIS_PASSWORD: "from-env" };
  expect(addressOf(undefined, env).options).toMatchObject({
    host: "other.example",
    username: "user",
    password: "from-env",
  });
  expect(addressOf("redis://:own@redis.example", env).options).toMatchObject({
    host: "redis.example",
    password: "own",
  });
  expect(() => addressOf(undefined, {})).toThrow(/REDIS_URL is not set/);
});

test.each([
  "",
  "redis.example:6379",
  "https://:s3cret@redis.example",
  "redis://:s3cret",
  "redis://user:123/s3cret@redis.example",
  "redis://s3cret:1#2@redis.example",
  "redis://:s3cret%@redis.example",
  "redis://redis.example?password=s3cret",
])("the malformed URL %j is refused without being repeated", (url) => {
  expect(() => addressOf(url, {})).toThrow(OptionError);
  expect(() => addressOf(url, {})).not.toThrow(/s3cret/);
});
