package dev.framelab.probes.run.store;

import java.io.IOException;

/** A chunk that is written just before that frame, and is made only then. */
record Part(long frame, Maker maker) {
  interface Maker {
    Chunk chunk() throws IOException;
  }
}
