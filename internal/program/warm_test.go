package program

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	. "github.com/gridwave/gridwave/internal/testkit"
)

// A habit is a way to read, write or end, as a branch of one program for each language.
// Its input is two lines.
type habit struct {
	name, code string
	restarts   bool // it may cost the runtime
}

var pythonHabits = []habit{
	{name: "input", code: `print(input(), input())`},
	{name: "half-read", code: `print(sys.stdin.readline())`},
	{name: "open-0", code: `print(*open(0))`},
	{name: "dev-stdin", code: `print(open("/dev/stdin").read())`},
	{name: "bytes", code: `sys.stdout.buffer.write(sys.stdin.buffer.read())`},
	{name: "descriptors", code: `os.write(1, os.read(0, os.fstat(0).st_size))`},
	{name: "fileinput", code: `import fileinput; print(next(fileinput.input()))`},
	{name: "unflushed-file", code: `out = open(1, "w"); out.write(input())`},
	{name: "closes", code: `print(input()); sys.stdout.close(); sys.stdin.close()`},
	{name: "replaces-streams", code: `sys.stdin = io.StringIO(input() + "!"); sys.stdout = io.TextIOWrapper(sys.stdout.detach()); print(input())`},
	{name: "globals", code: `print("seen" in globals(), hasattr(builtins, "seen"), __name__); seen = builtins.seen = builtins.input = 1`},
	{name: "exit", code: `print(input()); exit()`},
	{name: "exit-code", code: `print(input()); sys.exit(3)`},
	{name: "exit-text", code: `sys.exit("no")`},
	{name: "crash", code: `print(input()); [][0]`},
	{name: "at-exit", code: `import atexit; atexit.register(print, input())`},
	{name: "recursion-limit", code: `print(sys.getrecursionlimit()); sys.setrecursionlimit(5000); print(sys.getrecursionlimit(), "PyPy" in sys.version or depth())`},
	{name: "usual-depth", code: `print("PyPy" in sys.version or depth())`},
	{name: "thread", code: `print(threading.stack_size(1 << 26)); threading.Timer(0.02, lambda: print(input())).start()`},
	{name: "scratch-file", code: `print(os.listdir()); open("left", "w").close()`},
	{name: "daemon", code: `threading.Thread(target=threading.Event().wait, daemon=True).start(); print(input())`, restarts: true},
	{name: "hard-exit", code: `print(input(), flush=True); os._exit(0)`, restarts: true},
}

const pythonHost = `import builtins, io, os, sys, threading
def depth():
    try: return 1 + depth()
    except RecursionError: return 0
habit = os.read(0, 3)
%s`

var nodeHabits = []habit{
	{name: "read-0", code: `console.log(fs.readFileSync(0, "utf8"))`},
	{name: "dev-stdin", code: `process.stdout.write(fs.readFileSync("/dev/stdin"))`},
	{name: "descriptors", code: `const b = Buffer.alloc(9); fs.writeSync(1, b, 0, fs.readSync(0, b))`},
	{name: "events", code: `let all = ""; process.stdin.on("data", (d) => (all += d)).on("end", () => console.log(all))`},
	{name: "readline", code: `const all = []; lines().on("line", (l) => all.push(l)).on("close", () => { console.log(all); process.exit(); })`},
	{name: "exit-in-line", code: `lines().on("line", (l) => { console.log(l); process.exit(0); }).on("close", () => console.log("late"))`},
	{name: "await", code: `(async () => { for await (const l of lines()) console.log(l); process.exit(); })()`},
	{name: "caught-exit", code: `try { console.log(1); process.exit(0); } catch { console.log("late"); }`},
	{name: "globals", code: `console.log(typeof seen, [].seen, require.main === module); seen = Array.prototype.seen = console.log = 1`},
	{name: "exit-code", code: `process.exitCode = 3`},
	{name: "at-exit", code: `process.on("exit", () => console.log("bye"))`},
	{name: "timer", code: `setTimeout(() => console.log("later"), 20)`},
	{name: "crash", code: `console.log(1); null.x`},
	{name: "rejection", code: `Promise.reject(new Error("no"))`},
	{name: "closes", code: `console.log(fs.readFileSync(0, "utf8")); fs.closeSync(0)`, restarts: true},
}

