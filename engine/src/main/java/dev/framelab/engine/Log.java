package dev.framelab.engine;

import dev.framelab.engine.logging.Journal;

/**
 * The game's messages. They go to the workbench's log panel or the terminal, and to the log file if
 * the game named one. Any thread may call these methods.
 */
public final class Log {
  private Log() {}

  /**
   * Records something that happened.
   *
   * @param message the text
   */
  public static void info(String message) {
    Journal.info(message);
  }

  /**
   * Records something that went wrong.
   *
   * @param message the text
   */
  public static void error(String message) {
    Journal.error(message);
  }
}
