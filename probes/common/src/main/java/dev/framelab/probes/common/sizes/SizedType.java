package dev.framelab.probes.common.sizes;

/** The things whose size is compared between Java and C++. */
public enum SizedType {
  MESH("mesh", "Mesh"),
  EFFECT("effect", "Effect"),
  ENTRY("entry", "One entry"),
  FRAME("frame", "One frame"),
  FRAMES("frames", "Both frames");

  private final String id;
  private final String label;

  SizedType(String id, String label) {
    this.id = id;
    this.label = label;
  }

  /** The name in JSON. */
  public String id() {
    return id;
  }

  public String label() {
    return label;
  }
}
