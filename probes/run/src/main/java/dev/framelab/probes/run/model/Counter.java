package dev.framelab.probes.run.model;

/** A figure that a frame may have. It is -1 in a frame for which it was not measured. */
public enum Counter {
  /** A mask of the keys that the game had seen held. With no keys it is 0. */
  KEYS_READ("keysRead"),
  STEPS("steps"),
  /** The pairs that were accepted. */
  PAIRS("pairs"),
  DROPPED("dropped"),
  DRAW_CALLS("drawCalls"),
  BINDS("binds"),
  TRIANGLES("triangles"),
  /** What the program handed to the GPU for its buffers and textures. */
  UPLOADED_BYTES("uploadedBytes"),
  GPU_NANOS("gpuNanos"),
  /** From a key press that this frame is the first to show. */
  KEY_DELAY_NANOS("keyDelayNanos"),
  /** Garbage-collection pauses since the frame before. */
  COLLECTIONS("collections"),
  /** Their length together, which the JVM states in whole milliseconds. */
  COLLECTION_MILLIS("collectionMillis"),
  /** The time that the probes took on the frame's threads. It is in no span's measured time. */
  PROBE_NANOS("probeNanos"),
  /** What the engine itself allocated to load and delete assets. It is in no thread's bytes. */
  LOAD_BYTES("loadBytes"),
  /** How much of the first thread's busy time it was certainly not running on a processor. */
  APPLICATION_OFF_CPU_NANOS("applicationOffCpuNanos"),
  /** The same for the second thread. */
  RENDER_OFF_CPU_NANOS("renderOffCpuNanos");

  private final String id;

  Counter(String id) {
    this.id = id;
  }

  /** Its name in captures and in CSV, which never changes. */
  public String id() {
    return id;
  }
}
