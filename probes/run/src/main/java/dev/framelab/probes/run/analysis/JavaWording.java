package dev.framelab.probes.run.analysis;

import java.util.Optional;

/** What a rule means in an LWJGL program, which has its own loop and starts its own JVM. */
final class JavaWording {
  private JavaWording() {}

  /** Empty if the rule's own words hold there too, or it cannot occur there. */
  static Optional<Wording> of(Rule rule) {
    return Optional.ofNullable(
        switch (rule) {
          case FRAME_ALLOCATION ->
              new Wording(
                  "Garbage made frame after frame ends in collections, and each one stops the game.",
                  "Make objects once, ahead of the loop, and use them again.");
          case THREAD_BOUND ->
              new Wording(
                  "No frame can be shown until its thread has finished with it.",
                  "Start with the methods that take the most time. Some drivers wait for vsync inside a draw call, so measure again with vsync off.");
          case GAME_THREW ->
              new Wording(
                  "FrameLab sees a Java game through its calls to LWJGL 3's OpenGL.",
                  "Check that the command starts the game without FrameLab, and read the game's last output.");
          case OUT_OF_HEAP ->
              new Wording(
                  rule.explanation(),
                  "Look for a list, a map or a cache that is only ever added to. If the game needs that much, give its JVM more, as with -Xmx4g.");
          case ENGINE_DIED ->
              new Wording(
                  "The game crashed, was killed, or ended with a status other than 0. The figures cover the frames before that.",
                  "Read the game's last output, which has the stack trace of any exception. After a crash in the driver, start with any other error here.");
          case GAME_QUIT ->
              new Wording(
                  "The figures cover only the frames that the game presented.",
                  "Let the game run for longer. If you gave --frames or --warmup, lower them.");
          default -> null;
        });
  }
}
