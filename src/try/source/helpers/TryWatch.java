/** Runs the main class that it is given, and prints where that is if it runs out of CPU time. */
class TryWatch {
    public static void main(String[] names) throws Exception {
        sun.misc.Signal.handle(new sun.misc.Signal("XCPU"), signal -> {
            System.err.println("\nStopped, most recent call first:");
            for (Thread thread : Thread.getAllStackTraces().keySet())
                if (thread.getState() == Thread.State.RUNNABLE) // and not waiting for another
                    for (StackTraceElement frame : thread.getStackTrace()) System.err.println(frame);
            Runtime.getRuntime().halt(1);
        });
        java.lang.reflect.Method main = Class.forName(names[0]).getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
    }
}
