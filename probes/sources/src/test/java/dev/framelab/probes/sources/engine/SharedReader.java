package dev.framelab.probes.sources.engine;

import dev.framelab.probes.recorder.wire.SharedFile;
import dev.framelab.probes.run.model.Recording;

/** Lends this package's reader to the tests that sit in the recorder's package. */
public final class SharedReader {
  private final WireReader reader;

  public SharedReader(SharedFile shared, Recording recording) {
    reader = new WireReader(shared, recording, line -> {});
  }

  public boolean read() {
    return reader.read();
  }

  public boolean isAtRest() {
    return reader.isAtRest();
  }
}
