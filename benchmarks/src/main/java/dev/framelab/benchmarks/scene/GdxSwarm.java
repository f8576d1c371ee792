package dev.framelab.benchmarks.scene;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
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
    List<Mesh> meshes =
        IntStream.range(0, Swarm.KINDS)
            .mapToObj(
                i ->
                    new Mesh(true, 4, 6, VertexAttribute.Position())
                        .setVertices(Swarm.positions(i))
                        .setIndices(Swarm.indices()))
            .toList();
    return IntStream.range(0, swarm.count())
        .mapToObj(
            i -> {
              float[] rgba = Swarm.rgba(swarm.colour(i));
              ModelBuilder model = new ModelBuilder();
              model.begin();
              model.part(
                  "",
                  meshes.get(swarm.mesh(i)),
                  GL20.GL_TRIANGLES,
                  new Material(ColorAttribute.createDiffuse(rgba[0], rgba[1], rgba[2], 1)));
              return new ModelInstance(model.end());
            })
        .toList();
  }
}
