package gridwave;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs a main class once for each request, as if each time in a new process.
 * Arguments: the class or its jar, and the pipes for requests and replies. See proc.Warm.
 */
public final class Warm {
    private static final FileOutputStream STDOUT = new FileOutputStream(FileDescriptor.out);
    private static final ThreadGroup THREADS = new ThreadGroup("main");
    private static final int BUFFER = 8192;

    private static volatile int code;
    /** The length of the output when the program called exit, or -1. Nothing after that counts. */
    private static volatile long writtenAtExit;

    public static void main(String[] args) throws Exception {
        String mainClass = Launcher.mainClassOf(args[0]);
        try (InputStream requests = new FileInputStream(args[1]); OutputStream replies = new FileOutputStream(args[2])) {
            replies.write(0);
            while (requests.read() >= 0) {
                if (!run(mainClass)) {
                    Runtime.getRuntime().halt(code);
                }
                replies.write(code);
            }
        }
    }

    /** Returns whether this JVM is fit for another run. */
    private static boolean run(String mainClass) throws Exception {
        code = 0;
        writtenAtExit = -1;
        openStreams();
        Thread main = new Thread(THREADS, () -> callMain(mainClass), "main");
        main.start();
        main.join();
        joinThreads();
        if (!FileDescriptor.in.valid() || !FileDescriptor.out.valid()) {
            return false;
        }
        if (writtenAtExit >= 0) {
            STDOUT.getChannel().truncate(writtenAtExit);
        }
        return THREADS.activeCount() == 0;
    }

    /** The streams are buffered as the JVM's own, but closing them leaves their files open. */
    private static void openStreams() {
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
            @Override
            public void close() {}
        }));
        System.setOut(printStream(FileDescriptor.out));
        System.setErr(printStream(FileDescriptor.err));
    }

    private static PrintStream printStream(FileDescriptor descriptor) {
        OutputStream file = new FileOutputStream(descriptor) {
            @Override
            public void close() {}
        };
        return new PrintStream(new BufferedOutputStream(file, BUFFER), true);
    }

    private static void callMain(String mainClass) {
        try {
            ClassLoader loader = new Loader();
            Thread.currentThread().setContextClassLoader(loader); // Call finds the program there
            Launcher.callMain(loader.loadClass(mainClass));
        } catch (Throwable thrown) {
            if (writtenAtExit < 0) {
                code = 1;
                System.err.print("Exception in thread \"main\" ");
                (thrown instanceof InvocationTargetException ? thrown.getCause() : thrown).printStackTrace();
            }
        }
    }

    /** Waits as the JVM does: for every thread that is no daemon, or for an exit. */
    private static void joinThreads() throws InterruptedException {
        for (boolean waiting = true; waiting; ) {
            waiting = false;
            Thread[] threads = new Thread[THREADS.activeCount()];
            THREADS.enumerate(threads);
            for (Thread thread : threads) {
                if (thread != null && !thread.isDaemon()) {
                    thread.join(5);
                    waiting = writtenAtExit < 0;
                }
            }
        }
    }

    /** The program calls this in place of System.exit. */
    public static void exit(int status) throws IOException {
        if (writtenAtExit < 0) {
            code = status;
            writtenAtExit = STDOUT.getChannel().size();
        }
        throw new Error("System.exit");
    }

    /** Defines the program's classes anew, so that their static fields are fresh. */
    private static final class Loader extends ClassLoader {
        private static final Map<String, byte[]> CLASSES = new HashMap<>();

        Loader() {
            super(getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.startsWith("kotlin.") || name.startsWith("gridwave.")) {
                return getSystemClassLoader().loadClass(name);
            }
            try {
                if (!CLASSES.containsKey(name)) {
                    CLASSES.put(name, redirectExit(read(name)));
                }
            } catch (IOException missing) {
                throw new ClassNotFoundException(name, missing);
            }
            byte[] bytes = CLASSES.get(name);
            return defineClass(name, bytes, 0, bytes.length);
        }

        private static byte[] read(String name) throws IOException {
            try (InputStream file = getSystemResourceAsStream(name.replace('.', '/') + ".class")) {
                if (file == null) {
                    throw new FileNotFoundException(name);
                }
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                for (int next; (next = file.read()) >= 0; ) {
                    bytes.write(next);
                }
                return bytes.toByteArray();
            }
        }
    }

    // The tags of a class file's constants, and the bytes that follow each (JVMS 4.4).
    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
    private static final int[] CONSTANT_SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int CONSTANT_COUNT_AT = 8;

    /** Adds this class to a class file's constants, and points System.exit at it. */
    private static byte[] redirectExit(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(CONSTANT_COUNT_AT);
        int[] starts = new int[count]; // of each constant, after its tag
        int end = CONSTANT_COUNT_AT + 2;
        for (int i = 1; i < count; i++) {
            int tag = bytes[end];
            starts[i] = end + 1;
            end = starts[i] + CONSTANT_SIZES[tag] + (tag == UTF8 ? file.getChar(starts[i]) : 0);
            if (tag == LONG || tag == DOUBLE) {
                i++; // these take two numbers
            }
        }
        for (int start : starts) {
            if (start > 0 && bytes[start - 1] == METHOD
                    && nameAt(file, starts, start).equals("java/lang/System")
                    && nameAt(file, starts, start + 2).equals("exit")) {
                file.putChar(start, (char) (count + 1));
            }
        }
        file.putChar(CONSTANT_COUNT_AT, (char) (count + 2));

        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(patched);
        out.write(bytes, 0, end);
        out.writeByte(UTF8);
        out.writeUTF("gridwave/Warm");
        out.writeByte(CLASS);
        out.writeChar(count);
        out.write(bytes, end, bytes.length - end);
        return patched.toByteArray();
    }

    /** Returns the name of the class or member whose number is at an offset. */
    private static String nameAt(ByteBuffer file, int[] starts, int offset) throws IOException {
        int name = starts[file.getChar(starts[file.getChar(offset)])];
        return new DataInputStream(new ByteArrayInputStream(file.array(), name, file.limit() - name)).readUTF();
    }
}
