// A solution may have classes with these names. Importing Java's own makes those win here.
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.Object;
import java.lang.String;
import java.lang.System;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.Map;

/**
 * Our copy of a solution passes whatever may be a path through these methods, with its line. They
 * put a work file in place of a path, and return anything else as it is. try/work_files.h has the
 * rules.
 */
@SuppressWarnings("unchecked")
class TryFiles {
    static final Map<String, String> names = new HashMap<>(); // of the work file for each full path

    static boolean isAtTheJudge(String path) {
        if (path.startsWith("/dev/")) return !path.startsWith("/dev/shm/");
        return path.startsWith("/proc/") || path.equals(fullPath(""));
    }

    static String fullPath(String path) {
        return new File(new File(path).getAbsoluteFile().toURI().normalize()).getPath();
    }

    static void addWorkFile(int line, String path, String fullPath) {
        String name = String.format(".%stry-file-%08x", File.separator, fullPath.hashCode());
        names.put(fullPath, name);
        names.put(fullPath(name), name);
        try (OutputStream log = new FileOutputStream(".files", true)) {
            log.write((name + " " + line + " " + path + "\0").getBytes("UTF-8"));
        } catch (IOException error) {
            System.err.println(path + ": " + error.getMessage());
        }
    }

    static synchronized String redirect(int line, String path) {
        String fullPath = fullPath(path);
        if (isAtTheJudge(fullPath)) return path;
        if (!names.containsKey(fullPath)) addWorkFile(line, path, fullPath);
        return names.get(fullPath);
    }

    /** For where a String is no path, as in new Scanner("1 2"). */
    static <T> T file(int line, T value) {
        if (value != null && value.getClass() == File.class) return (T) new File(redirect(line, value.toString()));
        if (value instanceof Path) return (T) Paths.get(redirect(line, value.toString()));
        return value;
    }

    static <T> T fileOrName(int line, T value) {
        return value instanceof String ? (T) redirect(line, (String) value) : file(line, value);
    }

    static File newFile(Object path, String... name) {
        return file(0, name.length > 0 ? new File(path.toString(), name[0]) : new File(path.toString()));
    }

    static Path newPath(String path, String... more) {
        return file(0, Paths.get(path, more));
    }

    /** Keeps stderr from going to a file, or a crash's trace would be hidden. */
    static PrintStream stderr(int line, PrintStream stream) {
        return stream == System.out ? stream : System.err;
    }
}
