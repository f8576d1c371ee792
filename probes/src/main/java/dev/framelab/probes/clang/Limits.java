package dev.framelab.probes.clang;

/** The limits on C++ input. A course project is a hundred times below each. */
public final class Limits {
  private Limits() {}

  /** One source file, and one file together with everything that it includes. */
  public static final int SOURCE_BYTES = 16 << 20;

  /** clang's syntax tree is about a hundred times the size of the declarations. */
  public static final int CLANG_OUTPUT_BYTES = 256 << 20;

  /** Files and folders in one project. */
  public static final int PROJECT_ENTRIES = 200_000;
}
