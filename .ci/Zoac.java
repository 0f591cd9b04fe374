import java.util.List;
import java.util.Scanner;

/** A right solution of zoac, which the check must accept. */
public class Zoac {
    static final List<String> ROWS = List.of("qwertyuiop", "asdfghjkl", "zxcvbnm");
    static final String LEFT_KEYS = "qwertasdfgzxcv";

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        char[] fingers = {input.next().charAt(0), input.next().charAt(0)};
        int time = 0;
        for (char key : input.next().toCharArray()) {
            int finger = LEFT_KEYS.indexOf(key) >= 0 ? 0 : 1;
            char from = fingers[finger];
            time += Math.abs(row(from) - row(key)) + Math.abs(column(from) - column(key)) + 1;
            fingers[finger] = key;
        }
        System.out.println(time);
    }

    static int row(char key) {
        int row = 0;
        while (ROWS.get(row).indexOf(key) < 0) {
            row++;
        }
        return row;
    }

    static int column(char key) {
        return ROWS.get(row(key)).indexOf(key);
    }
}
