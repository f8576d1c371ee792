package dev.framelab.probes.memory.clang;

/** The limits on C++ input. A course project is a hundred times below each. */
public final class Limits {
  private Limits() {}

  /** The most bytes in one source file, whether alone or with everything that it includes. */
  public static final int SOURCE_BYTES = 16 << 20;

  /** clang's syntax tree is about a hundred times the size of the declarations. */
  public static final int CLANG_OUTPUT_BYTES = 256 << 20;

  /** The most files and folders in one project. */
  public static final int PROJECT_ENTRIES = 200_000;
}
