package dev.framelab.probes.agent.gl;

import dev.framelab.probes.agent.stream.Lane;

/** One of the game's OpenGL objects. */
class GlObject {
  /** Stands for a number of bytes or triangles that cannot be known. */
  static final long UNKNOWN = -1;

  final Kind kind;

  /** OpenGL's number for it, which a later object may have too. */
  final int name;

  /** The stream's number for it, which no other object ever has. */
  long key;

  /** 0 while it lives. Then, how many objects had been deleted with it. */
  long death;

  /** Whether the game picked the name itself, as old OpenGL allows. It may do so again. */
  boolean selfNamed;

  int lastMisusedFrame = -1;

  /** Whether its size has changed since FrameLab was last told. */
  boolean resized;

  GlObject(Kind kind, int name) {
    this.kind = kind;
    this.name = name;
  }

  final boolean isAlive() {
    return death == 0;
  }

  /** Writes a record of its size, if it has one and that differs from the last. */
  void tellSize(Lane lane) {}

  /** It has been deleted. */
  void died() {}
}
