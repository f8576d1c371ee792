package dev.framelab.probes.agent.gl;

import static dev.framelab.probes.agent.gl.GlObject.UNKNOWN;

/** Totals that only grow. One thread at a time adds to them, and the thread that presents reads. */
final class Tally {
  long draws;
  long triangles;
  long binds;
  long uploadedBytes;

  /** How many draws and uploads were of an unknown size. */
  long vagueDraws;

  long vagueUploads;

  void drew(long count) {
    draws++;
    if (count == UNKNOWN) {
      vagueDraws++;
    } else {
      triangles += count;
    }
  }

  void uploaded(long bytes) {
    if (bytes < 0) {
      vagueUploads++;
    } else {
      uploadedBytes += bytes;
    }
  }

  void clear() {
    draws = triangles = binds = uploadedBytes = vagueDraws = vagueUploads = 0;
  }

  void add(Tally other) {
    draws += other.draws;
    triangles += other.triangles;
    binds += other.binds;
    uploadedBytes += other.uploadedBytes;
    vagueDraws += other.vagueDraws;
    vagueUploads += other.vagueUploads;
  }
}
