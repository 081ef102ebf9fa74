package gridwave;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.jar.JarFile;

/** Starts a program as this JVM's own launcher would. */
final class Launcher {
    /** From Java 25 on, main need not be public or static, nor have parameters. Java 8 calls itself 1.8. */
    private static final boolean TAKES_ANY_MAIN = Double.parseDouble(System.getProperty("java.specification.version")) >= 25;

    private Launcher() {}

    /** Takes the name of a class, or of its jar. */
    static String mainClassOf(String name) throws IOException {
        if (!name.endsWith(".jar")) {
            return name;
        }
        try (JarFile jar = new JarFile(name)) {
            return jar.getManifest().getMainAttributes().getValue("Main-Class");
        }
    }

    static void callMain(Class<?> program) throws ReflectiveOperationException {
        Method main = TAKES_ANY_MAIN ? anyMain(program) : program.getMethod("main", String[].class);
        main.setAccessible(true);
        Object instance = null;
        if (TAKES_ANY_MAIN && !Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = program.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        Object[] arguments = main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]};
        main.invoke(instance, arguments);
    }

    /** Prefers the main that has parameters, even if it is inherited (JLS 12.1.4). */
    private static Method anyMain(Class<?> program) throws NoSuchMethodException {
        Method main = findMain(program, String[].class);
        if (main == null) {
            main = findMain(program);
        }
        if (main == null) {
            throw new NoSuchMethodException("main");
        }
        return main;
    }

    private static Method findMain(Class<?> type, Class<?>... parameters) {
        try {
            Method main = type.getDeclaredMethod("main", parameters);
            return Modifier.isPrivate(main.getModifiers()) || main.getReturnType() != void.class ? null : main;
        } catch (NoSuchMethodException missing) {
            return type.getSuperclass() == null ? null : findMain(type.getSuperclass(), parameters);
        }
    }
}
