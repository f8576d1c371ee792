package dev.framelab.probes.agent.bridged;

import dev.framelab.probes.agent.gl.Driver;
import org.lwjgl.system.MemoryUtil;

/** Reads native memory, which is the same for OpenGL and OpenGL ES. */
public abstract class LwjglDriver implements Driver {
  private static final ThreadLocal<int[]> ANSWERS = ThreadLocal.withInitial(() -> new int[1]);

  /** Room for one answer. The methods of LWJGL's that return a number would allocate. */
  static int[] answer() {
    int[] answer = ANSWERS.get();
    answer[0] = 0;
    return answer;
  }

  @Override
  public int intAt(long address) {
    return MemoryUtil.memGetInt(address);
  }

  @Override
  public long pointerAt(long address) {
    return MemoryUtil.memGetAddress(address);
  }

  @Override
  public String text(long address, int length) {
    return MemoryUtil.memUTF8(
        length < 0
            ? MemoryUtil.memByteBufferNT1(address)
            : MemoryUtil.memByteBuffer(address, length));
  }
}
