package gridwave;

import java.io.*;
import java.lang.reflect.*;
import java.math.BigDecimal;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Calls a method with the arguments on standard input, and prints its result. See toolchain/call.go. */
public final class Call {
    private static final int MOST_SHOWN = 1000; // bytes of an input on which prints are kept
    private static final int MISFIT = 97;

    private final String text;
    private int at;

    private Call(String text) {
        this.text = text;
    }

    public static void main(String[] args) throws Throwable {
        ByteArrayOutputStream input = new ByteArrayOutputStream();
        byte[] buffer = new byte[1 << 13];
        for (int length; (length = System.in.read(buffer)) >= 0; ) {
            input.write(buffer, 0, length);
        }
        PrintStream output = System.out;
        System.setOut(input.size() <= MOST_SHOWN ? System.err : new PrintStream(new OutputStream() {
            @Override
            public void write(int ignored) {}

            @Override
            public void write(byte[] ignored, int from, int length) {}
        }));
        StringBuilder result = new StringBuilder();
        spell(resultOf(input.toString("UTF-8").trim().split("\\s*\n\\s*")), result);
        output.write(result.append('\n').toString().getBytes(StandardCharsets.UTF_8));
        output.flush();
    }

    /** The result of a method that returns nothing is its first argument. */
    private static Object resultOf(String[] lines) throws Throwable {
        String[] names = URLDecoder.decode(System.getProperty("gridwave.call"), "UTF-8").split(":");
        Class<?> owner = Class.forName(names[0], false, Thread.currentThread().getContextClassLoader());
        Method method = methodOf(owner, names[1], lines.length);
        Object[] arguments = argumentsOf(method, lines);
        method.setAccessible(true);
        try {
            Object result = method.invoke(Modifier.isStatic(method.getModifiers()) ? null : instanceOf(owner), arguments);
            return method.getReturnType() == void.class ? arguments[0] : result;
        } catch (InvocationTargetException | ExceptionInInitializerError wrapped) {
            throw withoutOwnFrames(wrapped.getCause());
        }
    }

    /** Among several of one name, the judge's is public. */
    private static Method methodOf(Class<?> owner, String name, int arguments) {
        Method found = null;
        for (Method method : owner.getDeclaredMethods()) {
            boolean fits = method.getName().equals(name) && method.getParameterCount() == arguments;
            if (fits && (found == null || Modifier.isPublic(method.getModifiers()))) {
                found = method;
            }
        }
        if (found == null) {
            throw misfit(0);
        }
        return found;
    }

    private static Object[] argumentsOf(Method method, String[] lines) {
        Object[] arguments = new Object[lines.length];
        for (int i = 0; i < lines.length; i++) {
            try {
                arguments[i] = new Call(lines[i]).read(method.getGenericParameterTypes()[i]);
            } catch (RuntimeException other) {
                throw misfit(i);
            }
        }
        return arguments;
    }

    private static Error misfit(int argument) {
        System.err.println("gridwave-misfit " + argument);
        System.err.flush();
        Runtime.getRuntime().halt(MISFIT);
        return new AssertionError();
    }

    /** An inner class needs an instance of the one around it. */
    private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instanceOf(type.getEnclosingClass())) : constructor.newInstance();
    }

    private static Throwable withoutOwnFrames(Throwable thrown) {
        StackTraceElement[] frames = thrown.getStackTrace();
        int end = frames.length;
        while (end > 0 && frames[end - 1].getClassName().matches("(gridwave|java\\.lang|jdk\\.internal|sun\\.reflect)\\..*")) {
            end--;
        }
        thrown.setStackTrace(Arrays.copyOf(frames, end));
        return thrown;
    }

    private Object read(Type type) {
        if (type instanceof WildcardType) { // as Kotlin makes of a list of lists
            return read(((WildcardType) type).getUpperBounds()[0]);
        }
        if (type instanceof ParameterizedType && ((Class<?>) ((ParameterizedType) type).getRawType()).isAssignableFrom(ArrayList.class)) {
            return readList(((ParameterizedType) type).getActualTypeArguments()[0]);
        }
        Class<?> plain = (Class<?>) type;
        if (!plain.isArray()) {
            return readLeaf(plain.getSimpleName());
        }
        List<Object> items = readList(plain.getComponentType());
        Object array = Array.newInstance(plain.getComponentType(), items.size());
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, items.get(i));
        }
        return array;
    }

    private Object readLeaf(String type) {
        switch (type) {
            case "int": case "Integer": return Integer.valueOf(readWord());
            case "long": case "Long": return Long.valueOf(readWord());
            case "double": case "Double": return Double.valueOf(readWord());
            case "float": case "Float": return Float.valueOf(readWord());
            case "boolean": case "Boolean": return readBoolean();
            case "char": case "Character": return readCharacter();
            case "String": return readString();
            default: throw new IllegalArgumentException(type);
        }
    }

    private List<Object> readList(Type itemType) {
        List<Object> items = new ArrayList<>();
        require(take('['));
        while (!take(']')) {
            items.add(read(itemType));
            take(',');
        }
        return items;
    }

    private String readWord() {
        int start = at;
        while (at < text.length() && text.charAt(at) != ',' && text.charAt(at) != ']') {
            at++;
        }
        return text.substring(start, at).trim();
    }

    private boolean readBoolean() {
        String word = readWord();
        require(word.equals("true") || word.equals("false"));
        return word.equals("true");
    }

    private char readCharacter() {
        String string = readString();
        require(string.length() == 1);
        return string.charAt(0);
    }

    private String readString() {
        StringBuilder string = new StringBuilder();
        require(take('"'));
        for (char next; (next = text.charAt(at++)) != '"'; ) {
            string.append(next == '\\' ? readEscape() : next);
        }
        return string.toString();
    }

    private char readEscape() {
        char mark = text.charAt(at++);
        if (mark == 'u') {
            at += 4;
            return (char) Integer.parseInt(text.substring(at - 4, at), 16);
        }
        int known = "bfnrt".indexOf(mark);
        return known < 0 ? mark : "\b\f\n\r\t".charAt(known);
    }

    private boolean take(char wanted) {
        while (text.charAt(at) == ' ') {
            at++;
        }
        if (text.charAt(at) != wanted) {
            return false;
        }
        at++;
        return true;
    }

    private static void require(boolean holds) {
        if (!holds) {
            throw new IllegalArgumentException();
        }
    }

    private static void spell(Object result, StringBuilder out) {
        if (result instanceof Collection) {
            spell(((Collection<?>) result).toArray(), out);
        } else if (result != null && result.getClass().isArray()) {
            out.append('[');
            for (int i = 0; i < Array.getLength(result); i++) {
                spell(Array.get(result, i), out.append(i > 0 ? "," : ""));
            }
            out.append(']');
        } else if (result instanceof CharSequence || result instanceof Character) {
            spellString(result.toString(), out);
        } else if ((result instanceof Double || result instanceof Float) && Double.isFinite(((Number) result).doubleValue())) {
            out.append(new BigDecimal(result.toString()).stripTrailingZeros().toPlainString());
        } else {
            out.append(result);
        }
    }

    private static void spellString(String string, StringBuilder out) {
        out.append('"');
        for (char next : string.toCharArray()) {
            if (next < ' ') {
                out.append(String.format("\\u%04x", (int) next));
            } else {
                out.append(next == '"' || next == '\\' ? "\\" : "").append(next);
            }
        }
        out.append('"');
    }
}
