/** A YAML scalar with the meaning that PyYAML gives it. */
export interface Scalar {
  type: "null" | "bool" | "int" | "float" | "str" | "timestamp" | "binary";
  /** The text as it was written, without quotes. */
  text: string;
  literal: string;
}

// YAML libraries differ on these. Specs were written against PyYAML, so `y` and `1e3` are text.
const spellings: [Scalar["type"], RegExp][] = [
  ["null", /^(~|null|Null|NULL|)$/],
  ["bool", /^([Yy]es|YES|[Nn]o|NO|[Tt]rue|TRUE|[Ff]alse|FALSE|[Oo]n|ON|[Oo]ff|OFF)$/],
  ["int", /^[-+]?(0b[01_]+|0[0-7_]*|0x[\da-fA-F_]+|[1-9][\d_]*(:[0-5]?\d)*)$/],
  ["float", /^([-+]?\d[\d_]*|(?=\.\d))\.[\d_]*([eE][-+]\d+)?$/],
  ["float", /^([-+]?\d[\d_]*(:[0-5]?\d)+\.[\d_]*|[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN))$/],
];
const timestamp =
  /^(\d{4})-(\d\d?)-(\d\d?)(?:(?:[Tt]|[ \t]+)(\d\d?):(\d\d):(\d\d)(?:\.(\d*))?(?:[ \t]*(Z|[-+]\d\d?(?::\d\d)?))?)?$/;

/** The type of a scalar that has neither quotes nor a tag. */
export function plainType(text: string): Scalar["type"] {
  const spelt = spellings.find(([, pattern]) => pattern.test(text))?.[0];
  return spelt ?? (text.length >= 10 && timestamp.test(text) ? "timestamp" : "str");
}

/** Undefined if the text is no value of that type. */
export function readScalar(type: Scalar["type"], text: string): Scalar | undefined {
  const literal = readers[type](text);
  return literal === undefined ? undefined : { type, text, literal };
}

const readers: Record<Scalar["type"], (text: string) => string | undefined> = {
  null: () => "None",
  str: (text) => JSON.stringify(text),
  bool(text) {
    if (/^(yes|true|on)$/i.test(text)) return "True";
    return /^(no|false|off)$/i.test(text) ? "False" : undefined;
  },
  int(text) {
    const digits = text.replace(/^[-+]|_/g, "").replace(/^0(?=\d)/, "0o");
    if (plainType(text) !== "int" || !/^(?!0[bx]$)/.test(digits)) return undefined;
    const size = digits.split(":").reduce((sum, part) => sum * 60n + BigInt(part), 0n);
    return intLiteral(text.startsWith("-") ? -size : size);
  },
  float(text) {
    if (/^\.nan$/i.test(text)) return floatLiteral(Number.NaN);
    const parts = text.replace(/^[-+]|_/g, "").replace(/^\.inf$/i, "Infinity");
    const size = parts.split(":").reduce((sum, part) => sum * 60 + Number(part || "none"), 0);
    return Number.isNaN(size) ? undefined : floatLiteral(text.startsWith("-") ? -size : size);
  },
  binary: (text) => bytesLiteral(Buffer.from(text, "base64")),
  timestamp(text) {
    const [, ...parts] = timestamp.exec(text) ?? [];
    const [year = 0, month = 0, day = 0, hour, minute = 0, second = 0] = parts.map(Number);
    const date = new Date(0);
    date.setUTCFullYear(year, month - 1, day);
    if (year < 1 || date.getUTCMonth() !== month - 1) return undefined;
    if (parts[3] === undefined) return `datetime.date(${year}, ${month}, ${day})`;
    const zone = parts[7];
    const [hours = 0, minutes = 0] = (zone?.slice(1) ?? "").split(":").map(Number);
    if (Number(hour) > 23 || minute > 59 || second > 59 || hours * 60 + minutes >= 1440) return;
    const micro = Number((parts[6] ?? "").padEnd(6, "0").slice(0, 6));
    const offset = (zone?.startsWith("-") ? -1 : 1) * (hours * 60 + minutes);
    const tz = zone ? `, datetime.timezone(datetime.timedelta(minutes=${offset}))` : "";
    return `datetime.datetime(${[year, month, day, hour, minute, second, micro].join(", ")}${tz})`;
  },
};

export function intLiteral(value: bigint): string {
  const size = value < 0n ? -value : value;
  // Python refuses to parse a decimal of more than 4,300 digits.
  return size >> 13_000n ? `${value < 0n ? "-" : ""}0x${size.toString(16)}` : String(value);
}

export function floatLiteral(value: number): string {
  if (!Number.isFinite(value))
    return `float("${String(value).replace("inity", "").toLowerCase()}")`;
  return Object.is(value, -0) ? "-0.0" : String(value).replace(/^-?\d+$/, "$&.0");
}

export function bytesLiteral(bytes: Uint8Array): string {
  return `bytes.fromhex("${Buffer.from(bytes).toString("hex")}")`;
}
