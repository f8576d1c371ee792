package dev.framelab.benchmarks.scene;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.TextureAttribute;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import java.util.List;
import java.util.stream.IntStream;

/** The swarm in libGDX's {@code ModelBatch}, with its default shader and sorter, and no lights. */
public final class GdxSwarm {
  private final Swarm swarm = new Swarm();
  private final List<ModelInstance> objects = objects(swarm);
  private final OrthographicCamera camera = new OrthographicCamera();
  private final ModelBatch batch = new ModelBatch();

  public GdxSwarm() {
    camera.combined.idt();
  }

  public void draw(int time) {
    for (int i = 0; i < swarm.count(); i++) {
      objects.get(i).transform.setToTranslation(swarm.x(i, time), swarm.y(i), swarm.z(i));
    }
    batch.begin(camera);
    batch.render(objects);
    batch.end();
  }

  private static List<ModelInstance> objects(Swarm swarm) {
    List<Mesh> meshes = IntStream.range(0, Swarm.KINDS).mapToObj(GdxSwarm::mesh).toList();
    List<Texture> tiles =
        IntStream.range(0, Swarm.isTextured() ? Swarm.KINDS : 0).mapToObj(GdxSwarm::tile).toList();
    return IntStream.range(0, swarm.count())
        .mapToObj(
            i -> {
              ModelBuilder model = new ModelBuilder();
              model.begin();
              model.part(
                  "",
                  meshes.get(swarm.mesh(i)),
                  GL20.GL_TRIANGLES,
                  tiles.isEmpty()
                      ? coloured(swarm.colour(i))
                      : tinted(tiles.get(swarm.colour(i)), i));
              return new ModelInstance(model.end());
            })
        .toList();
  }

  private static Mesh mesh(int kind) {
    Mesh mesh =
        Swarm.isTextured()
            ? new Mesh(true, 4, 6, VertexAttribute.Position(), VertexAttribute.TexCoords(0))
            : new Mesh(true, 4, 6, VertexAttribute.Position());
    return mesh.setVertices(Swarm.vertices(kind)).setIndices(Swarm.indices());
  }

  private static Texture tile(int kind) {
    Pixmap image = new Pixmap(Tiles.SIDE, Tiles.SIDE, Pixmap.Format.RGBA8888);
    image.setPixels(Tiles.pixels(kind, 0));
    Texture tile = new Texture(image, true);
    tile.setFilter(Texture.TextureFilter.MipMapLinearLinear, Texture.TextureFilter.Linear);
    tile.setWrap(Texture.TextureWrap.Repeat, Texture.TextureWrap.Repeat);
    return tile;
  }

  private static Material coloured(int colour) {
    float[] rgba = Swarm.rgba(colour);
    return new Material(ColorAttribute.createDiffuse(rgba[0], rgba[1], rgba[2], 1));
  }

  private static Material tinted(Texture tile, int object) {
    return new Material(
        TextureAttribute.createDiffuse(tile),
        ColorAttribute.createDiffuse(
            Tiles.tint(object, 0), Tiles.tint(object, 1), Tiles.tint(object, 2), 1));
  }
}
