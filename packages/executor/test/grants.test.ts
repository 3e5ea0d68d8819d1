import { readFileSync, symlinkSync } from "node:fs";
import { tempFolder } from "@pyvet/testkit";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createExecutor, type Executor } from "../src/index.js";
import { executorOn, folderOf, greeter, hosts } from "./hosts.js";

const project = {
  "shop/__init__.py": "price = 3",
  "shop/data/rates.txt": "rates",
  "shop/data/.token": "secret",
  "clean/inner/notes.txt": "notes",
  ".env": "secret",
  ".git/config": "secret",
  "app.db": "rows",
};

test("a project's own modules win over those that were imported ahead", async () => {
  using folder = tempFolder({
    "joblib/__init__.py": "from .parallel import whose",
    "joblib/parallel.py": "whose = 'own'",
    "calendar.py": "whose = 'own'",
    "threadpoolctl/notes.txt": "A folder of this name is no package.",
  });
  await using executor = await createExecutor();
  await executor.warm({ code: "import sklearn" });
  const grants = { pythonPath: [folder.path] };
  const code = `import sklearn, calendar, joblib, threadpoolctl
[getattr(one, "whose", "installed") for one in (joblib, calendar, threadpoolctl)]`;
  await using loaded = await executor.load({}, { grants });
  await using session = await executor.session({ grants });
  for (const run of [executor.run(code, { grants }), loaded.run(code), session.run(code)]) {
    expect(await run).toMatchObject({ error: null, result: ["own", "own", "installed"] });
  }
  expect((await executor.run(code)).result).toEqual(["installed", "installed", "installed"]);
});

