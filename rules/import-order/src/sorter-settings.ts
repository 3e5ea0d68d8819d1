import type { ImportSorter } from "@pyvet/core";

type Settings = ImportSorter["settings"];

/** What isort's profiles change of the order. The others only change how lines are wrapped. */
const profiles: Readonly<Record<string, Settings>> = {
  attrs: { lines_between_types: 1 },
  black: { line_length: 88 },
  django: { combine_as_imports: true },
  hug: { line_length: 100 },
  pycharm: {},
  wemake: { line_length: 80 },
};

/** Settings that ask for an order that this pack cannot make. */
const foreign =
  /^(length_sort|import_(head|foot)|force_alphabetical|sort_relative|(forced_separate|no_sections|only_sections|lexicographical|group_by_package|no_inline_sort|reverse_sort|sort_order|star_first|combine_star|combine_straight_imports)$)/;

/** Settings that the pack follows, and those that only choose files, add imports or wrap lines. */
const understood = [
  /^(known_(?!standard)\w+|extra_standard_library|src_paths|sections|section_order|default_section)$/,
  /^(profile|no_lines_before|force_single_line|single_line_exclusions|combine_as_imports)$/,
  /^(force_sort_within_sections|from_first|lines_between_(types|sections)|force_to_top)$/,
  /^(relative_imports_order|reverse_relative|case_sensitive|order_by_type|constants|classes|variables)$/,
  /skip|^(line|wrap)_length$|^(required|add)_imports$|^lines_(after|before)_imports$|_comma$|_wrap(ping)?$/,
  /^(multi_line_output|use_parentheses|indent|ensure_newline_before_comments|force_wrap_aliases)$/,
  /^(atomic|filter_files|py_version|color_output|quiet|verbose|line_ending|float_to_top|recursive)$/,
];

/** ruff's or isort's settings. Those from a file in configparser's format are all text. */
export class SorterSettings {
  readonly #values: Settings;

  constructor(sorter: ImportSorter | undefined) {
    const { name, settings = {} } = sorter ?? {};
    const defaults = name === "isort" && { line_length: 79, ...profiles[String(settings.profile)] };
    this.#values = { ...defaults, ...settings };
  }

  get names(): string[] {
    return Object.keys(this.#values);
  }

  get isForeign(): boolean {
    const profile = this.text("profile");
    return (
      (profile !== "" && !Object.hasOwn(profiles, profile)) ||
      this.number("lines_between_sections", 1) !== 1 ||
      this.names.some((name) => foreign.test(name) && this.flag(name))
    );
  }

  /** Whether some setting may change the order in a way that the pack knows nothing of. */
  get hasUnknown(): boolean {
    return this.names.some(
      (name) =>
        !understood.some((known) => known.test(name)) && (this.flag(name) || !foreign.test(name)),
    );
  }

  text(name: string): string {
    return String(this.#values[name] ?? "");
  }

  flag(name: string, fallback = false): boolean {
    return name in this.#values ? !/^(|0|false|no|off)$/i.test(this.text(name)) : fallback;
  }

  number(name: string, fallback: number): number {
    return /^\d{1,4}$/.test(this.text(name)) ? Number(this.text(name)) : fallback;
  }

  list(name: string): string[] {
    return this.text(name).match(/[^\s,]+/g) ?? [];
  }
}
