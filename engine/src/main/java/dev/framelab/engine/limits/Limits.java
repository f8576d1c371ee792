package dev.framelab.engine.limits;

/** Every limit of the engine. */
public final class Limits {
  /** A reference count is unsigned and 16 bits wide, as in the course engine. */
  public static final int REFERENCES = 0xFFFF;

  /** Indices are unsigned and 16 bits wide. */
  public static final int VERTICES = 0x10000;

  /** Pairs in one frame. With transforms, two such frames take 14 MB. */
  public static final int CAPACITY = 100_000;

  /** Copies of a mesh in one batched draw: 256 KB of transforms. More take further draws. */
  public static final int INSTANCES = 4096;

  /** Pixels along either side of a picture: enough for a 4K screen. */
  public static final int PICTURE_SIDE = 4096;

  /** Pixels along either side of a texture: the most that Direct3D's feature level 10 allows. */
  public static final int TEXTURE_SIDE = 8192;

  /** An image's file: enough for the largest texture with no compression. */
  public static final int IMAGE_BYTES = 300 << 20;

  /** Textures in one material. The shaders' include file declares as many. */
  public static final int MATERIAL_TEXTURES = 4;

  /** A model's file with its .bin or .mtl files. Assimp needs some ten times as much to read it. */
  public static final int MODEL_BYTES = 128 << 20;

  /** What one submit of a model draws. */
  public static final int MODEL_TRIANGLES = 2_000_000;

  /** The slots that one submit of a model takes. Two frames of them fit a material's count. */
  public static final int MODEL_PARTS = 10_000;

  public static final int MODEL_TEXTURES = 256;

  /** All of a model's textures on the GPU: eleven of 4,096 pixels a side, with their mipmaps. */
  public static final long MODEL_TEXTURE_BYTES = 1L << 30;

  public static final int STEPS_PER_SECOND = 1000;
  public static final int SIMULATION_RATE = 1000;

  /** A slow simulation must not take ever more steps to catch up with its own slowness. */
  public static final int STEPS_PER_ITERATION = 5;

  /** A longer gap, such as a breakpoint, does not count as simulated time. */
  public static final long ELAPSED_NANOS = 500_000_000;

  /** Presses of one key that wait for a hook, as they do while the simulation stands still. */
  public static final int PRESSES_WAITING = 32;

  /** Presses and releases between two iterations, as during a pause. Older ones are forgotten. */
  public static final int KEY_CHANGES = 128;

  /** One shader with all that it includes. */
  public static final int SHADER_BYTES = 1 << 20;

  public static final int INCLUDE_DEPTH = 32;

  /** How long a shutdown waits for the game's hooks to return. */
  public static final int SHUTDOWN_SECONDS = 10;

  /** Different faults that are told apart. Beyond them, faults are counted by kind alone. */
  public static final int DISTINCT_FAULTS = 100;

  private Limits() {}

  /** Returns the value if it is from 1 to {@code most}. */
  public static int require(String what, int value, int most) {
    if (value < 1 || value > most) {
      throw new IllegalArgumentException(
          "%s must be from 1 to %s, but is %s.".formatted(what, most, value));
    }
    return value;
  }
}
