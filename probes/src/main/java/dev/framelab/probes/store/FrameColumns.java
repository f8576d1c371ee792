package dev.framelab.probes.store;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.framelab.engine.backend.KeyMask;
import dev.framelab.engine.input.Key;
import dev.framelab.engine.loop.Phase;
import dev.framelab.probes.analysis.KeyNames;
import dev.framelab.probes.capture.Conditions;
import dev.framelab.probes.capture.FrameExtras;
import dev.framelab.probes.capture.FrameRecord;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/**
 * A frame as a row of numbers, under the column names that its file's head lists. To store another
 * figure, add it to {@link #WRITTEN} and read it with {@link Row#orElse}.
 */
final class FrameColumns {
  private static final long MAX_NANOS = 1L << 56;
  private static final int MAX_COLUMNS = 1_000;
  private static final List<Phase> PHASES = List.of(Phase.values());
  private static final List<Key> KEYS = List.of(Key.values());
  private static final List<String> STARTS = phaseColumns("Start");
  private static final List<String> LENGTHS = phaseColumns("Nanos");
  private static final Map<String, ToLongFunction<FrameRecord>> WRITTEN = written();

  private final Map<String, Integer> positions = new HashMap<>();
  private final int width;
  private final List<String> keyNames;

  /** The columns of the file with this head. */
  FrameColumns(Fields head) {
    List<String> names = head.get("columns").list(Fields::text);
    width = names.size();
    head.get("columns").require(width <= MAX_COLUMNS);
    names.forEach(name -> positions.put(name, positions.size()));
    head.get("columns").require(positions.size() == width);
    keyNames = head.get("keyBits").list(Fields::text);
  }

  static void describe(ObjectNode head) {
    head.set("columns", Fields.array(List.copyOf(WRITTEN.keySet())));
    head.set("keyBits", Fields.array(KEYS.stream().map(Names::of).toList()));
  }

  static long[] write(FrameRecord frame) {
    return WRITTEN.values().stream().mapToLong(column -> column.applyAsLong(frame)).toArray();
  }

  FrameRecord read(Fields numbers) {
    Row row = new Row(numbers.list(value -> value));
    numbers.require(row.values.size() == width);
    long[] times = new long[2 * PHASES.size()];
    for (int i = 0; i < PHASES.size(); i++) {
      // A phase that the file does not know never occurred.
      times[2 * i] = row.orElse(STARTS.get(i), -1, MAX_NANOS, -1);
      times[2 * i + 1] = row.orElse(LENGTHS.get(i), 0, MAX_NANOS, 0);
    }
    return new FrameRecord(
        row.get("number").amount(),
        times,
        row.get("frameNanos").number(0, MAX_NANOS),
        keys(row.get("keysRead")),
        row.get("steps").natural(),
        row.get("pairs").natural(),
        row.get("dropped").natural(),
        row.get("drawCalls").natural(),
        row.get("binds").natural(),
        row.get("applicationBytes").number(-Fields.LARGE, Fields.LARGE),
        row.get("renderBytes").number(-Fields.LARGE, Fields.LARGE),
        extras(row));
  }

  private static FrameExtras extras(Row row) {
    Conditions conditions =
        new Conditions(
            row.get("applicationWorkMs").integer(0, 1 << 20),
            row.get("renderWorkMs").integer(0, 1 << 20),
            row.get("inSeries").number(0, 1) == 1,
            row.get("batched").number(0, 1) == 1);
    return new FrameExtras(
        // Whatever the driver said.
        row.get("gpuNanos").number(Long.MIN_VALUE, Long.MAX_VALUE),
        row.get("keyDelayNanos").number(-MAX_NANOS, MAX_NANOS),
        row.get("collections").natural(),
        row.get("collectionMillis").natural(),
        conditions.equals(Conditions.NORMAL) ? Conditions.NORMAL : conditions,
        row.get("stepped").number(0, 1) == 1);
  }

  /** From the file's bits to those of this release. */
  private long keys(Fields stored) {
    long mask = 0;
    for (long bits = stored.number(Long.MIN_VALUE, Long.MAX_VALUE); bits != 0; bits &= bits - 1) {
      int bit = Long.numberOfTrailingZeros(bits);
      stored.require(bit < keyNames.size());
      String name = keyNames.get(bit);
      mask |= KeyMask.of(KeyNames.parse(name).orElseThrow(() -> Refusal.unknown("key", name)));
    }
    return mask;
  }

  private static long keyBits(FrameRecord frame) {
    long bits = 0;
    for (int bit = 0; bit < KEYS.size(); bit++) {
      bits |= KeyMask.has(frame.keysRead(), KEYS.get(bit)) ? 1L << bit : 0;
    }
    return bits;
  }

  private static List<String> phaseColumns(String suffix) {
    return PHASES.stream().map(phase -> Names.of(phase) + suffix).toList();
  }

  private static Map<String, ToLongFunction<FrameRecord>> written() {
    Map<String, ToLongFunction<FrameRecord>> columns = new LinkedHashMap<>();
    columns.put("number", FrameRecord::number);
    columns.put("frameNanos", FrameRecord::frameNanos);
    for (int i = 0; i < PHASES.size(); i++) {
      Phase phase = PHASES.get(i);
      columns.put(STARTS.get(i), frame -> frame.start(phase));
      columns.put(LENGTHS.get(i), frame -> frame.nanos(phase));
    }
    columns.put("keysRead", FrameColumns::keyBits);
    columns.put("steps", FrameRecord::steps);
    columns.put("pairs", FrameRecord::pairs);
    columns.put("dropped", FrameRecord::dropped);
    columns.put("drawCalls", FrameRecord::drawCalls);
    columns.put("binds", FrameRecord::binds);
    columns.put("applicationBytes", FrameRecord::applicationBytes);
    columns.put("renderBytes", FrameRecord::renderBytes);
    columns.put("gpuNanos", frame -> frame.extras().gpuNanos());
    columns.put("keyDelayNanos", frame -> frame.extras().keyDelayNanos());
    columns.put("collections", frame -> frame.extras().collections());
    columns.put("collectionMillis", frame -> frame.extras().collectionMillis());
    columns.put("applicationWorkMs", frame -> frame.extras().conditions().applicationWorkMs());
    columns.put("renderWorkMs", frame -> frame.extras().conditions().renderWorkMs());
    columns.put("inSeries", frame -> frame.extras().conditions().inSeries() ? 1 : 0);
    columns.put("batched", frame -> frame.extras().conditions().batched() ? 1 : 0);
    columns.put("stepped", frame -> frame.extras().stepped() ? 1 : 0);
    return columns;
  }

  private final class Row {
    private final List<Fields> values;

    Row(List<Fields> values) {
      this.values = values;
    }

    Fields get(String column) {
      Integer position = positions.get(column);
      if (position == null) {
        throw Refusal.damaged("its frames have no '" + column + "'");
      }
      return values.get(position);
    }

    /** For a column that older files lack. */
    long orElse(String column, long least, long most, long absent) {
      return positions.containsKey(column) ? get(column).number(least, most) : absent;
    }
  }
}
