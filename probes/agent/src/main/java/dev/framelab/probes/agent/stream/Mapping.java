package dev.framelab.probes.agent.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;

/** A stream's file in memory, with the ordered reads and writes that two processes need. */
record Mapping(ByteBuffer bytes) {
  private static final VarHandle INTS =
      MethodHandles.byteBufferViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  int acquire(int offset) {
    return (int) INTS.getAcquire(bytes, offset);
  }

  /** Whoever reads this value also sees all that was written before it. */
  void release(int offset, int value) {
    INTS.setRelease(bytes, offset, value);
  }

  int exchange(int offset, int value) {
    return (int) INTS.getAndSet(bytes, offset, value);
  }

  /** Sets those bits, and returns the value before. */
  int raise(int offset, int bits) {
    return (int) INTS.getAndBitwiseOr(bytes, offset, bits);
  }

  /** Writes as many whole characters as fit, and a zero. */
  void putText(int offset, int room, String text) {
    ByteBuffer place = bytes.slice(offset, room - 1);
    UTF_8
        .newEncoder()
        .onMalformedInput(CodingErrorAction.REPLACE)
        .encode(CharBuffer.wrap(text), place, true);
    bytes.put(offset + place.position(), (byte) 0);
  }
}
