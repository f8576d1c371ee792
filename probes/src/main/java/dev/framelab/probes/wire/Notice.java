package dev.framelab.probes.wire;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.game.Control;
import dev.framelab.engine.loop.Phase;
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
   * @param frame the one that the game was preparing
   * @param gpuBytes null for an effect: OpenGL 3.3 does not tell a program's size
   */
  record AssetLoaded(
      int id,
      String name,
      String kind,
      String detail,
      @Nullable Long gpuBytes,
      String site,
      long frame,
      String thread)
      implements Notice {}

  /**
   * The game retained or released an asset.
   *
   * @param change references added, or removed if negative; like calls in a row are added up
   */
  record GameCall(int asset, int change, long frame, String thread, String site)
      implements Notice {}

  /** So many such calls, in all, came too fast to be sent. */
  record CallsSkipped(long total) implements Notice {}

  /** JOL has measured the engine's objects. */
  record Measured(JavaSizes sizes) implements Notice {}

  /**
   * A fault occurred; sent again with the same index as its count rises.
   *
   * @param assetId -1 if it concerns no one asset
   */
  record FaultSeen(
      int index,
      String id,
      @Nullable String asset,
      int assetId,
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

  /**
   * Both threads are at rest between two phases.
   *
   * @param reason why the engine froze by itself, or empty
   * @param next the step that would come next
   * @param filling the structure that is the application thread's
   * @param drawing the one that is the render thread's
   */
  record Paused(
      String reason, Phase next, Structure filling, Structure drawing, List<Holding> holdings)
      implements Notice {
    /** Further assets keep the count of their last frame. */
    public static final int MAX_HOLDINGS = 6_000;

    /** Whether the render thread's frame has been presented, and can be inspected. */
    public boolean atFrameEnd() {
      return drawing.progress() == Progress.PRESENTED;
    }
  }

  /**
   * One of the two frame structures.
   *
   * @param frame the one that it holds, is about to hold, or has just held; its parity says A or B
   * @param pairs mesh and effect ids in turn, of the first few slots
   */
  record Structure(long frame, Progress progress, int count, int dropped, List<Integer> pairs) {
    public static final int PAIRS_SENT = 32;
  }

  /** How far a frame structure has come. */
  enum Progress {
    EMPTY,
    FILLED,
    DRAWN,
    PRESENTED
  }

  /**
   * An asset's count and the game's share as read from it, and the slots of A and B that name it.
   */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  record Holding(int asset, int references, int game, int a, int b) {}

  /** A paused engine is taking a step, or has resumed. */
  record Moving(boolean resumed) implements Notice {}

  /** Whether the picture is in a window of its own, and the keys held there. */
  record OwnWindow(boolean shown, long keys) implements Notice {
    public static final OwnWindow CLOSED = new OwnWindow(false, 0);
  }

  /**
   * The answer to a {@link Command.Inspect}.
   *
   * @param picture after the clear and that many draws
   * @param draw null if no pair was asked about, or none drew the pixel
   */
  record Inspected(
      long frame,
      int draws,
      Loan picture,
      List<Float> clearColour,
      List<Float> frameConstants,
      @Nullable Draw draw)
      implements Notice {}

  /** A picture in the shared file, which the host must give back. */
  record Loan(int slot, int width, int height) {}

  /** All that one pair's draw used. */
  record Draw(
      int slot,
      List<RenderState> states,
      List<Float> localToWorld,
      String vertexShader,
      String fragmentShader,
      Geometry mesh) {}

  /** A page of a mesh as the GPU has it: vertices, and triangles, from number {@code first} on. */
  record Geometry(
      int vertexCount, int triangleCount, int first, List<Vertex> vertices, List<Integer> indices) {
    public static final int PAGE = 500;
  }

  /** The colour is {@code 0xRRGGBBAA}. */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  record Vertex(float x, float y, float z, int colour) {}

  /** The game's last hook has returned. What time the process still takes is the probes'. */
  record GameOver() implements Notice {}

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
    /** No engine says this: a saved capture stops before the end of its run. */
    CUT_OFF(1),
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
