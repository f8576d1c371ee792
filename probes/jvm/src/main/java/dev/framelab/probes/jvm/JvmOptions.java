package dev.framelab.probes.jvm;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;

/** The options that a measured JVM needs, and those that this one has. */
public final class JvmOptions {
  private JvmOptions() {}

  /**
   * Every Java from 8 on accepts these.
   *
   * @param traced whether every allocation is to be traced to its line
   */
  public static List<String> needed(boolean traced) {
    List<String> options = new ArrayList<>();
    // Without these, a sample in an inlined method is blamed on a neighbouring line.
    options.addAll(List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:+DebugNonSafepoints"));
    // Or a full collection may leave dead objects in place, and they would count as kept.
    options.add("-XX:MarkSweepDeadRatio=0");
    if (traced) {
      // The JVM reports only the allocations that are made outside a thread's own buffer.
      options.add("-XX:-UseTLAB");
    }
    return options;
  }

  /** False too if this JVM has no such option, or has not unlocked it. */
  public static boolean isOn(String name) {
    try {
      HotSpotDiagnosticMXBean jvm =
          ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
      return Boolean.parseBoolean(jvm.getVMOption(name).getValue());
    } catch (IllegalArgumentException noSuchOption) {
      return false;
    }
  }
}
