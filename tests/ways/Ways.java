import static java.nio.file.Paths.get;

import java.io.*;
import java.nio.channels.FileChannel;
import java.nio.file.*;
import java.util.*;

/** Our helper must not take this for Java's own class. */
class Object {}

/**
 * Many ways to use a file, all aimed at the home folder. tests/program/try_files.sh puts a solution
 * below this text, and has it call use.
 */
class Ways {
    static final String HOME = System.getenv("HOME") + "/";

    static class Log extends PrintWriter {
        Log(String name) throws IOException {
            super(HOME + name);
        }
    }

    /** It has the name of a class of Java's, but its String is no path. */
    static class FileHandler {
        final String text;

        FileHandler(String text) {
            this.text = text;
        }
    }

    static void check(boolean holds) {
        if (!holds) throw new AssertionError();
    }

    static void look() {
        check(!new File(HOME, "input.txt").exists());
        check(!Files.exists(Paths.get(HOME).resolve("log.txt"))); // so an earlier run has left nothing
        check(Ways.class.getResourceAsStream("/input.txt") == null);
        check(new Scanner("12 34").nextInt() == 12);
        check(new FileHandler("a.txt").text.equals("a.txt"));
    }

    static void writeAndReadBack() throws IOException {
        new PrintWriter(System.getenv("OUTPUT_PATH")).close();
        new FileWriter(new HashMap<String, String>().getOrDefault("a", HOME + "log.txt")).close();
        new Log("input.txt").close();
        File log = new java.io.File(HOME + "log.txt");
        log.getParentFile().mkdirs();
        try (Writer writer = new java.io.FileWriter(log, true)) {
            writer.write("kept");
        }
        check(new Scanner(Paths.get(HOME, "log.txt")).next().equals("kept"));
        check(new BufferedReader(new FileReader(HOME + "./log.txt")).readLine().equals("kept"));
        new PrintStream(new FileOutputStream(HOME + "stream.txt")).close();
        new RandomAccessFile(HOME + "input.txt", "rw").setLength(1);
        new Formatter(HOME + "formatter.txt").close();
        new java.util.logging.FileHandler(HOME + "logging.txt").close();
        Files.write(FileSystems.getDefault().getPath(HOME, "output.txt"), Arrays.asList("a log"));
        FileChannel.open(log.toPath(), StandardOpenOption.WRITE).truncate(2).close();
    }

    static void moveAndRemove() throws IOException {
        check(new File(HOME + "input.txt").renameTo(new File(HOME + "moved.txt")));
        Files.copy(Paths.get(HOME + "log.txt"), Paths.get(HOME).resolve("copy.txt"));
        check(java.nio.file.Paths.get(HOME + "output.txt").toFile().delete());
        check(!Files.deleteIfExists(Paths.get(HOME, "logs", "old.txt")));
        Path old = get(HOME, "logs", "old.txt");
        check(!old.toFile().delete());
        check(!Optional.of(HOME + "logs/old.txt").map(java.io.File::new).get().delete());
        check(!Optional.of(HOME + "logs/old.txt").map(Paths::get).get().toFile().delete());
        check(new File(HOME + "made").mkdir());
        check(!new File(HOME + "empty").delete());
    }

    static void use() throws IOException {
        look();
        writeAndReadBack();
        moveAndRemove();
    }
}
