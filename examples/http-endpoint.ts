// An HTTP endpoint, with nothing but Node.
//
//   npx tsx examples/http-endpoint.ts
//   curl localhost:3000/analyze -d '{"texts": ["bohat acha phone hai", "یہ فون اچھا نہیں ہے"]}'
import { type IncomingMessage, createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { UrduSaError, analyzeMany, loadBundled } from "@urdu-sa/sentiment";

const MOST_BYTES = 1_000_000;

async function answer(request: IncomingMessage): Promise<[status: number, body: unknown]> {
  if (request.method !== "POST" || request.url !== "/analyze") return [404, { error: "POST to /analyze." }];
  const length = request.headers["content-length"];
  if (length === undefined) return [411, { error: "Send a Content-Length." }];
  if (Number(length) > MOST_BYTES) return [413, { error: `The body may have ${MOST_BYTES} bytes, but has ${length}.` }];
  try {
    const body = (await json(request)) as { texts: string[] } | null;
    return [200, await analyzeMany(body?.texts as string[])];
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof UrduSaError) return [400, { error: error.message }];
    console.error(error);
    return [500, { error: "The server failed." }];
  }
}

// Loaded now, so that the first request does not wait for it.
await loadBundled();

const server = createServer(async (request, response) => {
  const [status, body] = await answer(request);
  response.writeHead(status, { "content-type": "application/json; charset=utf-8" }).end(JSON.stringify(body));
});
server.listen(Number(process.env.PORT ?? 3000), "127.0.0.1", () => {
  console.log(`Listening on http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
