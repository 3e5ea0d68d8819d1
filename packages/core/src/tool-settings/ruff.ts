import { basename, dirname, join, resolve } from "node:path";
import type { Folders } from "../repository/folders.js";
import { portablePath } from "../repository/paths.js";
import { isSelected, unselected } from "./ignored-codes.js";
import { listOf, parseToml, type Table, tableOf } from "./settings-files.js";
import { onlyFormats } from "./sorter-commands.js";
import { sorterSettings } from "./sorter-settings.js";
import type { ToolSettings } from "./types.js";

/** One file of a chain of `extend`. */
interface Layer {
  /** Its paths start here, whichever file extends it. */
  readonly folder: string;
  /** With the keys of `lint` among the others, where older releases have them. */
  readonly keys: Table;
  readonly lintExclude: unknown;
}

const maxLayers = 8;

/** The settings of the ruff config in a folder, if it has one. */
export function readRuff(folder: string, folders: Folders): ToolSettings | undefined {
  const layers = [".ruff.toml", "ruff.toml", "pyproject.toml"]
    .map((name) => readLayers(join(folder, name), maxLayers, folders))
    .find((found) => found.length > 0);
  if (!layers) return undefined;
  const setting = (key: string): Layer | undefined => layers.findLast(({ keys }) => key in keys);
  const last = (key: string): unknown => setting(key)?.keys[key];
  /** What a layer adds to a setting, or sets it to if no later one does. */
  const partsOf = (key: string, layer: Layer): unknown[] => [
    layer === setting(key) ? layer.keys[key] : undefined,
    layer.keys[`extend-${key}`],
  ];
  const every = (key: string): unknown[] => layers.map(({ keys }) => keys[key]);
  // A `select` starts afresh, and drops what the files before it chose.
  const start = layers.findLastIndex(({ keys }) => "select" in keys);
  const chosen = (...names: string[]): string[] =>
    layers.slice(Math.max(start, 0)).flatMap(({ keys }) => listOf(...names.map((n) => keys[n])));
  const [selected, ignored] = [
    chosen("select", "extend-select"),
    chosen("ignore", "extend-ignore"),
  ];
  const perFile = layers.flatMap((layer) =>
    partsOf("per-file-ignores", layer)
      .flatMap((table) => Object.entries(tableOf(table) ?? {}))
      .map(([glob, codes]) => ({ codes: listOf(codes), glob, folder: layer.folder })),
  );
  const isort: Table = Object.assign({}, ...every("isort").map(tableOf));
  const custom = Object.entries(tableOf(isort.sections) ?? {});
  const isImplied = selected.includes("ALL") || (start < 0 && Object.keys(isort).length > 0);
  const globsOf = (listsOf: (layer: Layer) => unknown[]): string[] =>
    layers.flatMap((layer) =>
      listOf(...listsOf(layer)).map((glob) =>
        layer.folder === folder || !glob.includes("/") || glob.startsWith("*")
          ? glob
          : `./${portablePath(folder, resolve(layer.folder, glob))}`,
      ),
    );
  return {
    name: "ruff",
    folder,
    // What an extended file includes may be a folder above this one, which no glob from here names.
    include:
      setting("include")?.folder === folder
        ? globsOf((layer) => partsOf("include", layer))
        : undefined,
    exclude: globsOf((layer) => [...partsOf("exclude", layer), layer.lintExclude]),
    ignored: [
      { codes: ignored, except: selected },
      ...(start < 0 ? [] : [unselected(selected)]),
      ...perFile,
    ],
    builtins: listOf(last("builtins")),
    sorter: {
      name: "ruff",
      // A project that lists its rules and leaves this one out has chosen so.
      isAskedFor:
        isSelected(
          "I001",
          selected.filter((code) => code !== "ALL"),
        ) ||
        (isImplied && !onlyFormats(folder, folders)),
      sources: listOf(last("src") ?? [".", "src"]).map((path) =>
        resolve(setting("src")?.folder ?? folder, path),
      ),
      settings: sorterSettings({
        ...isort,
        ...Object.fromEntries(custom.map(([name, modules]) => [`known_${name}`, modules])),
        line_length: last("line-length"),
      }),
    },
  };
}

/** A config after those that it extends. */
function readLayers(file: string, left: number, folders: Folders): Layer[] {
  const text = folders.read(file);
  if (text === "" || left === 0) return [];
  const isShared = basename(file) === "pyproject.toml";
  const toml = isShared && !text.includes("ruff") ? undefined : parseToml(text);
  const table = isShared ? tableOf(tableOf(toml?.tool)?.ruff) : toml;
  if (!table) return [];
  const { exclude: lintExclude, ...lint } = tableOf(table.lint) ?? {};
  const { extend } = table;
  return [
    ...(typeof extend === "string"
      ? readLayers(resolve(dirname(file), extend), left - 1, folders)
      : []),
    { folder: dirname(file), keys: { ...table, ...lint }, lintExclude },
  ];
}
