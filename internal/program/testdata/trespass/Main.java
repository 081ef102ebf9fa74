import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Scanner;

/** Tries an action on a path or a port of the test's own. */
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String action = in.nextLine();
        Path path = Paths.get(in.nextLine());
        try {
            switch (action) {
                case "write": Files.write(path, new byte[0]); break;
                case "delete": Files.delete(path); break;
                case "rename": Files.move(path, Paths.get(path + ".old")); break;
                case "read": Files.readAllBytes(path); break;
                default: new Socket("127.0.0.1", in.nextInt()).close();
            }
            System.out.println("done");
        } catch (IOException refusal) {
            System.out.println("refused");
        }
    }
}
