import type { Place, PythonModule, RuleRun, SourceFile, SyntaxNode } from "@pyvet/core";
import { givesTimeout, isPlain, type Setting, settingsIn } from "./timeout-settings.js";

type Placed = Setting & { readonly at: SourceFile };

/** Files are chosen by these texts before any is parsed. */
const signs = [".mount(", ".request =", ".send =", ".get =", ".post =", "TimeoutSauce", "setattr("];
const testFile = /(^|[/\\])(tests?[/\\]|(test_[^/\\]*|[^/\\]*_test|tests|conftest)\.py$)/;

/** Finds the default timeouts that a project gives to its sessions, or to requests as a whole. */
export class DefaultTimeouts {
  readonly #run: RuleRun;
  #inProject: Placed[] | undefined;

  constructor(run: RuleRun) {
    this.#run = run;
  }

  /** Whether the project patches requests itself, for one of its functions or a session's method. */
  isPatched(method: string, isSession: boolean): boolean {
    return this.#everywhere().some(({ at, owner, method: only }) =>
      at.module.resolve(owner).some((name) => {
        if (!/^requests(\.|$)/.test(name) || (only && only !== method)) return false;
        // `requests.get` and `Session.get` do not call each other.
        return /^requests(\.api)?$/.test(name) ? !isSession : isSession || !only;
      }),
    );
  }

  /** Whether a session has a default timeout. Undefined if it may have one that cannot be seen. */
  has(session: SyntaxNode, method: string): boolean | undefined {
    const trail = this.#trail(session);
    if (trail.some((place) => this.#isSetOn(place, method))) return true;
    const callees = trail.flatMap((at) => {
      const node = at.node.field("function");
      return node ? [{ ...at, node }] : [];
    });
    if (callees.some(isPlain)) return false;
    const { flow } = this.#run;
    const classes = callees
      .flatMap((callee) => flow.definitionsOf(callee.node, callee))
      .filter(({ node }) => node.kind === "class_definition");
    if (classes.some((place) => givesTimeout(flow, place))) return true;
    // Only an annotation says that it is a session.
    return callees.length > 0 || this.#everywhere().length > 0 ? undefined : false;
  }

  /** The expressions that a session passes through, back to where it is made. */
  #trail(session: SyntaxNode): Place[] {
    const trail: Place[] = [];
    const isSource = (place: Place): boolean => {
      const { parent, fieldName } = place.node;
      const target = fieldName === "right" && parent?.field("left");
      trail.push(place, ...(target ? [{ ...place, node: target }] : []));
      return false;
    };
    this.#run.flow.tracer({ isSource })(session);
    return trail;
  }

  #isSetOn(place: Place, method: string): boolean {
    const { flow } = this.#run;
    const { module, node } = place;
    const holder = holderOf(module, node);
    if (!holder) return false;
    const reaches = ({ method: only = method }: Setting): boolean => only === method;
    const isSetIn = (at: SourceFile, isOwner: (owner: SyntaxNode) => boolean): boolean =>
      at.module
        .once(settingsIn)
        .some(
          (setting) =>
            reaches(setting) &&
            [setting.owner, ...at.module.valuesOf(setting.owner)].some(isOwner) &&
            givesTimeout(flow, { ...at, node: setting.value }) !== false,
        );
    if (isSetIn(place, (owner) => holderOf(module, owner) === holder)) return true;
    // As in `configure(session)`.
    const helpers = (module.once(calleesByArgument).get(holder) ?? []).flatMap((callee) =>
      flow.definitionsOf(callee, place),
    );
    const isParameter = (helper: Place, owner: SyntaxNode): boolean =>
      helper.node.contains(owner) &&
      !!helper.module.referenceOf(owner)?.bindings.some(({ kind }) => kind === "parameter");
    if (helpers.some((helper) => isSetIn(helper, (owner) => isParameter(helper, owner))))
      return true;
    // Code that starts the program may set up a session that another file makes.
    const isShared = typeof holder === "string" || holder.scope.kind === "module";
    const name = (node.field("attribute") ?? node).text;
    return (
      isShared &&
      this.#everywhere().some(
        (setting) => reaches(setting) && lastNamesOfBorrowed(setting).includes(name),
      )
    );
  }

  /** The settings that surely give a timeout, in all of the project but its tests. */
  #everywhere(): Placed[] {
    if (this.#inProject) return this.#inProject;
    const { project, flow, file: own, module } = this.#run;
    const timed = new Set(["imeout", "TIMEOUT"].flatMap((text) => project.search(text)));
    const related = new Set(["requests", ".mount("].flatMap((text) => project.search(text)));
    const others = [...new Set(signs.flatMap((sign) => project.search(sign)))]
      .filter(
        (file) => file !== own && timed.has(file) && related.has(file) && !testFile.test(file),
      )
      .flatMap((file) => {
        const parsed = project.module(file);
        return parsed ? [{ file, module: parsed }] : [];
      });
    this.#inProject = [{ file: own, module }, ...others].flatMap((at) =>
      at.module
        .once(settingsIn)
        .filter(({ value }) => givesTimeout(flow, { ...at, node: value }))
        .map((setting) => ({ ...setting, at })),
    );
    return this.#inProject;
  }
}

/** What is the same for every mention of one variable, or of one attribute within a class. */
function holderOf(module: PythonModule, node: SyntaxNode) {
  if (node.kind === "attribute") return `${node.closest("class_definition")?.id} ${node.text}`;
  return (module.referenceOf(node) ?? module.bindingOf(node))?.variable;
}

function calleesByArgument(module: PythonModule): Map<unknown, SyntaxNode[]> {
  const callees = new Map<unknown, SyntaxNode[]>();
  for (const call of module.nodesOfKind("call")) {
    for (const given of call.field("arguments")?.namedChildren ?? []) {
      const holder = holderOf(module, given.field("value") ?? given);
      const known = callees.get(holder) ?? [];
      callees.set(holder, known);
      known.push(call.field("function") ?? call);
    }
  }
  return callees;
}

/** The name of a session that a setting imports, or takes from another object. */
function lastNamesOfBorrowed({ at, owner }: Placed): string[] {
  const isOfAnother = owner.kind === "attribute" && !/^(self|cls)\.\w+$/.test(owner.text);
  const names = isOfAnother ? [owner.text] : at.module.resolve(owner);
  return names.map((name) => name.slice(name.lastIndexOf(".") + 1));
}
