package dev.framelab.probes.recorder;

import dev.framelab.probes.recorder.wire.FrameMessage;
import java.util.concurrent.locks.LockSupport;
import org.agrona.concurrent.UnsafeBuffer;
import org.agrona.concurrent.ringbuffer.RingBuffer;

/** Puts a frame's messages into the ring, with its picture if one is due. Render thread only. */
final class FrameSender {
  private final RingBuffer ring;
  private final Outbox outbox;
  private final PictureLender pictures;
  private final long stateKeys;
  private final boolean lossless;

  FrameSender(
      RingBuffer ring, Outbox outbox, PictureLender pictures, long stateKeys, boolean lossless) {
    this.ring = ring;
    this.outbox = outbox;
    this.pictures = pictures;
    this.stateKeys = stateKeys;
    this.lossless = lossless;
  }

  boolean canLendPicture() {
    return pictures.canLend();
  }

  /** Returns false if a full ring made it drop the frame. A measured run waits for room instead. */
  boolean send(UnsafeBuffer message, int length, MarksWriter marks, long now, boolean withPicture) {
    while (!marks.sendTo(ring)) {
      if (!lossless) {
        return false;
      }
      LockSupport.parkNanos(100_000);
    }
    message.putLong(FrameMessage.NOTICES_BEFORE, outbox.posted());
    long state = message.getLong(FrameMessage.KEYS_READ) & stateKeys;
    boolean lent = pictures.offer(message, state, now, withPicture);
    while (!ring.write(FrameMessage.TYPE, message, 0, length)) {
      if (!lossless) {
        if (lent) {
          pictures.takeBack();
        }
        return false;
      }
      LockSupport.parkNanos(100_000);
    }
    return true;
  }
}
