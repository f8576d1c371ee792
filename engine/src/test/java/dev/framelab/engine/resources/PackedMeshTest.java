package dev.framelab.engine.resources;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.framelab.engine.assets.AssetException;
import dev.framelab.engine.assets.MeshData;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class PackedMeshTest {
  private static final float[] THREE = new float[9];

  static Stream<Arguments> badData() {
    return Stream.of(
        Arguments.of(
            MeshData.of(THREE, 0, 1, 3), "indices[2] is 3, out of range for vertices 0 to 2"),
        Arguments.of(MeshData.of(THREE, 0, -1, 2), "indices[1] is -1"),
        Arguments.of(MeshData.of(THREE, 0, 1), "2 indices"),
        Arguments.of(MeshData.of(new float[10], 0, 1, 2), "10 position numbers"),
        Arguments.of(MeshData.of(new float[3 * 65_537], 0, 1, 2), "65537 vertices"),
        Arguments.of(
            MeshData.of(new float[] {0, 0, 0, 0, Float.NaN, 0, 0, 0, 0}, 0, 1, 2),
            "y of vertex 1 is NaN"),
        Arguments.of(MeshData.of(THREE, 0, 1, 2).withColours(0), "1 colours for 3 vertices"),
        Arguments.of(
            MeshData.of(THREE, 0, 1, 2).withTextureCoordinates(THREE),
            "9 texture coordinate numbers, but needs 2"),
        Arguments.of(
            MeshData.of(THREE, 0, 1, 2).withNormals(0, 0, 1, 0, 0, 1, 0, Float.NaN, 1),
            "normal of vertex 2 has NaN"));
  }

  @ParameterizedTest
  @MethodSource("badData")
  void badDataIsRefusedWithTheMeshAndTheCause(MeshData data, String cause) {
    assertThatThrownBy(() -> PackedMesh.of("ship", data))
        .isInstanceOf(AssetException.class)
        .hasMessageContainingAll("'ship'", cause);
  }

  @Test
  void theLastOf65536VerticesCanBeIndexed() {
    PackedMesh mesh = PackedMesh.of("big", MeshData.of(new float[3 * 65_536], 65_535, 1, 2));
    assertThat((int) mesh.bytes().getChar(0)).isEqualTo(65_535);
    assertThat(mesh.bytes().remaining()).isEqualTo(8 + 65_536 * 16);
  }
}
