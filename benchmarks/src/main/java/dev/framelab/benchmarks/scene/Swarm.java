package dev.framelab.benchmarks.scene;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * What every contender draws: moving two-triangle objects over four meshes and four colours, each
 * at a depth of its own, with no camera. Interleaved, neighbours share neither mesh nor colour. In
 * a textured swarm, four {@link Tiles} stand in for the colours, and each object has its own tint.
 */
public final class Swarm {
  public static final int SIDE = 512;
  public static final int PICTURE_BYTES = SIDE * SIDE * 4;

  /** Of meshes, and of colours. */
  public static final int KINDS = 4;

  private static final String OBJECTS = "benchmark.objects";
  private static final String GROUPED = "benchmark.grouped";
  private static final String TEXTURED = "benchmark.textured";
  private static final float RADIUS = 0.012f;
  private static final int PERIOD = 256;

  private final int count = Integer.getInteger(OBJECTS, 100);
  private final boolean grouped = Boolean.getBoolean(GROUPED);
  private final float[] places = new float[2 * count];

  /** The scene that this JVM's {@link #properties} describe. */
  public Swarm() {
    Random random = new Random(1);
    for (int i = 0; i < places.length; i++) {
      places[i] = random.nextFloat(-0.9f, 0.9f);
    }
  }

  public static List<String> properties(int objects, boolean grouped) {
    return List.of("-D" + OBJECTS + "=" + objects, "-D" + GROUPED + "=" + grouped);
  }

  /** The same for an interleaved, textured swarm. */
  public static List<String> texturedProperties(int objects) {
    return List.of("-D" + OBJECTS + "=" + objects, "-D" + TEXTURED + "=true");
  }

  public static boolean isTextured() {
    return Boolean.getBoolean(TEXTURED);
  }

  /** Four corners, counter-clockwise. */
  public static float[] positions(int mesh) {
    float x = RADIUS * (1 + mesh % 2);
    float y = RADIUS * (mesh < 2 ? 1 : 0.5f);
    return new float[] {-x, -y, 0, x, -y, 0, x, y, 0, -x, y, 0};
  }

  /** Each corner's position, and after it its texture coordinates if the swarm is textured. */
  public static float[] vertices(int mesh) {
    if (!isTextured()) {
      return positions(mesh);
    }
    FloatBuffer both = FloatBuffer.allocate(4 * 5);
    for (int corner = 0; corner < 4; corner++) {
      both.put(positions(mesh), 3 * corner, 3).put(Tiles.textureCoordinates(), 2 * corner, 2);
    }
    return both.array();
  }

  public static short[] indices() {
    return new short[] {0, 1, 2, 0, 2, 3};
  }

  /** Red, green, blue or white, with alpha. */
  public static float[] rgba(int colour) {
    float[] rgba = {0, 0, 0, 1};
    Arrays.fill(rgba, colour % 3, colour == 3 ? 3 : colour + 1, 1);
    return rgba;
  }

  public static String fragmentShader(int colour) {
    float[] rgba = rgba(colour);
    return "#version 330 core\nout vec4 colour;\nvoid main() { colour = vec4(%s, %s, %s, 1.0); }\n"
        .formatted(rgba[0], rgba[1], rgba[2]);
  }

  public int count() {
    return count;
  }

  public int mesh(int object) {
    return (grouped ? object * KINDS * KINDS / count : object) % KINDS;
  }

  public int colour(int object) {
    return grouped ? object * KINDS / count : (object + object / KINDS) % KINDS;
  }

  /** Each swings from side to side. */
  public float x(int object, int time) {
    return places[2 * object] + 0.001f * Math.abs((time + object) % PERIOD - PERIOD / 2) - 0.06f;
  }

  public float y(int object) {
    return places[2 * object + 1];
  }

  public float z(int object) {
    return 0.1f + 0.8f * object / count;
  }
}
