package dev.framelab.probes.common.files;

import java.nio.file.Files;
import java.nio.file.Path;

/** The folder that {@code framelab instrument} adds to a solution. It is not the user's work. */
public final class HookFolder {
  public static final String NAME = "FrameLab";

  /** The file in it that changes how the solution is compiled. */
  public static final String TARGETS = "FrameLab.targets";

  /** The file in it that lists what was added, and so tells it from a folder of the user's own. */
  public static final String LIST = "framelab-files.txt";

  private HookFolder() {}

  public static boolean is(Path folder) {
    return NAME.equalsIgnoreCase(String.valueOf(folder.getFileName()))
        && Files.isRegularFile(folder.resolve(LIST));
  }
}
