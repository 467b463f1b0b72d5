// Writes a computation as an ONNX file. The field numbers are those of onnx.proto, of which this needs a small part.
import { BinaryWriter, WireType } from "@bufbuild/protobuf/wire";

type Values = Float32Array | Uint8Array | Int8Array | Int32Array | BigInt64Array;

/** A message's fields by number. A bigint is an integer, a number a float, and an array a repeated field. */
interface Message {
  readonly [field: number]: Field | readonly Field[];
}
type Field = bigint | number | string | Uint8Array | Message;

function write(writer: BinaryWriter, message: Message): BinaryWriter {
  for (const [key, values] of Object.entries(message)) {
    for (const value of [values].flat() as Field[]) {
      const tag = (type: WireType): BinaryWriter => writer.tag(Number(key), type);
      if (typeof value === "bigint") tag(WireType.Varint).int64(value);
      else if (typeof value === "number") tag(WireType.Bit32).float(value);
      else if (typeof value === "string") tag(WireType.LengthDelimited).string(value);
      else if (value instanceof Uint8Array) tag(WireType.LengthDelimited).bytes(value);
      else write(tag(WireType.LengthDelimited).fork(), value).join();
    }
  }
  return writer;
}

const TYPES = { Float32Array: 1n, Uint8Array: 2n, Int8Array: 3n, Int32Array: 6n, BigInt64Array: 7n };
export type ValueType = keyof typeof TYPES;

/** ONNX Runtime's own fused operators are in this domain, and are written here as `com.microsoft.Name`. */
const FUSED = "com.microsoft";

type Attribute = number | bigint | readonly bigint[];

function attribute([name, value]: [string, Attribute]): Message {
  if (typeof value === "number") return { 1: name, 2: value, 20: 1n };
  return typeof value === "bigint" ? { 1: name, 3: value, 20: 2n } : { 1: name, 8: value, 20: 7n };
}

const declared = (name: string, type: ValueType): Message => ({ 1: name, 2: { 1: { 1: TYPES[type] } } });

/** Values are known by the names that these return. */
export interface Graph {
  input(name: string, type: ValueType): string;
  constant(values: Values, shape?: readonly number[]): string;
  apply(operator: string, inputs: readonly string[], attributes?: Record<string, Attribute>): string;
  /** Equal parts, along the last axis. */
  split(input: string, count: number): string[];
  /** The file, whose one output is float32. */
  save(output: string): Uint8Array;
}

export function createGraph(): Graph {
  const [nodes, constants, inputs]: Message[][] = [[], [], []];
  let named = 0;
  const newName = (): string => `v${named++}`;

  function node(operator: string, from: readonly string[], count: number, attributes = {}): string[] {
    const to = Array.from({ length: count }, newName);
    const [domain, name] = operator.startsWith(FUSED) ? [FUSED, operator.slice(FUSED.length + 1)] : ["", operator];
    nodes.push({ 1: from, 2: to, 4: name, 5: Object.entries<Attribute>(attributes).map(attribute), 7: domain });
    return to;
  }

  return {
    input: (name, type) => (inputs.push(declared(name, type)), name),
    constant(values, shape = [values.length]) {
      const [name, bytes] = [newName(), new Uint8Array(values.buffer, values.byteOffset, values.byteLength)];
      constants.push({ 1: shape.map(BigInt), 2: TYPES[values[Symbol.toStringTag]], 8: name, 9: bytes });
      return name;
    },
    apply: (operator, from, attributes) => node(operator, from, 1, attributes)[0],
    split: (input, count) => node("Split", [input], count, { axis: -1n }),
    save(output) {
      const graph = { 1: nodes, 2: "encoder", 5: constants, 11: inputs, 12: declared(output, "Float32Array") };
      const operatorSets = [
        { 1: "", 2: 17n },
        { 1: FUSED, 2: 1n },
      ];
      return write(new BinaryWriter(), { 1: 8n, 7: graph, 8: operatorSets }).finish();
    },
  };
}
