package dev.framelab.lwjglgames;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Prints what it was given, shows a few frames, and ends with the status of its first argument. */
public final class Echo {
  private Echo() {}

  public static void main(String[] arguments) throws IOException {
    System.out.print(List.of(arguments) + " in " + Path.of("").toAbsolutePath() + ": ");
    System.in.transferTo(System.out);
    System.out.flush();
    System.err.print("Picked up nothing\r\nno end of line");
    try (Stage stage = new Stage()) {
      stage.play(5, frame -> {});
    }
    System.exit(Integer.parseInt(arguments[0]));
  }
}
