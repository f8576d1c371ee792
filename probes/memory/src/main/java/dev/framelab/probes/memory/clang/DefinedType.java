package dev.framelab.probes.memory.clang;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A type that a file defines.
 *
 * @param name qualified, without anonymous namespaces; a template's has its arguments
 * @param fields each data member's name and its type as written, in order; empty for an alias
 */
public record DefinedType(String name, Place place, Map<String, String> fields) {
  public DefinedType {
    fields = Collections.unmodifiableMap(new LinkedHashMap<>(fields));
  }

  public String simpleName() {
    return simpleName(name);
  }

  /** The name without its scopes or template arguments. */
  public static String simpleName(String name) {
    String bare = name.replaceFirst("<.*", "").strip();
    return bare.substring(bare.lastIndexOf(':') + 1);
  }

  /** Whether a qualified name ends with these whole components. */
  public static boolean endsWith(String name, String end) {
    return ("::" + name).endsWith("::" + end) || ("::" + name).equals(end);
  }
}
