package dev.framelab.probes.sources.stream;

import dev.framelab.probes.common.stream.RecordType;
import java.util.List;

/** One record of a stream. Its lane fills it again for the next, since there are millions. */
final class Event {
  RecordType type = RecordType.THREAD;
  Strand thread;

  /** The id of a file's name, with the line above it; 0 if there is none. */
  int place;

  /** When it was written, from the start of the run. */
  long nanos;

  /** An asset's address, a counter's bits, or for a span its start in nanoseconds. */
  long a;

  /** A count, a size, a second address or the id of a name. */
  long b;

  List<String> texts = List.of();

  /**
   * A thread of the program.
   *
   * @param lane the first that it wrote to
   * @param name empty until the program names it
   */
  record Strand(long id, int lane, String name) {}

  Event(Strand thread) {
    this.thread = thread;
  }

  Event copy() {
    Event copy = new Event(thread);
    copy.type = type;
    copy.place = place;
    copy.nanos = nanos;
    copy.a = a;
    copy.b = b;
    copy.texts = texts;
    return copy;
  }

  String text(int index) {
    return index < texts.size() ? texts.get(index) : "";
  }
}
