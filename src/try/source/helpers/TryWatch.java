// A solution may have classes with these names. Importing Java's own makes those win here.
import java.lang.Class;
import java.lang.Long;
import java.lang.Object;
import java.lang.Runtime;
import java.lang.Thread;

/**
 * TryWatch SECONDS CLASS runs a solution, and prints where it is if it runs out of CPU time, or of
 * SECONDS on the clock.
 */
class TryWatch {
    static void printThreads(boolean running) {
        for (Thread thread : Thread.getAllStackTraces().keySet())
            if ((thread.getState() == Thread.State.RUNNABLE) == running)
                for (StackTraceElement frame : thread.getStackTrace()) System.err.println("\tat " + frame);
    }

    static synchronized void stop() {
        System.err.println("\nStopped, most recent call first:");
        printThreads(true); // these come first, as the others may only be waiting for them
        printThreads(false);
        Runtime.getRuntime().halt(1);
    }

    public static void main(String[] args) throws Throwable {
        sun.misc.Signal.handle(new sun.misc.Signal("XCPU"), signal -> stop());
        new java.util.Timer(true).schedule(new java.util.TimerTask() {
            @Override
            public void run() {
                stop();
            }
        }, 1000 * Long.parseLong(args[0]));
        java.lang.reflect.Method main = Class.forName(args[1]).getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) new String[0]);
        } catch (java.lang.reflect.InvocationTargetException wrapped) {
            throw wrapped.getCause(); // the solution's own exception
        }
    }
}
