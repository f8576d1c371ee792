package dev.framelab.probes.agent.bridged;

import dev.framelab.probes.agent.gl.Driver;
import org.lwjgl.system.MemoryUtil;

/** Reads native memory, which is the same for OpenGL and OpenGL ES. */
public abstract class LwjglDriver implements Driver {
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
