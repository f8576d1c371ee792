package dev.framelab.probes.wire;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Carries launches and notices as JSON. A notice's kind is its message type in the ring. */
public final class WireJson {
  private static final ObjectMapper MAPPER =
      new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
  private static final List<Class<?>> KINDS =
      Stream.of(Notice.class.getPermittedSubclasses())
          .sorted(Comparator.comparing(Class::getName))
          .toList();

  private WireJson() {}

  public static int typeOf(Notice notice) {
    return KINDS.indexOf(notice.getClass()) + 1;
  }

  public static Notice notice(int type, byte[] json) {
    return (Notice) read(json, KINDS.get(type - 1));
  }

  public static byte[] write(Object value) {
    try {
      return MAPPER.writeValueAsBytes(value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static <T> T read(byte[] json, Class<T> type) {
    try {
      return MAPPER.readValue(json, type);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