const nodeHost = `const fs = require("fs");
const lines = () => require("readline").createInterface({ input: process.stdin, output: process.stdout });
const head = Buffer.alloc(3);
fs.readSync(0, head);
const habit = String(head);
%s`

var javaHabits = []habit{
	{name: "scanner", code: `Scanner s = new Scanner(System.in); System.out.println(s.next()); s.close();`},
	{name: "closes", code: `BufferedWriter w = new BufferedWriter(new OutputStreamWriter(System.out)); w.write(line()); w.close(); System.out.println("late");`},
	{name: "unflushed", code: `new PrintWriter(System.out).println(line()); System.out.write('x');`},
	{name: "descriptors", code: `new FileOutputStream(FileDescriptor.out).write(new FileInputStream(FileDescriptor.in).read());`},
	{name: "statics", code: `System.out.println(++count + " " + ++Inner.count + " " + 1e100 * count + 12345678901L);`},
	{name: "replaces-streams", code: `System.out.println(line()); System.setIn(null); System.setOut(null);`},
	{name: "exit", code: `try { System.out.println(line()); System.exit(0); } finally { System.out.println("late"); }`},
	{name: "exit-code", code: `System.exit(3);`},
	{name: "crash", code: `System.out.println(line()); System.out.println(1 / count);`},
	{name: "thread", code: `new Thread(null, () -> { nap(20); System.out.println("later"); }, "", 1 << 26).start();`},
	{name: "thread-crash", code: `new Thread(() -> System.out.println(1 / count)).start();`},
	{name: "exit-in-thread", code: `new Thread(() -> System.exit(4)).start();`, restarts: true},
	{name: "daemon", code: `Thread t = new Thread(() -> nap(99999)); t.setDaemon(true); t.start();`, restarts: true},
	{name: "closes-descriptor", code: `try (OutputStream o = new FileOutputStream(FileDescriptor.out)) { o.write('x'); }`, restarts: true},
	{name: "runtime-exit", code: `System.out.println(line()); Runtime.getRuntime().exit(0);`, restarts: true},
}

const javaHost = `import java.io.*; import java.util.*;
class Main {
	static int count;
	static class Inner { static int count; }
	static String line() throws IOException { return new BufferedReader(new InputStreamReader(System.in)).readLine(); }
	static void nap(int ms) { try { Thread.sleep(ms); } catch (InterruptedException e) {} }
	public static void main(String[] args) throws Exception {
		byte[] head = new byte[3];
		new FileInputStream(FileDescriptor.in).read(head);
		String habit = new String(head);
		%s
	}
}`

var kotlinHabits = []habit{
	{name: "readln", code: `println(readln() + ++count)`},
	{name: "exit", code: `println(System.` + "`in`" + `.bufferedReader().readText()); kotlin.system.exitProcess(0)`},
}

const kotlinHost = `package study
var count = 0
fun main() {
	val head = ByteArray(3)
	java.io.FileInputStream(java.io.FileDescriptor.` + "`in`" + `).read(head)
	val habit = String(head)
	%s
}`

func TestWarmLaunchesBehaveAsNewProcesses(t *testing.T) {
	OnlyLong(t)
	for _, c := range []struct {
		name, host, branch string
		habits             []habit
	}{
		{"a.py", pythonHost, "if habit == b'%03d': %s\n", pythonHabits},
		{"pypy.py", pythonHost, "if habit == b'%03d': %s\n", pythonHabits},
		{"a.js", nodeHost, "if (habit === '%03d') { %s }\n", nodeHabits},
		{"Main.java", javaHost, "if (habit.equals(\"%03d\")) { %s }\n", javaHabits},
		{"a.kt", kotlinHost, "if (habit == \"%03d\") { %s }\n", kotlinHabits},
	} {
		t.Run(c.name, func(t *testing.T) {
			if c.name != "a.py" && c.name != "a.js" {
				OnlyLong(t)
			}
			t.Parallel()
			var branches strings.Builder
			for i, h := range c.habits {
				fmt.Fprintf(&branches, c.branch, i, h.code)
			}
			p := built(t, c.name, fmt.Sprintf(c.host, &branches), pyPyFor(c.name))
			for i, h := range c.habits {
				compareWarm(t, p, h, fmt.Sprintf("%03dfirst\nsecond\n", i))
			}
		})
	}
}

