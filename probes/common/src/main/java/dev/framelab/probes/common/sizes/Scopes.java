package dev.framelab.probes.common.sizes;

import java.util.regex.Pattern;

/** Shortens C++ names for a narrow column. */
public final class Scopes {
  private static final Pattern SCOPE = Pattern.compile("\\b(?!std::)\\w+::(?!\\*)");

  private Scopes() {}

  /** The type without its namespaces and enclosing classes, or those of its arguments. */
  public static String strip(String type) {
    return SCOPE.matcher(type).replaceAll("");
  }
}
