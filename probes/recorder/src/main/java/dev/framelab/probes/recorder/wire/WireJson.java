package dev.framelab.probes.recorder.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.framelab.probes.common.steering.Command;
import dev.framelab.probes.common.steering.Pause;
import dev.framelab.probes.common.steering.Replay;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Carries launches, commands and notices as JSON. A number that has been given out keeps its
 * meaning.
 */
public final class WireJson {
  private static final ObjectMapper MAPPER =
      new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  /** A notice's number is its message type in the ring, and a command's starts its line. */
  private static final Map<Integer, Class<?>> KINDS =
      Map.ofEntries(
          Map.entry(1, Notice.Started.class),
          Map.entry(2, Notice.AssetLoaded.class),
          Map.entry(3, Notice.GameCall.class),
          Map.entry(4, Notice.CallsSkipped.class),
          Map.entry(5, Notice.Measured.class),
          Map.entry(6, Notice.FaultSeen.class),
          Map.entry(7, Notice.Line.class),
          Map.entry(8, Notice.Reloaded.class),
          Map.entry(9, Notice.Stalled.class),
          Map.entry(10, Notice.Paused.class),
          Map.entry(11, Notice.Moving.class),
          Map.entry(12, Notice.OwnWindow.class),
          Map.entry(13, Notice.Inspected.class),
          Map.entry(14, Notice.GameOver.class),
          Map.entry(15, Notice.Survived.class),
          Map.entry(16, Notice.Ended.class),
          Map.entry(17, Notice.Sampling.class),
          Map.entry(18, Notice.ZoneMisused.class),
          Map.entry(19, Notice.SourceFile.class),
          Map.entry(20, Notice.TextureRead.class),
          Map.entry(21, Notice.LoadingModel.class),
          Map.entry(101, Command.Move.class),
          Map.entry(102, Command.Stop.class),
          Map.entry(103, Command.Turn.class),
          Map.entry(104, Command.PopOut.class),
          Map.entry(105, Command.Inspect.class));

  private static final Map<Class<?>, Integer> NUMBERS =
      KINDS.keySet().stream().collect(Collectors.toMap(KINDS::get, number -> number));

  static {
    // Without their fields' names, the longest lists still fit a message.
    for (Class<?> row : List.of(Pause.PausedCount.class, Replay.Vertex.class)) {
      MAPPER.configOverride(row).setFormat(JsonFormat.Value.forShape(JsonFormat.Shape.ARRAY));
    }
  }

  private WireJson() {}

  public static int typeOf(Object message) {
    return requireNonNull(NUMBERS.get(message.getClass()), "This message has no number.");
  }

  public static Notice notice(int type, byte[] json) {
    return (Notice) read(json, kind(type));
  }

  /** Its number, a space and its JSON. */
  public static String line(Command command) {
    return typeOf(command) + " " + new String(write(command), UTF_8);
  }

  public static Command command(String line) {
    String[] parts = line.split(" ", 2);
    return (Command) read(parts[1].getBytes(UTF_8), kind(Integer.parseInt(parts[0])));
  }

  static Class<?> kind(int number) {
    return requireNonNull(KINDS.get(number), () -> "No message has the number " + number + ".");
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
