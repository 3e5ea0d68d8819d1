import type { FileHandle } from "node:fs/promises";
import { z } from "zod";
import type { Tensor } from "./gguf.js";

const entrySchema = z.object({
  dtype: z.literal("BF16"),
  shape: z.array(z.int()),
  data_offsets: z.tuple([z.int(), z.int()]),
});

const ggufNames: Record<string, string> = {
  "model.embed_tokens": "token_embd",
  "model.norm": "output_norm",
  lm_head: "output",
  "model.layers": "blk",
  input_layernorm: "attn_norm",
  post_attention_layernorm: "ffn_norm",
  "self_attn.q_proj": "attn_q",
  "self_attn.k_proj": "attn_k",
  "self_attn.v_proj": "attn_v",
  "self_attn.o_proj": "attn_output",
  "mlp.gate_proj": "ffn_gate",
  "mlp.up_proj": "ffn_up",
  "mlp.down_proj": "ffn_down",
};

/** The tensors of a Llama safetensors file, named and laid out as llama.cpp wants them. */
export async function readTensors(file: FileHandle, headSize: number): Promise<Tensor[]> {
  const slice = async (start: number, end: number): Promise<Buffer> =>
    (await file.read(Buffer.alloc(end - start), 0, end - start, start)).buffer;
  const base = 8 + Number((await slice(0, 8)).readBigUInt64LE());
  const { __metadata__, ...entries } = JSON.parse(String(await slice(8, base)));

  return Object.entries(z.record(z.string(), entrySchema).parse(entries)).map(([key, entry]) => {
    const { shape, data_offsets: offsets } = entry;
    const name = Object.entries(ggufNames).reduce(
      (text, [from, to]) => text.replace(from, to),
      key,
    );
    const read = async (): Promise<Uint8Array> => {
      const bytes = await slice(base + offsets[0], base + offsets[1]);
      if (shape.length === 1) return widen(bytes);
      const rotary = /attn_[qk]\./.test(name);
      return rotary ? interleaveHalves(bytes, 2 * (shape[1] as number), headSize) : bytes;
    };
    return { name, shape, type: shape.length === 1 ? "F32" : "BF16", read };
  });
}

/** A bfloat16 is the upper half of a float32. */
function widen(bytes: Buffer): Uint8Array {
  const halves = new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
  return new Uint8Array(Uint32Array.from(halves, (half) => half << 16).buffer);
}

/** Transformers pairs row i of a head with row i + size / 2; llama.cpp pairs neighbours. */
function interleaveHalves(bytes: Buffer, rowBytes: number, headSize: number): Buffer {
  const rows = Array.from({ length: bytes.length / rowBytes }, (_, row) => {
    const within = row % headSize;
    const from = row - within + (within % 2) * (headSize / 2) + (within >> 1);
    return bytes.subarray(from * rowBytes, (from + 1) * rowBytes);
  });
  return Buffer.concat(rows);
}
