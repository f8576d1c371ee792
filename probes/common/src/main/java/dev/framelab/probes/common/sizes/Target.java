package dev.framelab.probes.common.sizes;

/** The two MSVC builds of the course's C++ engine. */
public enum Target {
  X64("x64", "Direct3D", 8),
  X86("x86", "OpenGL", 4);

  private final String id;
  private final String graphicsApi;
  private final int pointerBytes;

  Target(String id, String graphicsApi, int pointerBytes) {
    this.id = id;
    this.graphicsApi = graphicsApi;
    this.pointerBytes = pointerBytes;
  }

  public String id() {
    return id;
  }

  public String graphicsApi() {
    return graphicsApi;
  }

  /** Such as "x64 Direct3D". */
  public String label() {
    return id + " " + graphicsApi;
  }

  public int pointerBytes() {
    return pointerBytes;
  }
}
