package dev.framelab.probes.cpp;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;

/** The C++ files that FrameLab carries for the user's program. */
public final class CppFiles {
  public static final String HEADER = "framelab.h";

  private CppFiles() {}

  /** Takes a path under {@code src/main/cpp}. */
  public static byte[] read(String name) throws IOException {
    try (InputStream in = requireNonNull(CppFiles.class.getResourceAsStream(name), name)) {
      return in.readAllBytes();
    }
  }
}
