// Preloaded before a program, it writes that program's stack now and then. See toolchain.Inspection.
'use strict';

const fs = require('node:fs');
const inspector = require('node:inspector');
const path = require('node:path');
const { Worker, isMainThread } = require('node:worker_threads');

const SAMPLES = 24;
const FRAMES = 100;

// Only a debugger in another thread can stop a loop that never yields.
function sampleMainThread() {
  const session = new inspector.Session();
  session.connectToMainThread();
  /** @type {Map<string, string>} */
  const files = new Map();
  session.on('Debugger.scriptParsed', ({ params }) => files.set(params.scriptId, path.basename(params.url)));
  let taken = 0;
  session.on('Debugger.paused', ({ params }) => {
    const frames = params.callFrames.slice(0, FRAMES).map(({ location }) => `${files.get(location.scriptId)}:${location.lineNumber + 1}\n`);
    fs.writeSync(2, `\ngridwave-stack\n${frames.join('')}`);
    taken++;
    // A worker cannot end the process, and a confined program may send no signal.
    if (taken === SAMPLES) session.post('Runtime.evaluate', { expression: 'process.reallyExit(0)' });
    session.post('Debugger.resume');
  });
  session.post('Debugger.enable');
  setInterval(() => session.post('Debugger.pause'), Number(process.env.GRIDWAVE_SAMPLE_MS));
}

if (isMainThread) new Worker(__filename, { execArgv: [] }).unref();
else sampleMainThread();
