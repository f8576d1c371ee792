package dev.framelab.probes.common.stream;

/** The keys of FACT records, in which a Java program describes its JVM. The value is a text. */
public final class Facts {
  public static final String WORKING_FOLDER = "folder";
  public static final String TEMPORARY_FOLDER = "temporary";

  /** Under Wine, the folder that holds its drives. It comes ahead of every other path. */
  public static final String WINE_PREFIX = "wine";

  // Each entry of these three lists has a record of its own.
  public static final String CLASS_PATH = "class path";
  public static final String ARGUMENT = "argument";
  public static final String COLLECTOR = "collector";

  /** The thread that presents from now on. Its id is the record's first number. */
  public static final String FRAME_THREAD = "thread";

  /** The flight recorder is going to start. */
  public static final String SAMPLER = "sampler";

  /** It is going to trace every allocation. */
  public static final String TRACED = "traced";

  /** It has started, and its files are in that folder. */
  public static final String SAMPLES = "samples";

  /** It has ended. Its files stay until FrameLab sets {@link Layout#SAMPLES_READ}. */
  public static final String LAST_SAMPLE = "last sample";

  private Facts() {}
}
