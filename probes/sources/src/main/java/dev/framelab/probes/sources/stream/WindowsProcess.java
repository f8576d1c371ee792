package dev.framelab.probes.sources.stream;

import java.nio.IntBuffer;
import java.util.OptionalInt;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;

/** A process that another program started. Windows keeps its exit status while this is open. */
final class WindowsProcess {
  private static final long QUERY_LIMITED_INFORMATION = 0x1000;
  private static final int STILL_ACTIVE = 259;

  private final SharedLibrary kernel = APIUtil.apiCreateLibrary("kernel32");
  private final long handle;

  WindowsProcess(long id) {
    long open = kernel.getFunctionAddress("OpenProcess");
    handle = JNI.invokePPPP(QUERY_LIMITED_INFORMATION, 0L, id, open);
  }

  /** Closes it. Empty if the process still runs, or could not be opened. */
  OptionalInt takeStatus() {
    if (handle == MemoryUtil.NULL) {
      return OptionalInt.empty();
    }
    try (MemoryStack stack = MemoryStack.stackPush()) {
      IntBuffer status = stack.ints(STILL_ACTIVE);
      JNI.invokePPI(
          handle, MemoryUtil.memAddress(status), kernel.getFunctionAddress("GetExitCodeProcess"));
      JNI.invokePI(handle, kernel.getFunctionAddress("CloseHandle"));
      return status.get(0) == STILL_ACTIVE ? OptionalInt.empty() : OptionalInt.of(status.get(0));
    }
  }
}
