package dev.framelab.probes.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Carries launches, commands and notices as JSON. A notice's kind is its message type in the ring.
 */
public final class WireJson {
  private static final ObjectMapper MAPPER =
      new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
  private static final List<Class<?>> KINDS = kindsOf(Notice.class);
  private static final List<Class<?>> COMMANDS = kindsOf(Command.class);

  private WireJson() {}

  public static int typeOf(Notice notice) {
    return KINDS.indexOf(notice.getClass()) + 1;
  }

  public static Notice notice(int type, byte[] json) {
    return (Notice) read(json, KINDS.get(type - 1));
  }

  /** Its kind's number, a space and its JSON. */
  public static String line(Command command) {
    return COMMANDS.indexOf(command.getClass()) + " " + new String(write(command), UTF_8);
  }

  public static Command command(String line) {
    int space = line.indexOf(' ');
    return (Command)
        read(
            line.substring(space).getBytes(UTF_8),
            COMMANDS.get(Integer.parseInt(line, 0, space, 10)));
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

  private static List<Class<?>> kindsOf(Class<?> sealed) {
    return Stream.of(sealed.getPermittedSubclasses())
        .sorted(Comparator.comparing(Class::getName))
        .toList();
  }
}
