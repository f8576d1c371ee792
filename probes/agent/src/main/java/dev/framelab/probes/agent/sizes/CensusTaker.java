package dev.framelab.probes.agent.sizes;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.groupingBy;

import com.sun.management.HotSpotDiagnosticMXBean;
import dev.framelab.probes.agent.game.Watch;
import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.ClassCensus;
import dev.framelab.probes.jvm.JvmOptions;
import dev.framelab.probes.jvm.ObjectMaps;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Joins the JVM's count of each of the game's classes to JOL's layout of it. It makes no object of
 * the game's, and initialises none of its classes.
 */
final class CensusTaker {
  /** Any other class of the JDK's may have fields or padding that JOL cannot see. */
  private static final Set<Class<?>> PLAIN_BASES = Set.of(Object.class, Record.class, Enum.class);

  private final Watch watch;
  private final Runnable progress;

  /** Whether the JVM ignores {@code @Contended} in the game's classes, as it usually does. */
  private final boolean unpadded;

  /** The classes of one name. There are several if several class loaders have loaded it. */
  private record Namesakes(String name, List<Class<?>> types, Histogram.Row row) {}

  CensusTaker(Watch watch, Runnable progress) {
    this.watch = watch;
    this.progress = progress;
    HotSpotDiagnosticMXBean options =
        ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
    unpadded = JvmOptions.isOn("RestrictContended");
    QuietVm.install(
        watch.instrumentation(),
        Integer.parseInt(options.getVMOption("ObjectAlignmentInBytes").getValue()));
  }

  /** The executor runs the part that stops the game, and returns when that is done. */
  ClassCensus take(boolean ending, Executor pause) {
    Histogram histogram = new Histogram();
    progress.run();
    AtomicLong frame = new AtomicLong();
    pause.execute(
        () -> {
          frame.set(watch.stream().frame() - 1L);
          histogram.take();
        });
    Map<String, Histogram.Row> rows = histogram.rows();
    List<ClassCensus.Entry> listed = new ArrayList<>();
    long leftOut = 0;
    int spans = 0;
    for (Namesakes namesakes : largestFirst(rows)) {
      progress.run();
      ClassCensus.Entry entry = entryOf(namesakes);
      if (entry != null) {
        spans += entry.spans();
        if (listed.size() < ClassCensus.MAX_CLASSES && spans <= ClassCensus.MAX_SPANS) {
          listed.add(entry);
        } else {
          leftOut++;
        }
      }
    }
    return new ClassCensus(frame.get(), ending, listed, leftOut, "");
  }

  private List<Namesakes> largestFirst(Map<String, Histogram.Row> rows) {
    List<Namesakes> all = new ArrayList<>();
    Stream.<Class<?>>of(watch.instrumentation().getAllLoadedClasses())
        .filter(this::isOwn)
        .collect(groupingBy(Class::getName))
        .forEach(
            (name, types) ->
                all.add(new Namesakes(name, types, rows.getOrDefault(name, Histogram.Row.NONE))));
    all.sort(comparingLong((Namesakes n) -> -n.row().bytes()).thenComparing(Namesakes::name));
    return all;
  }

  private boolean isOwn(Class<?> type) {
    return type.isArray()
        ? isOwn(type.getComponentType())
        : !ObjectMaps.belongsToJdk(type) && watch.ownCode().includes(type.getName());
  }

  /** Null for a class that would only be noise, such as one that has only static members. */
  private ClassCensus.@Nullable Entry entryOf(Namesakes namesakes) {
    Class<?> type = namesakes.types().get(0);
    Histogram.Row row = namesakes.row();
    if (row.alive() == 0
        && (type.isSynthetic() || Modifier.isAbstract(type.getModifiers()) || !isPlain(type))) {
      return null;
    }
    ByteMap map = type.isArray() ? null : mapOf(namesakes);
    boolean fieldless =
        map != null && map.spans().stream().noneMatch(span -> span.kind() == ByteMap.Kind.MEMBER);
    if (row.alive() == 0
        ? map == null || fieldless
        : type.isHidden() && fieldless && row.alive() == 1) {
      return null;
    }
    // A hidden class, such as a lambda's, has a number and an address that differ from run to run.
    String name = type.getTypeName().replaceFirst("(\\$\\d+)?/0x\\p{XDigit}+", "");
    return new ClassCensus.Entry(name, row.alive(), row.bytes(), map);
  }

  /** The JVM's own bytes decide the size. JOL ends an object at the last field that it sees. */
  private @Nullable ByteMap mapOf(Namesakes namesakes) {
    Class<?> type = namesakes.types().get(0);
    Histogram.Row row = namesakes.row();
    try {
      List<ByteMap> seen = namesakes.types().stream().map(ObjectMaps::ofClass).distinct().toList();
      long visible = seen.get(0).bytes();
      long each = row.alive() == 0 ? visible : row.bytes() / row.alive();
      if (seen.size() > 1 || each < visible || each * row.alive() != row.bytes()) {
        return null;
      }
      return each == visible && isPlain(type)
          ? seen.get(0)
          : ObjectMaps.withGapsHidden(ObjectMaps.ofClass(type, each));
    } catch (LinkageError e) {
      // The class of one of its fields is missing, which the game need never notice.
      return null;
    }
  }

  /** Whether JOL sees all that an object of it has. */
  private boolean isPlain(Class<?> type) {
    return unpadded
        && Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
            .allMatch(base -> !ObjectMaps.belongsToJdk(base) || PLAIN_BASES.contains(base));
  }
}
