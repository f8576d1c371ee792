package dev.framelab.probes.recorder;

import java.util.Optional;
import java.util.function.LongSupplier;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;

/** The processor cycles that Windows has counted for the calling thread. It serves one thread. */
final class ThreadCycles implements LongSupplier {
  /** What GetCurrentThread always returns. */
  private static final long THIS_THREAD = -2;

  private final long function =
      APIUtil.apiCreateLibrary("kernel32").getFunctionAddress("QueryThreadCycleTime");
  private final long answer = MemoryUtil.nmemCallocChecked(1, Long.BYTES);

  private ThreadCycles() {}

  static Optional<LongSupplier> open() {
    ThreadCycles cycles = new ThreadCycles();
    return cycles.function != MemoryUtil.NULL && cycles.query()
        ? Optional.of(cycles)
        : Optional.empty();
  }

  @Override
  public long getAsLong() {
    query();
    return MemoryUtil.memGetLong(answer);
  }

  private boolean query() {
    return JNI.callPPI(THIS_THREAD, answer, function) != 0;
  }
}
