package dev.framelab.probes.run.store;

import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.Run;
import java.util.List;
import java.util.function.LongConsumer;

/** Stores what is known of the heap beyond each frame's own figures. */
final class HeapChunks implements OptionalChunks {
  @Override
  public List<Part> write(Run run) {
    return List.of();
  }

  @Override
  public void read(Chunk chunk, Recording run, LongConsumer take) {}
}
