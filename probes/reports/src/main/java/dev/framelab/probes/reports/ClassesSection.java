package dev.framelab.probes.reports;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.framelab.probes.common.markup.ByteMapView;
import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.markup.Table;
import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.ClassCensus;
import dev.framelab.probes.run.model.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A watched Java game's own classes in words, for the templates named "classes", for JSON and for
 * the memory panel.
 *
 * @param census null if no count was taken
 */
@SuppressWarnings("UnusedMethod") // The templates call these by name.
public record ClassesSection(@Nullable ClassCensus census) {
  private static final int MAX_ROWS = 40;
  private static final int MAX_MAPS = 10;

  static List<ClassesSection> of(Run run) {
    return run.outline().isJava() ? List.of(new ClassesSection(run.census())) : List.of();
  }

  /** A figure that may not be known. */
  public static String figure(@Nullable Long value) {
    return value == null ? "–" : Figures.count(value);
  }

  /** Why a class has no byte map. */
  public static String whyNoMap(ClassCensus.Entry entry) {
    return entry.name().endsWith("[]")
        ? "Arrays differ in length, so they have no one layout."
        : "JOL could not read its fields, or different classes have this name.";
  }

  public List<ClassCensus.Entry> classes() {
    return census == null ? List.of() : census.classes();
  }

  /** When the count was taken and what it found, or why there is none. */
  public String summary() {
    if (census == null) {
      return "The game's objects were not counted. 'framelab record --class-sizes' counts them, and so does the button in the Memory panel of a running game.";
    } else if (!census.failure().isEmpty()) {
      return census.failure();
    }
    String when = census.frame() < 0 ? "Before the first frame" : "After frame " + census.frame();
    long alive = classes().stream().mapToLong(ClassCensus.Entry::alive).sum();
    long bytes = classes().stream().mapToLong(ClassCensus.Entry::bytes).sum();
    return "%s, your %sclasses had %s in %s."
        .formatted(
            when,
            census.leftOut() == 0 ? "" : Figures.count(classes().size()) + " largest ",
            Figures.count(alive, "living object"),
            Figures.count(bytes, "byte"));
  }

  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (census == null || !census.failure().isEmpty()) {
      return notes;
    }
    notes.add(
        classes().isEmpty()
            ? "If your game's package lies inside a library's, claim it with --own, or in the window under Run, Libraries."
            : "A size is that of the object alone, without the arrays and objects that it points to.");
    if (census.ending()) {
      notes.add(
          "The game was ending, so it may have let go of some objects already. With --frames, the count is taken in the middle of play.");
    }
    if (census.leftOut() > 0) {
      notes.add("Smaller classes that are not listed: " + Figures.count(census.leftOut()) + ".");
    }
    return notes;
  }

  List<Table> tables() {
    List<List<String>> rows =
        classes().stream()
            .limit(MAX_ROWS)
            .map(
                entry ->
                    List.of(
                        entry.name(),
                        figure(entry.alive()),
                        figure(entry.eachBytes()),
                        figure(entry.paddingBytes()),
                        figure(entry.bytes())))
            .toList();
    List<String> head = List.of("Class", ">Alive", ">Bytes each", ">Padding", ">Bytes in all");
    return rows.isEmpty() ? List.of() : List.of(Table.of(head, rows));
  }

  List<String> more() {
    int more = classes().size() - MAX_ROWS;
    return more > 0
        ? List.of("The JSON report lists " + Figures.count(more) + " more.")
        : List.of();
  }

  List<ByteMapView> maps() {
    return classes().stream()
        .map(ClassCensus.Entry::map)
        .filter(Objects::nonNull)
        .limit(MAX_MAPS)
        .map(ByteMapView::of)
        .toList();
  }

  /** Fills the key "classSizes". */
  void json(ObjectNode root) {
    if (census == null) {
      root.putNull("classSizes");
      return;
    }
    ArrayNode list =
        root.putObject("classSizes")
            .put("frame", census.frame() < 0 ? null : Long.valueOf(census.frame()))
            .put("ending", census.ending())
            .put("failure", census.failure().isEmpty() ? null : census.failure())
            .put("leftOut", census.leftOut())
            .putArray("classes");
    for (ClassCensus.Entry entry : census.classes()) {
      ObjectNode row =
          list.addObject()
              .put("name", entry.name())
              .put("alive", entry.alive())
              .put("bytes", entry.eachBytes())
              .put("paddingBytes", entry.paddingBytes())
              .put("aliveBytes", entry.bytes());
      ByteMap map = entry.map();
      if (map == null) {
        row.putNull("layout");
      } else {
        ArrayNode layout = row.putArray("layout");
        map.spans().forEach(span -> add(span, layout));
      }
    }
  }

  private static void add(ByteMap.Span span, ArrayNode layout) {
    layout
        .addObject()
        .put("kind", span.kind().name().toLowerCase(Locale.ROOT))
        .put("name", span.name())
        .put("type", span.type())
        .put("offset", span.offset())
        .put("bytes", span.bytes());
  }
}
