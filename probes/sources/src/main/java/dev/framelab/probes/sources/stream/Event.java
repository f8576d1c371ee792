package dev.framelab.probes.sources.stream;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One record of a stream. Its lane fills it again for the next, since there are millions. */
final class Event {
  Type type = Type.THREAD;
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

  /** The kinds of record, with their numbers in the stream. */
  enum Type {
    THREAD(1),
    FRAME(2),
    ZONE(3),
    COUNTER(4),
    CREATED(5),
    RETAINED(6),
    RELEASED(7),
    PAIR(8),
    WAITED(9),
    SIGNALLED(10),
    NAMED(11),
    DESTROYED(12);

    private static final @Nullable Type[] BY_NUMBER = new Type[256];

    static {
      Stream.of(values()).forEach(type -> BY_NUMBER[type.number] = type);
    }

    final int number;

    Type(int number) {
      this.number = number;
    }

    static Type of(int number) {
      Type type = BY_NUMBER[number];
      if (type == null) {
        throw Unreadable.damaged("no record has the number " + number);
      }
      return type;
    }

    boolean isSpan() {
      return this == FRAME || this == ZONE || this == WAITED;
    }
  }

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
