package dev.framelab.engine.models;

import java.util.HashMap;
import java.util.Map;

/** Names a model's assets, such as "car.glb/wheel". A file's own names may be empty or repeated. */
final class PartNames {
  private final Map<String, Integer> uses = new HashMap<>();
  private final String model;

  PartNames(String model) {
    this.model = model;
  }

  String next(String kind, String given) {
    String name = given.isBlank() ? kind : given.strip();
    int use = uses.merge(name, 1, Integer::sum);
    return model + "/" + name + (use == 1 ? "" : " (" + use + ")");
  }
}
