package dev.framelab.engine.direct3d;

import org.lwjgl.system.MemoryUtil;

/** A structure in native memory, all zero at first. Closing frees it. */
final class Struct implements AutoCloseable {
  private final Layout layout;
  private final long address;

  Struct(Layout layout) {
    this.layout = layout;
    this.address = MemoryUtil.nmemCallocChecked(1, layout.bytes);
  }

  long address() {
    return address;
  }

  long address(Member member) {
    if (member.layout != layout) {
      throw new IllegalArgumentException(member + " is not in " + layout);
    }
    return address + member.offset;
  }

  Struct set(Member member, long value) {
    switch (member.kind) {
      case 'p' -> MemoryUtil.memPutLong(address(member), value);
      case 'i' -> MemoryUtil.memPutInt(address(member), (int) value);
      case 'f' -> MemoryUtil.memPutFloat(address(member), (float) value);
      case 'b' -> MemoryUtil.memPutByte(address(member), (byte) value);
      default -> throw new IllegalArgumentException(member + " is not a number");
    }
    return this;
  }

  Struct set(Member member, boolean value) {
    return set(member, value ? 1 : 0);
  }

  long get(Member member) {
    return switch (member.kind) {
      case 'p' -> MemoryUtil.memGetLong(address(member));
      case 'i' -> MemoryUtil.memGetInt(address(member));
      default -> throw new IllegalArgumentException(member + " is not an integer");
    };
  }

  /** Makes one element of a native array a copy of this. */
  void copyInto(long array, int index) {
    MemoryUtil.memCopy(address, array + (long) index * layout.bytes, layout.bytes);
  }

  @Override
  public void close() {
    MemoryUtil.nmemFree(address);
  }
}
