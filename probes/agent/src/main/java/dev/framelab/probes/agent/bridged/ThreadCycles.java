package dev.framelab.probes.agent.bridged;

import dev.framelab.probes.agent.game.Libraries;
import java.util.function.LongSupplier;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;

/**
 * The processor cycles that Windows has counted for the calling thread, asked for through the
 * game's own LWJGL. The count stays at 0 where Windows does not give it.
 */
public final class ThreadCycles implements LongSupplier {
  /** What GetCurrentThread always returns. */
  private static final long THIS_THREAD = -2;

  private final boolean addressFirst = Libraries.lwjglVersion().convention().addressFirst();
  private final long function =
      APIUtil.apiCreateLibrary("kernel32").getFunctionAddress("QueryThreadCycleTime");

  /** LWJGL's debug allocator would report this as the game's leak, so it is passed by. */
  private final long answer = MemoryUtil.getAllocator(false).calloc(1, Long.BYTES);

  @Override
  public long getAsLong() {
    if (function == MemoryUtil.NULL || answer == MemoryUtil.NULL) {
      return 0;
    } else if (addressFirst) {
      JNI.callPPI(function, THIS_THREAD, answer);
    } else {
      JNI.callPPI(THIS_THREAD, answer, function);
    }
    return MemoryUtil.memGetLong(answer);
  }
}
