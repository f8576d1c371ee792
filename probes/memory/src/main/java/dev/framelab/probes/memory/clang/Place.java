package dev.framelab.probes.memory.clang;

import java.io.File;
import java.nio.file.Path;

/** A line of a source file, counted from 1. */
public record Place(Path file, int line) {
  /** Such as {@code Engine/Graphics/cMesh.h:21}; a file outside the folder keeps its whole path. */
  public String under(Path folder) {
    return fileUnder(folder) + ":" + line;
  }

  public String fileUnder(Path folder) {
    Path shown = file.startsWith(folder) ? folder.relativize(file) : file;
    return shown.toString().replace(File.separatorChar, '/');
  }
}
