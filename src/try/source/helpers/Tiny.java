/** If this does not build and run, the fault is the machine's. */
class Tiny {
    public static void main(String[] args) {}
}
