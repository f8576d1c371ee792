package dev.framelab.probes.common.sizes;

import java.util.List;

/** The JVM settings that change the layout of every object. */
public enum JvmFlags {
  DEFAULT("Default flags", 17),
  UNCOMPRESSED(
      "Uncompressed pointers", 17, "-XX:-UseCompressedOops", "-XX:-UseCompressedClassPointers"),
  COMPACT("Compact headers", 25, "-XX:+UseCompactObjectHeaders");

  private final String label;
  private final int oldestJdk;
  private final String arguments;

  JvmFlags(String label, int oldestJdk, String... arguments) {
    this.label = label;
    this.oldestJdk = oldestJdk;
    this.arguments = String.join(" ", arguments);
  }

  public String label() {
    return label;
  }

  public List<String> arguments() {
    return arguments.isEmpty() ? List.of() : List.of(arguments.split(" "));
  }

  public int oldestJdk() {
    return oldestJdk;
  }
}
