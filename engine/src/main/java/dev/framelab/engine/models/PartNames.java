package dev.framelab.engine.models;

import java.util.HashMap;
import java.util.Map;

/**
 * Gives each of a model's assets a name of its own. A file's own names may be empty or repeated.
 */
final class PartNames {
  private final Map<String, Integer> uses = new HashMap<>();

  String next(String kind, String given) {
    String name = given.isBlank() ? kind : given.strip();
    int use = uses.merge(name, 1, Integer::sum);
    return use == 1 ? name : name + " (" + use + ")";
  }
}