describe.each(hosts.filter((host) => !host.landlockAbi))("as $name", (host) => {
  let executor: Executor;
  beforeAll(() => {
    executor = executorOn(host);
  });
  afterAll(() => executor.close());

  test("a granted folder can be read and imported, dotfiles aside, and not written", async () => {
    using folder = folderOf(host.uid, project);
    const grants = { pythonPath: [folder.path], env: { ROOT: folder.path } };
    const code = `import os, shop
def attempt(name, mode='r'):
    try: return open(os.path.join(os.environ['ROOT'], name), mode).read()
    except OSError: return None
names = ['shop/data/rates.txt', 'clean/inner/notes.txt', 'shop/data/.token', '.env', '.git/config']
[shop.price, *map(attempt, names), attempt('app.db', 'r+')]`;
    await using loaded = await executor.load({}, { grants });
    await using session = await executor.session({ grants });
    for (const run of [executor.run(code, { grants }), loaded.run(code), session.run(code)]) {
      expect((await run).result).toEqual([3, "rates", "notes", null, null, null, null]);
    }
    expect((await executor.run("import shop")).error?.type).toBe("ModuleNotFoundError");
  });

  test("a copy can be written, and is fresh in each run", async () => {
    using folder = folderOf(host.uid, project);
    await using loaded = await executor.load({}, { grants: { copy: [folder.file("app.db")] } });
    for (const _ of [1, 2]) {
      const run = await loaded.run("open('app.db', 'a').write('!'); open('app.db').read()");
      expect(run).toMatchObject({ result: "rows!", artifacts: [] });
    }
    expect(readFileSync(folder.file("app.db"), "utf8")).toBe("rows");
  });

  test("a mirrored folder answers relative paths, with a copy in its original's place", async () => {
    using folder = folderOf(host.uid, project);
    const grants = { mirror: folder.path, copy: [folder.file("shop/data/rates.txt")] };
    const code = `def attempt(name, mode='r'):
    try: return open(name, mode).read()
    except OSError: return None
open('shop/data/rates.txt', 'a').write('!')
names = ['shop/data/rates.txt', 'rates.txt', 'clean/inner/notes.txt', 'shop/data/.token', '.env']
[*map(attempt, names), attempt('app.db', 'r+')]`;
    expect(await executor.run(code, { grants })).toMatchObject({
      result: ["rates!", "rates!", "notes", null, null, null],
      artifacts: [],
    });
    expect(readFileSync(folder.file("shop/data/rates.txt"), "utf8")).toBe("rates");
  });

  test("a writable mirror is a copy, without dotfiles or what a link leads to", async () => {
    using folder = folderOf(host.uid, { ...project, "large.bin": "x".repeat(9 * 2 ** 20) });
    using outside = folderOf(host.uid, { "secret.txt": "secret" });
    symlinkSync(outside.file("secret.txt"), folder.file("shop/link.txt"));
    const code = `def attempt(name, mode='r'):
    try: return open(name, mode).read(10)
    except OSError: return None
open('shop/data/rates.txt', 'a').write('!')
open('shop/data/new.txt', 'w').write('new')
names = ['shop/data/rates.txt', 'shop/data/new.txt', 'shop/data/.token', '.env', 'shop/link.txt']
[*map(attempt, names), attempt('large.bin'), attempt('large.bin', 'r+')]`;
    const grants = { mirror: folder.path, writableMirror: true };
    expect(await executor.run(code, { grants })).toMatchObject({
      result: ["rates!", "new", null, null, null, "xxxxxxxxxx", null],
      artifacts: [],
    });
    expect(readFileSync(folder.file("shop/data/rates.txt"), "utf8")).toBe("rates");
  });

  test("Python, asyncio and C clients reach a granted server", async () => {
    using server = await greeter();
    const code = `import asyncio, ctypes, socket, struct
async def with_asyncio():
    reader, writer = await asyncio.open_connection('localhost', port)
    return await reader.read()
libc = ctypes.CDLL(None)
fd = libc.socket(2, 1, 0)
libc.connect(fd, struct.pack('H', 2) + struct.pack('!H4B8x', port, 127, 0, 0, 1), 16)
plain = socket.create_connection(('localhost', port), timeout=20)
b''.join([plain.recv(5), asyncio.run(with_asyncio()), open(fd, 'rb').read()]).decode()`;
    const data = { port: { value: server.port } };
    const grants = { connect: [`localhost:${server.port}`] };
    await using loaded = await executor.load(data, { grants });
    for (const run of [await executor.run(code, { data, grants }), await loaded.run(code)]) {
      expect(run).toMatchObject({ error: null, result: "hello".repeat(3) });
    }
  });

  test("a grant of one server opens nothing else", async () => {
    using granted = await greeter();
    using other = await greeter();
    const grants = { connect: [`127.0.0.1:${granted.port}`] };
    await using session = await executor.session({ grants });
    await session.run(`from socket import *\nother = ('127.0.0.1', ${other.port})`);
    for (const code of [
      "create_connection(other)",
      `create_connection(('127.0.0.1', ${granted.port})).connect(other)`,
      "socket().sendto(b'x', MSG_FASTOPEN, other)",
      "socket(AF_INET, SOCK_DGRAM)",
      "socket(AF_UNIX)",
      "socket().bind(('127.0.0.1', 0))",
    ]) {
      expect((await session.run(code)).error?.type, code).toBe("PermissionError");
    }
    expect([granted.clients, other.clients]).toEqual([1, 0]);
  });
});

test.each([
  [{ grants: { connect: ["localhost"] } }, /HOST:PORT/],
  [{ grants: { connect: ["localhost:70000"] } }, /HOST:PORT/],
  [{ grants: { env: { "A=B": "c" } } }, /grants\.env/],
  [{ grants: { read: ["no/such/folder"] } }, /no such file/],
  [{ files: ["."] }, /folder/],
  [{ files: "package.json" as never }, /array/],
  [{ files: ["package.json", "packages/executor/package.json"] }, /same name/],
])("%j is refused", async (options, message) => {
  await using executor = executorOn(hosts[0]);
  await expect(executor.run("1", options)).rejects.toThrow(message);
});