// compareWarm launches twice warm, so that the second launch meets what the first has left.
func compareWarm(t *testing.T, p *Program, h habit, input string) {
	cold := Must(p.Launch(t.Context(), Launch{Stdin: input}))
	for range 2 {
		warm := Must(p.LaunchWarm(t.Context(), Launch{Stdin: input}))
		if !warm.Warm || warm.Verdict != cold.Verdict || warm.Output != cold.Output {
			t.Errorf("%s:\nwarm %+v\ncold %+v", h.name, warm, cold)
		}
	}
	if starts := runtimesStarted(p); starts != 1 && !h.restarts {
		t.Errorf("%s: %d starts", h.name, starts)
	}
}

func runtimesStarted(p *Program) (starts int) {
	for _, s := range p.seats.all {
		if s.warm != nil {
			starts += s.warm.Starts
		}
	}
	return starts
}

func TestARunawayCostsOneRunner(t *testing.T) {
	OnlyLong(t)
	t.Parallel()
	const source = "import time\nwhat, hoard = input(), []\nwhile what == 'loop': pass\nwhile what == 'sleep': time.sleep(9)\n" +
		"while what == 'hog': hoard.append('x' * 2**20)\nwhile what == 'flood': print('x' * 999)\nprint(what)"
	p := built(t, "a.py", source, Options{MemoryMB: 64})
	runaways := map[string]Verdict{"loop": TimeLimit, "sleep": TimeLimit, "hog": MemoryLimit, "flood": OutputLimit}
	for input, want := range runaways {
		staysWarm := want == TimeLimit // a new process would only meet the short limit again
		if o := Must(p.LaunchWarm(t.Context(), Launch{Stdin: input, Limit: 300 * time.Millisecond})); o.Verdict != want || o.Warm != staysWarm {
			t.Errorf("%s: %s, warm: %v", input, o.Verdict, o.Warm)
		}
		if o := Must(p.LaunchWarm(t.Context(), Launch{Stdin: "well"})); o.Output != "well\n" || !o.Warm {
			t.Errorf("after %s: %+v", input, o)
		}
	}
	if starts := runtimesStarted(p); starts != 1+len(runaways) {
		t.Errorf("%d starts", starts)
	}
}

func TestAProgramThatCostsARunnerEachTimeGoesCold(t *testing.T) {
	t.Parallel()
	p := built(t, "a.py", "import os\nos._exit(0)", Options{})
	for range 12 {
		Must(p.LaunchWarm(t.Context(), Launch{Stdin: ""}))
	}
	if o := Must(p.LaunchWarm(t.Context(), Launch{Stdin: ""})); o.Warm || o.Verdict != Accepted {
		t.Errorf("%+v", o)
	}
}

func TestARunnerThatDoesNotStartIsNoFault(t *testing.T) {
	t.Parallel()
	p := built(t, "a.py", "print(input())", Options{})
	Must(0, os.Remove(p.built.Warm.Args[len(p.built.Warm.Args)-2]))
	if o := Must(p.LaunchWarm(t.Context(), Launch{Stdin: "7"})); o.Warm || o.Output != "7\n" {
		t.Errorf("%+v", o)
	}
}

// cancelledSoon is cancelled once it has been asked, and so just after a launch has begun.
type cancelledSoon struct {
	context.Context
	asked atomic.Bool
}

func (c *cancelledSoon) Err() error {
	if c.asked.Swap(true) {
		return context.Canceled
	}
	return nil
}

// A search cancels the launches that are past its first failure, often while a runtime starts.
func TestACancelledStartDoesNotCostTheWarmLaunches(t *testing.T) {
	t.Parallel()
	p := built(t, "a.py", "print(input())", Options{})
	if _, err := p.LaunchWarm(&cancelledSoon{Context: t.Context()}, Launch{Stdin: "7"}); err == nil {
		t.Error("it was not cancelled")
	}
	if o := Must(p.LaunchWarm(t.Context(), Launch{Stdin: "7"})); !o.Warm || o.Output != "7\n" {
		t.Errorf("%+v", o)
	}
}
