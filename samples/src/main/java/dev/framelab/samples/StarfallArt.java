package dev.framelab.samples;

import dev.framelab.engine.assets.CharacterGrid;
import dev.framelab.engine.assets.MeshData;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Map;
import java.util.Random;

/** The meshes of {@link Starfall}. Those that are white get their colours from tints. */
final class StarfallArt {
  private static final float CELL = 0.014f;
  private static final Map<Character, Integer> PALETTE =
      Map.of(
          'r', 0xFFB5485D, // Roofs
          'w', 0xFF6C6594, // Walls
          'd', 0xFF2E2848, // Doors
          'y', 0xFFFFDD77, // Windows
          'i', 0xFF9FE8FF, // The launcher
          '#', 0xFFFFFFFF);

  private StarfallArt() {}

  static MeshData house() {
    return standing(
        """
        ......r..ww..
        ....rrrrrww..
        ..rrrrrrrrr..
        rrrrrrrrrrrrr
        .wwwwwwwwwww.
        .wyywyywwddw.
        .wyywyywwddw.
        .wwwwwwwwddw.
        .wwwwwwwwddw.
        """);
  }

  static MeshData tower() {
    return standing(
        """
        ....i....
        ...iii...
        ...iii...
        ww.www.ww
        wwwwwwwww
        .ddddddd.
        .wwwwwww.
        .wwwiwww.
        .wwwiwww.
        .wwwwwww.
        .wwwwwww.
        .wwwwwww.
        .wwdddww.
        wwwdddwww
        wwwdddwww
        """);
  }

  static MeshData sight() {
    String grid =
        """
        .....#.....
        .....#.....
        .....#.....
        ...........
        ...........
        ###..#..###
        ...........
        ...........
        .....#.....
        .....#.....
        .....#.....
        """;
    return CharacterGrid.toMesh(grid, PALETTE, 0.01f, 0, 0);
  }

  /** A head of radius 1 that points along +x, and a tail that fades out behind it. */
  static MeshData comet() {
    float[] positions = {
      0, 0, 0, 1, 0, 0, 0.7f, 0.7f, 0, 0, 1, 0, -1, 0.8f, 0, -9, 0, 0, -1, -0.8f, 0, 0, -1, 0, 0.7f,
      -0.7f, 0
    };
    int head = 0xFFFFFFFF;
    int neck = 0x90FF9090;
    return MeshData.of(
            positions, 0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5, 0, 5, 6, 0, 6, 7, 0, 7, 8, 0, 8, 1)
        .withColours(head, head, head, head, neck, 0x00FF4060, neck, head, head);
  }

  /** A rolling skyline near y = 0, from x = −1 to 1, and filled far below. */
  static MeshData hills() {
    int segments = 64;
    FloatBuffer positions = FloatBuffer.allocate((segments + 1) * 6);
    for (int i = 0; i <= segments; i++) {
      float x = 2f * i / segments - 1;
      float y = (float) (0.06 * Math.sin(5 * x + 2.5) + 0.025 * Math.sin(13 * x));
      positions.put(x).put(y).put(0).put(x).put(-100).put(0);
    }
    return MeshData.of(positions.array(), Shapes.gridIndices(1, segments));
  }

  /** All the stars are one mesh, so they take one slot. They reach well past a square picture. */
  static MeshData stars() {
    int count = 500;
    Random random = new Random(1);
    FloatBuffer positions = FloatBuffer.allocate(count * 12);
    IntBuffer colours = IntBuffer.allocate(count * 4);
    IntBuffer indices = IntBuffer.allocate(count * 6);
    for (int v = 0; v < 4 * count; v += 4) {
      float x = random.nextFloat(-3, 3);
      float y = random.nextFloat(-0.5f, 2);
      float side = random.nextFloat(0.004f, 0.008f);
      int colour = Starfall.tint(0xFFFFFF, random.nextFloat(0.15f, 0.7f));
      positions.put(Shapes.rectangle(x, y, x + side, y + side).positions());
      colours.put(new int[] {colour, colour, colour, colour});
      indices.put(new int[] {v, v + 1, v + 2, v, v + 2, v + 3});
    }
    return MeshData.of(positions.array(), indices.array()).withColours(colours.array());
  }

  /** Pixel art whose bottom row is at y = 0. */
  private static MeshData standing(String grid) {
    return CharacterGrid.toMesh(grid, PALETTE, CELL, 0, CELL * grid.lines().count() / 2);
  }
}
