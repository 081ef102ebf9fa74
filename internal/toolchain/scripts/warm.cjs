// Runs a CommonJS file once for each request, as if each time in a new process.
// Arguments: the file, and the pipes for requests and replies. See proc.Warm.
"use strict";

const fs = require("fs");
const { createRequire } = require("module");
const { dirname } = require("path");
const vm = require("vm");

const [path, requestsPath, repliesPath] = process.argv.splice(2);
process.argv[1] = path;
const parameters = ["exports", "require", "module", "__filename", "__dirname"];
const program = vm.compileFunction(fs.readFileSync(path, "utf8"), parameters, { filename: path });
const reallyExit = process.exit;

/**
 * The run under way. `end` is its exit code and the length of its output when it
 * exited: nothing that it does after that counts.
 * @type {{stdin?: fs.ReadStream, end?: {code: number, written: number}} | undefined}
 */
let run;

/** Thrown to get out of a program that has called process.exit. */
const exited = new Error("process.exit");

/** @param {number | string | null | undefined} code */
function end(code) {
  if (run && !run.end) {
    run.end = { code: Number(code ?? process.exitCode ?? 0), written: Infinity };
    process.emit("exit", run.end.code);
    run.end.written = fs.fstatSync(1).size;
    run.stdin?.destroy();
  }
}

process.exit = (code) => {
  end(code);
  throw exited;
};

process.on("uncaughtException", (error) => {
  if (!run?.end) {
    console.error(error);
    end(1);
  }
});

Object.defineProperty(process, "stdin", {
  get() {
    if (run && !run.stdin) {
      // Destroying a stream closes its file, unless it is given another way to close.
      const keepOpen = { read: fs.read, close: (/** @type {number} */ _, /** @type {() => void} */ done) => done() };
      run.stdin = fs.createReadStream("", { fd: 0, fs: keepOpen });
    }
    return run?.stdin;
  },
});

/**
 * Returns a function that undoes what has been added to an object or replaced in it.
 * @param {object} object
 */
function remember(object) {
  const saved = new Map(Reflect.ownKeys(object).map((key) => [key, Reflect.getOwnPropertyDescriptor(object, key)]));
  return () => {
    for (const key of Reflect.ownKeys(object)) {
      const old = saved.get(key);
      if (!old) {
        Reflect.deleteProperty(object, key);
      } else if (old.writable && !Object.is(old.value, Reflect.get(object, key))) {
        Reflect.defineProperty(object, key, old);
      }
    }
  };
}

const shared = [globalThis, console, process.stdout, Math, Object.prototype, Array.prototype, String.prototype, Number.prototype];
const restorers = shared.map(remember);
const streamsAtStart = streams();

/** Identifies the files of standard input and output, which a program may close. */
function streams() {
  try {
    return `${fs.fstatSync(0).ino} ${fs.fstatSync(1).ino} ${process.stdout.writable}`;
  } catch {
    return "closed";
  }
}

const requests = fs.openSync(requestsPath, fs.constants.O_RDONLY);
const replies = fs.openSync(repliesPath, fs.constants.O_WRONLY);
const { readSync, writeSync } = fs; // a program may replace them

/**
 * Sends a reply, waits for the next request, and starts that run. The waiting blocks,
 * so that the program's work is all that the event loop ever waits for.
 * @param {number} reply
 */
function replyAndRunNext(reply) {
  writeSync(replies, Buffer.of(reply));
  if (readSync(requests, Buffer.alloc(1)) === 0) {
    reallyExit(0);
  }
  run = {};
  setImmediate(() => {
    const module = { exports: {} };
    const require = Object.assign(createRequire(path), { main: module });
    program.call(module.exports, module.exports, require, module, path, dirname(path));
  });
}

process.on("beforeExit", () => {
  end(undefined);
  if (!run?.end) {
    return;
  }
  const { code, written } = run.end;
  run = undefined;
  process.removeAllListeners("exit");
  process.exitCode = undefined;
  if (streams() !== streamsAtStart) {
    reallyExit(code);
  }
  if (fs.fstatSync(1).size > written) {
    fs.ftruncateSync(1, written);
  }
  for (const restore of restorers) {
    restore();
  }
  replyAndRunNext(code);
});

replyAndRunNext(0);
