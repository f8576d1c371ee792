package dev.framelab.probes.agent.jvm;

import dev.framelab.probes.agent.game.Watch;
import dev.framelab.probes.common.stream.Facts;
import dev.framelab.probes.common.stream.RecordType;
import dev.framelab.probes.jvm.CollectorMeter;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.util.List;

/** Describes the game's JVM to FrameLab. */
final class JvmFacts {
  private JvmFacts() {}

  static void tellFolders(Watch watch) {
    String wine = System.getenv("WINECONFIGDIR");
    if (wine != null) {
      tell(watch, Facts.WINE_PREFIX, wine);
    }
    tellPath(watch, Facts.WORKING_FOLDER, "");
    tellPath(watch, Facts.TEMPORARY_FOLDER, System.getProperty("java.io.tmpdir", ""));
    for (String list : List.of("jdk.module.path", "java.class.path")) {
      for (String entry : System.getProperty(list, "").split(File.pathSeparator, -1)) {
        if (!entry.isEmpty()) {
          tellPath(watch, Facts.CLASS_PATH, entry);
        }
      }
    }
  }

  /** It needs the module java.management. */
  static void tellSettings(Watch watch) {
    for (String argument : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
      tell(watch, Facts.ARGUMENT, argument);
    }
    for (String collector : CollectorMeter.names()) {
      tell(watch, Facts.COLLECTOR, collector);
    }
  }

  static void tell(Watch watch, String key, String value) {
    watch.lane().write(RecordType.FACT, 0, 0, 0, key, value);
  }

  private static void tellPath(Watch watch, String key, String path) {
    tell(watch, key, new File(path).getAbsolutePath());
  }
}
