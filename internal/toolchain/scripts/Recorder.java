package gridwave_record;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes to stderr what a watched program does to its tables. See toolchain/record.go.
 * It is not in package gridwave, so the warm runner loads it anew for each launch.
 */
public final class Recorder {
    private static final int MOST_EVENTS = 10_000;
    private static final int MOST_FAR = 300;
    private static final int MOST_SPELT = 60_000_000;
    private static final int MOST_SENT = 6_000_000;
    private static final int MOST_NESTED = 3;

    private static final FileOutputStream STDERR = new FileOutputStream(FileDescriptor.err);
    /** The writes that have begun. The value of one may take others to compute. */
    private static final List<Access> BEGUN = new ArrayList<>();
    private static final Map<Integer, Integer> FAR = new HashMap<>();
    private static final Map<Integer, String> TEXTS = new HashMap<>();
    /** The tables that were read since the site last changed. */
    private static final Map<Integer, Object> LOOKED = new HashMap<>();

    private static int events;
    private static long spelt;
    private static long sent;
    private static boolean isFull;
    private static int lastSite = -1;

    private Recorder() {}

    /** One site's visit to a table. */
    private static final class Access {
        int site;
        int table;
        int depth;
        int side;
        Object root;
        int[] index;
        boolean isWanted;
    }

    private static Access accessOf(int site, int table, int depth, int side, Object root) {
        Access access = new Access();
        access.site = site;
        access.table = table;
        access.depth = depth;
        access.side = side;
        access.root = root;
        return access;
    }

    public static <T> T read(int site, int table, int depth, int side, T root) {
        if (!isFull && spelt < MOST_SPELT / 2 && LOOKED.put(table, root) != root) {
            look(accessOf(site, table, depth, side, root), true);
        }
        return root;
    }

    public static <T> T begin(int site, int table, int depth, int side, T root, int... index) {
        Access access = accessOf(site, table, depth, side, root);
        access.index = index;
        access.isWanted = !isFull && isInside(access) && (isNear(access) || countFar(site) <= MOST_FAR);
        BEGUN.add(access);
        if (access.isWanted) {
            look(access, true);
        }
        return root;
    }

    public static int at(int site, int dimension) {
        return BEGUN.get(BEGUN.size() - 1).index[dimension];
    }

    // An assignment has a value, which the program may use, so there is an end for each type.
    public static boolean end(int site, boolean value) { end(site); return value; }
    public static byte end(int site, byte value) { end(site); return value; }
    public static short end(int site, short value) { end(site); return value; }
    public static char end(int site, char value) { end(site); return value; }
    public static int end(int site, int value) { end(site); return value; }
    public static long end(int site, long value) { end(site); return value; }
    public static float end(int site, float value) { end(site); return value; }
    public static double end(int site, double value) { end(site); return value; }
    public static <T> T end(int site, T value) { end(site); return value; }

    private static void end(int site) {
        Access access = BEGUN.remove(BEGUN.size() - 1);
        while (access.site != site) { // an exception has ended the others
            access = BEGUN.remove(BEGUN.size() - 1);
        }
        if (!access.isWanted || isFull) {
            return;
        }
        Object cell = access.root;
        for (int i : access.index) {
            cell = partOf(cell, i);
        }
        StringBuilder event = eventOf('W', access).append('\u001f');
        spellCell(event, cell, 0);
        send(event);
        look(access, false);
        if (lastSite != site) {
            lastSite = site;
            LOOKED.clear();
        }
    }

    /** Tells of a write that is about to crash. A map is no table. */
    private static boolean isInside(Access access) {
        Object part = access.root;
        for (int i : access.index) {
            if (part == null || !(part instanceof List || part.getClass().isArray())) {
                return false;
            }
            if (i < 0 || i >= lengthOf(part)) {
                send(eventOf('O', access));
                return false;
            }
            part = partOf(part, i);
        }
        return true;
    }

    private static int countFar(int site) {
        FAR.put(site, FAR.getOrDefault(site, 0) + 1);
        return FAR.get(site);
    }

    private static boolean isNear(Access access) {
        for (int i : access.index) {
            if (i >= access.side) {
                return false;
            }
        }
        return true;
    }

    private static int lengthOf(Object part) {
        if (part instanceof List) {
            return ((List<?>) part).size();
        }
        return part != null && part.getClass().isArray() ? Array.getLength(part) : 0;
    }

    private static Object partOf(Object whole, int i) {
        return whole instanceof List ? ((List<?>) whole).get(i) : Array.get(whole, i);
    }

    private static StringBuilder eventOf(char kind, Access access) {
        StringBuilder event = new StringBuilder().append(kind).append(access.site);
        for (int i = 0; i < access.index.length; i++) {
            event.append(i == 0 ? '\u001d' : ',').append(access.index[i]);
        }
        return event;
    }

    private static void look(Access access, boolean tells) {
        StringBuilder rows = new StringBuilder();
        spellRows(rows, access.root, access.depth, access.side, "");
        String text = rows.toString();
        spelt += text.length();
        if (!text.equals(TEXTS.put(access.table, text)) && tells) {
            send(new StringBuilder().append('T').append(access.site).append(text));
        }
    }

    private static void spellRows(StringBuilder text, Object table, int depth, int side, String start) {
        int length = Math.min(lengthOf(table), side);
        if (depth == 1 && length > 0) {
            text.append('\u001d').append(start).append('0');
        }
        for (int i = 0; i < length; i++) {
            if (depth == 1) {
                spellCell(text.append('\u001f'), partOf(table, i), 0);
            } else {
                // The operator + would cost each launch the start of Java's machinery for it.
                spellRows(text, partOf(table, i), depth - 1, side, start.concat(Integer.toString(i)).concat(","));
            }
        }
    }

    /** It calls no toString of the program's, which might do anything. */
    private static void spellCell(StringBuilder text, Object value, int nested) {
        if (value instanceof Character && Character.isISOControl((Character) value)) {
            text.append((int) (Character) value);
        } else if (value instanceof Number || value instanceof Boolean || value instanceof Character || value instanceof CharSequence) {
            text.append(value);
        } else if (value instanceof Enum) {
            text.append(((Enum<?>) value).name());
        } else if (value != null && nested == MOST_NESTED) {
            text.append("...");
        } else if (value != null) {
            String before = "";
            text.append('[');
            for (Object part : partsOf(value)) {
                spellCell(text.append(before), part, nested + 1);
                before = ", ";
            }
            text.append(']');
        }
    }

    private static Collection<?> partsOf(Object value) {
        if (value instanceof Collection) {
            return (Collection<?>) value;
        }
        List<Object> parts = new ArrayList<>();
        for (int i = 0; i < lengthOf(value); i++) {
            parts.add(partOf(value, i));
        }
        for (Field field : value.getClass().getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                parts.add(valueOf(field, value));
            }
        }
        return parts;
    }

    private static Object valueOf(Field field, Object owner) {
        try {
            if (!owner.getClass().getName().startsWith("java.")) { // the library's own are closed
                field.setAccessible(true);
            }
            return field.get(owner);
        } catch (IllegalAccessException closed) {
            return "...";
        }
    }

    private static void send(StringBuilder event) {
        if (isFull) {
            return;
        }
        events++;
        sent += event.length();
        isFull = events > MOST_EVENTS || sent > MOST_SENT || spelt > MOST_SPELT;
        String framed = isFull ? "\u0002F\u0003" : event.insert(0, '\u0002').append('\u0003').toString();
        try {
            STDERR.write(framed.getBytes(StandardCharsets.UTF_8));
        } catch (IOException closed) {
            throw new UncheckedIOException(closed);
        }
    }
}
