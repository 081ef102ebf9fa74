// Calls a function with the arguments on standard input, and prints its result. See toolchain/call.go.
"use strict";

const fs = require("fs");
const { format } = require("util");
const vm = require("vm");

const MOST_SHOWN = 1000; // characters of an input on which prints are kept

/** @type {Function | undefined} */
let program;

/**
 * Returns a result as JSON, in which any collection is a list.
 * @param {unknown} result
 * @returns {string}
 */
function spell(result) {
  if (typeof result === "string") {
    return JSON.stringify(result);
  }
  if (result instanceof Object && Symbol.iterator in result) {
    return `[${Array.from(/** @type {Iterable<unknown>} */ (result), spell).join(",")}]`;
  }
  return result instanceof Object ? JSON.stringify(result) : String(result);
}

/** @param {boolean} areShown */
function divertPrints(areShown) {
  /** @param {unknown[]} values */
  const log = (...values) => areShown && fs.writeSync(2, `${format(...values)}\n`);
  Object.assign(console, { log, info: log, debug: log, dir: log, table: log });
  process.stdout.write = (/** @type {unknown} */ text) => !areShown || fs.writeSync(2, String(text)) >= 0;
}

/**
 * @param {string} path
 * @param {string} name
 * @param {boolean} isLeetCodes
 */
module.exports = function call(path, name, isLeetCodes) {
  const text = fs.readFileSync(0, "utf8");
  const lines = text.split("\n").filter((line) => line.trim());
  const values = lines.map((line) => JSON.parse(line));
  divertPrints(text.length <= MOST_SHOWN);

  const parameters = ["exports", "require", "module"];
  program ??= vm.compileFunction(`${fs.readFileSync(path, "utf8")}\n;return ${name};`, parameters, { filename: path });
  const result = program({}, require, { exports: {} })(...values);
  fs.writeFileSync(1, `${spell(isLeetCodes && result === undefined ? values[0] : result)}\n`);
};
