package dev.framelab.lwjglgames;

/**
 * Gets as far as its first argument says, and prints its process id. Without a second argument, it
 * then hangs.
 */
public final class Idle {
  private Idle() {}

  public static void main(String[] arguments) throws InterruptedException {
    if (!arguments[0].equals("start")) {
      new Stage().play(arguments[0].equals("frames") ? 10 : 0, frame -> {});
    }
    System.out.println(ProcessHandle.current().pid());
    if (arguments.length == 1) {
      Thread.sleep(Long.MAX_VALUE);
    }
  }
}
