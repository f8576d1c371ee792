package dev.framelab.probes.recorder;

import dev.framelab.engine.profile.hook.Hook;
import dev.framelab.engine.profile.hook.Names;
import dev.framelab.probes.recorder.wire.MarksMessage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import org.agrona.concurrent.UnsafeBuffer;
import org.agrona.concurrent.ringbuffer.RingBuffer;

/**
 * One {@link MarksMessage}, with no allocation. The application thread writes it and the render
 * thread sends it, so there are two, which change hands with the frames.
 */
final class MarksWriter {
  private final LongBuffer longs;
  private final UnsafeBuffer bytes;
  private int room;

  // How many names the host has from this writer, and how many it will have after this message.
  private int zoneNamesSent;
  private int counterNamesSent;
  private int zoneNames;
  private int counterNames;

  MarksWriter() {
    ByteBuffer memory = ByteBuffer.allocateDirect(MarksMessage.MAX_LONGS * Long.BYTES);
    longs = memory.order(ByteOrder.nativeOrder()).asLongBuffer();
    bytes = new UnsafeBuffer(memory);
  }

  void begin(long frame) {
    longs.clear().put(frame);
    room = MarksMessage.MAX_ZONES;
  }

  void lane(int index, ZoneLanes.Lane lane) {
    if (!lane.closed.isEmpty()) {
      longs.put(MarksMessage.LANE).put(index).put(lane.shared ? 1 : 0);
      text(lane.name);
      room = lane.closed.takeInto(longs, room);
    }
  }

  void counter(long bits) {
    longs.put(MarksMessage.COUNTER).put(bits);
  }

  void lost(long zones, boolean counters) {
    if (zones > 0 || counters) {
      longs.put(MarksMessage.LOST).put(zones).put(counters ? 1 : 0);
    }
  }

  /** The names come last, so that they include one that another thread has only just used. */
  void end() {
    if (longs.position() > 1) {
      zoneNames = names(MarksMessage.ZONE_NAME, Hook.ZONES, zoneNamesSent);
      counterNames = names(MarksMessage.COUNTER_NAME, Hook.COUNTERS, counterNamesSent);
    }
  }

  /** Returns false if the ring has no room. A message with nothing in it needs none. */
  boolean sendTo(RingBuffer ring) {
    if (longs.position() > 1
        && !ring.write(MarksMessage.TYPE, bytes, 0, longs.position() * Long.BYTES)) {
      return false;
    }
    zoneNamesSent = zoneNames;
    counterNamesSent = counterNames;
    return true;
  }

  /** Forgets the message, which is then never sent. */
  void discard() {
    longs.clear();
    zoneNames = zoneNamesSent;
    counterNames = counterNamesSent;
  }

  private int names(int tag, Names names, int sent) {
    int count = names.count();
    for (int id = sent; id < count; id++) {
      longs.put(tag).put(id);
      text(names.get(id));
    }
    return count;
  }

  /** One character too many tells the host that the text was cut. */
  private void text(String text) {
    int length = Math.min(text.length(), MarksMessage.MAX_CHARS + 1);
    longs.put(length);
    for (int i = 0; i < length; i++) {
      longs.put(text.charAt(i));
    }
  }
}
