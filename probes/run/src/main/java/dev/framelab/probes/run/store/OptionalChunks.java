package dev.framelab.probes.run.store;

import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.Run;
import java.util.List;
import java.util.function.LongConsumer;

/**
 * One family of chunks whose kinds start with a small letter, so that a reader which does not know
 * them passes over them. An instance serves one file.
 */
interface OptionalChunks {
  static List<OptionalChunks> all() {
    return List.of(
        new SampleChunks(),
        new HeapChunks(),
        new MarkChunks(),
        new ForgottenChunks(),
        new CensusChunks(),
        new GpuChunks());
  }

  /** The chunks for a run. They are made in the order of their frames. */
  List<Part> write(Run run);

  /**
   * Tells the recording what a chunk says, and passes over one of another family. It first gives
   * {@code take} the bytes of the heap that this needs.
   */
  void read(Chunk chunk, Recording run, LongConsumer take);
}
