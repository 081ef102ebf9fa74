package gridwave;

import java.util.Arrays;

/** Runs a main class, or its jar, and writes its stack now and then. See toolchain.Inspection. */
public final class Sample {
    private static final int SAMPLES = 24;
    private static final int FRAMES = 100;

    private Sample() {}

    public static void main(String[] args) throws Exception {
        Class<?> program = Class.forName(Launcher.mainClassOf(args[0]));
        Thread sampler = new Thread(Sample::sample);
        sampler.setDaemon(true);
        sampler.start();
        Launcher.callMain(program);
    }

    private static void sample() {
        long interval = Long.parseLong(System.getenv("GRIDWAVE_SAMPLE_MS"));
        try {
            for (int taken = 0; taken < SAMPLES; taken++) {
                Thread.sleep(interval);
                System.err.print(stacks());
            }
        } catch (InterruptedException ended) {
            return;
        }
        Runtime.getRuntime().halt(0);
    }

    private static StringBuilder stacks() {
        StringBuilder text = new StringBuilder("\ngridwave-stack\n");
        for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
            for (StackTraceElement frame : Arrays.copyOf(stack, Math.min(stack.length, FRAMES))) {
                if (frame.getModuleName() == null) {
                    text.append(frame.getFileName()).append(':').append(frame.getLineNumber()).append('\n');
                }
            }
        }
        return text;
    }
}
