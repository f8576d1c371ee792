package dev.framelab.probes.agent.gl;

import dev.framelab.probes.agent.stream.Lane;
import dev.framelab.probes.common.stream.RecordType;
import java.util.concurrent.atomic.AtomicInteger;

/** A buffer, with its size and how it is mapped. */
final class BufferObject extends GlObject {
  private static final AtomicInteger OPEN = new AtomicInteger();

  private long bytes = UNKNOWN;
  private long toldBytes = UNKNOWN;
  private boolean open;

  BufferObject(int name) {
    super(Kind.BUFFER, name);
  }

  /** Whether the game can write to some buffer at any time, with no call to show for it. */
  static boolean anyIsOpen() {
    return OPEN.get() > 0;
  }

  long bytes() {
    return bytes;
  }

  void resize(long size) {
    setOpen(false);
    if (size >= 0 && size != bytes) {
      bytes = size;
      Ledger.resized(this);
    }
  }

  void setOpen(boolean now) {
    if (now != open) {
      open = now;
      OPEN.addAndGet(now ? 1 : -1);
    }
  }

  /** It has no text, since a sprite batch resizes its buffer in every frame. */
  @Override
  void tellSize(Lane lane) {
    if (bytes != toldBytes) {
      toldBytes = bytes;
      lane.write(RecordType.SIZED, 0, key, toldBytes);
    }
  }

  @Override
  void died() {
    setOpen(false);
  }
}
