package dev.framelab.probes.memory.layout;

/** A Visual Studio configuration. Debug adds members to the standard containers. */
public enum Config {
  DEBUG("Debug"),
  RELEASE("Release");

  private final String label;

  Config(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}
