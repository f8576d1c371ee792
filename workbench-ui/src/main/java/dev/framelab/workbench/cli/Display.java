package dev.framelab.workbench.cli;

import dev.framelab.probes.common.files.MissingToolException;

/** Whether a window can be opened. JavaFX 21 and the engine both use X11 on Linux. */
final class Display {
  private Display() {}

  static boolean isMissing() {
    return System.getProperty("os.name", "").startsWith("Linux")
        && System.getenv().getOrDefault("DISPLAY", "").isEmpty();
  }

  /** Takes the arguments of the command that does the same with no window. */
  static void require(String instead) {
    if (isMissing()) {
      throw new MissingToolException(
          "There is no display (DISPLAY is not set), so no window can open. 'framelab "
              + instead
              + "' needs none.");
    }
  }
}
