package dev.framelab.probes.agent.gl;

/** What a display list does when it is called. */
final class DisplayList extends GlObject {
  boolean draws;
  long triangles;

  /** The key of the program that its first draw uses, or 0 if that is the caller's. */
  long drawProgram;

  /** The key of the program that it leaves in use, or 0 if it sets none. */
  long lastProgram;

  DisplayList(int name) {
    super(Kind.DISPLAY_LIST, name);
  }

  void clear() {
    draws = false;
    triangles = 0;
    drawProgram = 0;
    lastProgram = 0;
  }

  void add(long more) {
    if (!draws) {
      draws = true;
      drawProgram = lastProgram;
    }
    triangles = Triangles.sum(triangles, more);
  }
}
