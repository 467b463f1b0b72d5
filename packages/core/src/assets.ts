/** The bytes of a built asset module: `await loadAsset(import("#assets/NAME"))`. */
export async function loadAsset(module: Promise<{ default: string }>): Promise<Uint8Array<ArrayBuffer>> {
  const base64 = (await module).default;
  // Node's decoder is ten times as fast as the loop, which decides the time to the first answer.
  if (globalThis.Buffer) return new Uint8Array(globalThis.Buffer.from(base64, "base64"));
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

/** Runs `make` on the first call only, and gives every call its result. */
export function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}
