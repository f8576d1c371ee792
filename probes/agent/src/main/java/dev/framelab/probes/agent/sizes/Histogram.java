package dev.framelab.probes.agent.sizes;

import dev.framelab.probes.jvm.CollectorMeter;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.management.JMException;
import javax.management.MBeanServer;
import javax.management.ObjectName;

/** Asks the JVM for its own count of the living objects, as {@code jcmd} would. */
final class Histogram {
  /** Such as " 3: 1200 28800 java.lang.String (java.base@17)". */
  private static final Pattern LINE =
      Pattern.compile("(?m)^ *\\d+: +(\\d+) +(\\d+) +(.+?)(?: \\([^ ]+\\))?$");

  private final MBeanServer server = ManagementFactory.getPlatformMBeanServer();
  private final CollectorMeter collections = new CollectorMeter();
  private String text = "";

  /** The living objects of all the classes that have one name. */
  record Row(long alive, long bytes) {
    static final Row NONE = new Row(0, 0);

    Row plus(Row other) {
      return new Row(alive + other.alive, bytes + other.bytes);
    }
  }

  /** It stops every thread for a full collection. */
  void take() {
    collections.runUncounted(() -> text = ask());
  }

  /** What has been taken, by the classes' names. */
  Map<String, Row> rows() {
    Map<String, Row> rows = new HashMap<>();
    for (Matcher line = LINE.matcher(text); line.find(); ) {
      Row row = new Row(Long.parseLong(line.group(1)), Long.parseLong(line.group(2)));
      rows.merge(line.group(3), row, Row::plus);
    }
    if (!rows.containsKey(String.class.getName())) {
      throw new IllegalStateException("its class histogram has an unknown form");
    }
    return rows;
  }

  private String ask() {
    try {
      return (String)
          server.invoke(
              new ObjectName("com.sun.management:type=DiagnosticCommand"),
              "gcClassHistogram",
              new Object[] {new String[0]},
              new String[] {String[].class.getName()});
    } catch (JMException e) {
      throw new IllegalStateException("it gives no class histogram", e);
    }
  }
}
