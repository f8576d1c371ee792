package dev.framelab.probes.wire;

import dev.framelab.engine.game.Control;
import dev.framelab.probes.memory.JavaSizes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the engine's process says apart from its frames. Notices arrive in order. */
public sealed interface Notice {
  /**
   * The engine is up, and the game is about to initialise.
   *
   * @param stateKeys a mask of the keys that tell one toggle state from another
   */
  record Started(
      String title,
      int capacity,
      boolean transforms,
      List<Control> controls,
      long stateKeys,
      int constantBufferBytes,
      int framebufferBytesPerPixel,
      Machine machine)
      implements Notice {}

  /** Where the engine ran. */
  record Machine(
      String os,
      int processors,
      String jvm,
      List<String> jvmArguments,
      List<String> collectors,
      String api,
      String renderer,
      String surface) {}

  /**
   * An asset was loaded.
   *
   * @param site the game's file and line
   * @param gpuBytes null for an effect: OpenGL 3.3 does not tell a program's size
   */
  record AssetLoaded(
      int id, String name, String kind, String detail, @Nullable Long gpuBytes, String site)
      implements Notice {}

  /** JOL has measured the engine's objects. */
  record Measured(JavaSizes sizes) implements Notice {}

  /** A fault occurred; sent again with the same index as its count rises. */
  record FaultSeen(
      int index,
      String id,
      @Nullable String asset,
      String message,
      String site,
      long frame,
      long count)
      implements Notice {}

  /** A line of the engine's log or of the game's output. */
  record Line(Source source, String text) implements Notice {}

  /** Who wrote a line. */
  enum Source {
    LOG,
    LOG_ERROR,
    OUT,
    ERR,
    /** The JVM itself, or native code. */
    JVM
  }

  /** A saved shader was compiled again. The error is null if that worked. */
  record Reloaded(int asset, @Nullable String error) implements Notice {}

  /** No frame has come for a while, and this is where the application thread is. */
  record Stalled(String stack) implements Notice {}

  /** An asset was still alive after shutdown. */
  record Survived(int asset, int references) implements Notice {}

  /**
   * The run is over.
   *
   * @param stack the game's own stack trace, or empty
   * @param cleanedUp whether the game's clean-up ran to its end, so that a survivor is a leak
   * @param gpuObjectsLeft null if the engine never reached its shutdown
   */
  record Ended(
      Ending how, String message, String stack, boolean cleanedUp, @Nullable Integer gpuObjectsLeft)
      implements Notice {
    public static Ended abruptly(Ending how, String message, String stack) {
      return new Ended(how, message, stack, false, null);
    }
  }

  /** How a run can end, and the exit status that it means. */
  enum Ending {
    FINISHED(0),
    THREW(1),
    HUNG(1),
    DIED(1),
    BAD_INPUT(2),
    MISSING_TOOL(3);

    private final int status;

    Ending(int status) {
      this.status = status;
    }

    public int status() {
      return status;
    }
  }
}
