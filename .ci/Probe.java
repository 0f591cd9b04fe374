/** Tries the limit that its argument names, and prints a word if it gets through. */
public class Probe {
    public static void main(String[] arguments) {
        switch (arguments[0]) {
            case "recurse" -> System.out.print(depth(100_000) == 100_000 ? "deep" : "shallow");
            case "litter" -> litter();
            case "lower" -> System.out.print("I".toLowerCase());
            case "throw" -> new Thread(() -> Integer.parseInt("x")).start();
            default -> System.out.print((Runtime.getRuntime().maxMemory() >> 20) + " MiB");
        }
    }

    static int depth(int rest) {
        return rest == 0 ? 0 : 1 + depth(rest - 1);
    }

    /** Makes 4 GB of garbage, while it keeps 200 MB. */
    static void litter() {
        byte[][] kept = new byte[20_000][];
        for (int made = 0; made < 400_000; made++) {
            kept[made % kept.length] = new byte[10_000];
        }
        System.out.print("collected");
    }
}
