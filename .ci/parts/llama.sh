#!/usr/bin/env bash
# llama.cpp's server, and two real models converted from their publisher's safetensors:
# tiny.gguf for tests of the protocol, and small.gguf, which writes usable pandas.
set -euo pipefail

parts="$PWD/.cache/parts"
models="$parts/llama-models"
mkdir -p "$parts/bin" "$models"
if [ ! -x "$parts/bin/llama-server" ]; then
  rm -rf "$parts/llama"
  micromamba create --quiet --yes --prefix "$parts/llama" --channel conda-forge 'llama.cpp=*=cpu*'
  ln -sf "$parts/llama/bin/llama-server" "$parts/bin/llama-server"
fi

make_model() {
  local target="$models/$1.gguf" repository=$2 quantisation=$3 whole
  [ -f "$target" ] && return
  npm run build -- local-model
  whole=$(PYVET_CACHE_DIR="$models/fetched" node --input-type=module --eval '
    import { findModel } from "./packages/local-model/dist/index.js";
    console.log(await findModel(process.argv[1]));' "$repository")
  "$parts/llama/bin/llama-quantize" "$whole" "$target.partial" "$quantisation" >"$models/log" 2>&1
  mv "$target.partial" "$target"
  rm -rf "$models/fetched"
}

make_model tiny HuggingFaceTB/SmolLM2-135M-Instruct Q8_0
make_model small HuggingFaceTB/SmolLM2-1.7B-Instruct Q4_0
