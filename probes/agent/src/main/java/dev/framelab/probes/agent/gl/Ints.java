package dev.framelab.probes.agent.gl;

import org.jspecify.annotations.Nullable;

/** Reads the numbers that a game passes to OpenGL, in a Java array or else at an address. */
final class Ints {
  private Ints() {}

  /** With neither, each number is 0. */
  static int at(long address, int @Nullable [] array, int index) {
    if (array != null) {
      return array[index];
    }
    return address == 0 ? 0 : Drivers.get().intAt(address + (long) index * Integer.BYTES);
  }
}
