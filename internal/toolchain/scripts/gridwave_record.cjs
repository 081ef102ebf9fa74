// Writes to stderr what a watched program does to its tables. See toolchain/record.go.
"use strict";

const { writeSync } = require("fs");

const MOST_EVENTS = 10_000;
const MOST_FAR = 300;
const MOST_SPELT = 60_000_000;
const MOST_SENT = 6_000_000;

/** What one launch has told so far. */
class Recorder {
  events = 0;
  spelt = 0;
  sent = 0;
  isFull = false;
  lastSite = -1;
  /** @type {number[]} by site */
  far = [];
  /** @type {string[]} by table */
  texts = [];
  /** @type {unknown[]} the tables that were read since the site last changed */
  looked = [];

  /** @param {string} event */
  send(event) {
    if (this.isFull) {
      return;
    }
    this.events++;
    this.sent += event.length;
    this.isFull = this.events > MOST_EVENTS || this.sent > MOST_SENT || this.spelt > MOST_SPELT;
    writeSync(2, `\x02${this.isFull ? "F" : event}\x03`);
  }
}

/** @returns {Recorder} It is a global, which the warm runner deletes after each launch. */
function recorder() {
  if (!Reflect.has(globalThis, "gridwave_recorder")) {
    Reflect.set(globalThis, "gridwave_recorder", new Recorder());
  }
  return Reflect.get(globalThis, "gridwave_recorder");
}

/**
 * @param {any} value
 * @returns {string}
 */
function spellCell(value) {
  if (typeof value !== "object" || value === null) {
    return String(value ?? "");
  }
  const parts = Symbol.iterator in value ? Array.from(value) : Object.values(value);
  // An object that holds others may well hold itself.
  return `[${parts.map((part) => (part instanceof Object && !Array.isArray(part) ? "..." : spellCell(part))).join(", ")}]`;
}

/** @type {(table: any, depth: number, side: number, start: string) => string} */
function spellRows(table, depth, side, start) {
  const length = Math.min(table?.length ?? 0, side);
  let text = depth === 1 && length > 0 ? `\x1d${start}0` : "";
  for (let i = 0; i < length; i++) {
    text += depth === 1 ? `\x1f${spellCell(table[i])}` : spellRows(table[i], depth - 1, side, `${start}${i},`);
  }
  return text;
}

/** One site's visit to a table. */
class Access {
  /** @param {[number, number, number, number, any]} given */
  constructor(...[site, table, depth, side, root]) {
    this.site = site;
    this.table = table;
    this.depth = depth;
    this.side = side;
    this.root = root;
    /** @type {any[]} */
    this.keys = [];
    this.recorder = recorder();
  }

  /** @param {boolean} tells */
  look(tells) {
    const text = spellRows(this.root, this.depth, this.side, "");
    this.recorder.spelt += text.length;
    if (tells && text !== (this.recorder.texts[this.table] ?? "")) {
      this.recorder.send(`T${this.site}${text}`);
    }
    this.recorder.texts[this.table] = text;
  }

  isCell() {
    return this.keys.every((key) => /^-?\d{1,15}$/.test(String(key)));
  }

  /** @returns {any} what the last key goes into. If there is none, the program is about to crash. */
  holder() {
    const holder = this.keys.slice(0, -1).reduce((outer, key) => outer?.[key], this.root);
    if (holder === undefined && this.isCell()) {
      this.recorder.send(`O${this.site}\x1d${this.keys.join()}`);
    }
    return holder;
  }

  cell() {
    return this.holder()[this.keys[this.depth - 1]];
  }

  isWanted() {
    if (this.recorder.isFull || !this.isCell()) {
      return false;
    }
    if (Math.max(...this.keys) < this.side) {
      return true;
    }
    const { far } = this.recorder;
    far[this.site] = (far[this.site] ?? 0) + 1;
    return far[this.site] <= MOST_FAR;
  }

  /** @type {<T>(change: () => T) => T} */
  write(change) {
    if (!this.isWanted()) {
      return change();
    }
    this.look(true);
    const result = change();
    this.recorder.send(`W${this.site}\x1d${this.keys.join()}\x1f${spellCell(this.cell())}`);
    this.look(false);
    if (this.recorder.lastSite !== this.site) {
      this.recorder.lastSite = this.site;
      this.recorder.looked = [];
    }
    return result;
  }

  /**
   * Returns what stands in for the table, and then for each of its parts on the way to the cell.
   * @param {() => any} cell stands for that
   * @returns {any}
   */
  standIn(cell) {
    const proxy = new Proxy({}, {
      get: (_, key) => {
        const isLast = this.keys.length >= this.depth - 1; // a[i][j] += v comes twice with that one
        this.keys[Math.min(this.keys.length, this.depth - 1)] = key;
        return isLast ? cell() : proxy;
      },
      set: (_, key, value) => {
        this.keys[this.depth - 1] = key;
        const holder = this.holder();
        this.write(() => assignLeniently(holder, key, value));
        return true;
      },
    });
    return proxy;
  }

  /** Returns what stands in for the cell in a[i][j].push(v) and a[i][j].field = v. */
  alteredCell() {
    const cell = this.cell();
    return new Proxy({}, {
      get: (_, name) => {
        const member = cell[name];
        /** @param {unknown[]} values */
        const call = (...values) => this.write(() => member.apply(cell, values));
        return typeof member === "function" ? call : member;
      },
      set: (_, name, value) => {
        this.write(() => assignLeniently(cell, name, value));
        return true;
      },
    });
  }
}

/**
 * Assigning to a letter of a string does nothing in a learner's file. In this strict one it would throw.
 * @type {(holder: any, key: string | symbol, value: unknown) => void}
 */
function assignLeniently(holder, key, value) {
  if (typeof holder !== "string") {
    holder[key] = value;
  }
}

/** @type {Record<string, (...given: [number, number, number, number, any]) => any>} */
const watchers = {
  read(site, table, depth, side, root) {
    const state = recorder();
    if (state.looked[table] !== root && !state.isFull && state.spelt < MOST_SPELT / 2) {
      state.looked[table] = root;
      new Access(site, table, depth, side, root).look(true);
    }
    return root;
  },
  assign(...given) {
    const access = new Access(...given);
    return access.recorder.isFull ? access.root : access.standIn(() => access.cell());
  },
  alter(...given) {
    const access = new Access(...given);
    return access.recorder.isFull ? access.root : access.standIn(() => access.alteredCell());
  },
};

Reflect.set(globalThis, "gridwave_record", watchers);
